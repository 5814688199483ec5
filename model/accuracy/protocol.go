package accuracy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/logbilinear"
	"github.com/misnomer-dev/misnomer/model/naming"
)

// Protocol is the paper's experiment: for each project, models are trained on
// 70% of its files and name the declarations in the others.
type Protocol struct {
	Kinds     []syntax.Kind // the experiments on any of these are run
	Splits    int           // how many random splits of each project are averaged
	Seed      uint64
	SkipTests bool
	Ablation  bool      // also measure each group of features alone
	Log       io.Writer // for progress
}

// experiment is one model on one kind of declaration.
type experiment struct {
	subject    subject
	wholeNames bool
	// ablated models have the token window and the features of one group only.
	ablated bool
	group   feature.PaperGroup
}

// published holds the paper's F1 at each suggestion frequency, as read from its plots.
var published = []struct {
	experiment
	figures [len(frequencies)]string
}{
	{experiment{}, [...]string{"85", "73", "61", "47"}},
	{experiment{wholeNames: true}, [...]string{"94", "85", "-", "-"}},
	{experiment{subject: classes}, [...]string{"65", "59", "53", "44"}},
	{experiment{subject: classes, wholeNames: true}, [...]string{"-", "-", "-", "-"}},
	{experiment{subject: variables}, [...]string{"97", "93", "87", "67"}},
	{experiment{subject: variables, wholeNames: true}, [...]string{"-", "-", "-", "-"}},
}

func (e experiment) labels() []string {
	if e.wholeNames {
		return []string{e.subject.String(), "context"}
	}
	return []string{e.subject.String(), "subtoken"}
}

// groups lists the features of each subject, the token window first.
var groups = [...][]feature.PaperGroup{
	methods: {
		feature.PaperWindow, feature.PaperAncestors, feature.PaperComplexity, feature.PaperModifiers, feature.PaperResult, feature.PaperArity,
		feature.PaperExceptions, feature.PaperMethods, feature.PaperClass, feature.PaperSupertypes, feature.PaperFields, feature.PaperBody,
	},
	classes: {feature.PaperWindow, feature.PaperMethods, feature.PaperSupertypes, feature.PaperFields},
	variables: {
		feature.PaperWindow, feature.PaperAncestors, feature.PaperModifiers, feature.PaperResult,
		feature.PaperMethod, feature.PaperClass, feature.PaperSupertypes,
	},
}

// ablations starts with the token window alone, which the others are compared to.
func (e experiment) ablations() (ablations []experiment) {
	for _, group := range groups[e.subject] {
		ablations = append(ablations, experiment{e.subject, e.wholeNames, true, group})
	}
	return ablations
}

func (e experiment) options(seed uint64) logbilinear.Options {
	options := logbilinear.Options{WholeNames: e.wholeNames, Seed: seed}
	for group := range feature.PaperGroupCount {
		if e.ablated && group != e.group && group != feature.PaperWindow {
			options.Without = append(options.Without, group)
		}
	}
	return options
}

func (p Protocol) experiments() (experiments []experiment) {
	for _, row := range published {
		if !slices.ContainsFunc(p.Kinds, func(kind syntax.Kind) bool { return subjectOf(kind) == row.subject }) {
			continue
		}
		experiments = append(experiments, row.experiment)
		if p.Ablation {
			experiments = append(experiments, row.ablations()...)
		}
	}
	return experiments
}

// Replication holds the results of a Protocol.
type Replication struct {
	projects  []string
	ablated   bool
	summaries map[experiment][]Summary // by project
}

// Run trains and measures the models of each project.
func (p Protocol) Run(ctx context.Context, projects []corpus.Project) (*Replication, error) {
	if len(p.Kinds) == 0 {
		return nil, errors.New("no kind of name was chosen")
	}
	if p.Splits < 1 {
		return nil, errors.New("the number of splits must be at least 1")
	}
	r := &Replication{ablated: p.Ablation, summaries: map[experiment][]Summary{}}
	for i, project := range projects {
		fmt.Fprintf(p.Log, "%d/%d %s\n", i+1, len(projects), project.Name)
		files, err := readDataset(ctx, project, p.SkipTests)
		if err != nil {
			return nil, err
		}
		for _, e := range p.experiments() {
			summary, err := p.measure(ctx, files, e)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", project.Name, err)
			}
			r.summaries[e] = append(r.summaries[e], summary)
		}
		if first := p.experiments()[0]; r.summaries[first][i].Names == 0 {
			return nil, fmt.Errorf("%s: too few files declare %s to train on some and test on others", project.Name, first.subject)
		}
		r.projects = append(r.projects, project.Name)
	}
	return r, nil
}

func (p Protocol) measure(ctx context.Context, files dataset, e experiment) (Summary, error) {
	var summaries []Summary
	for split := range uint64(p.Splits) {
		training, test := files.split(e.subject, p.Seed+split)
		if len(training) == 0 {
			continue
		}
		model, err := logbilinear.Train(ctx, training, e.options(p.Seed+split))
		if err != nil {
			return Summary{}, err
		}
		outcomes := make([]outcome, len(test))
		for i := range test {
			outcomes[i] = predict(model, &test[i])
		}
		summaries = append(summaries, summarise(outcomes))
	}
	return average(summaries), nil
}

func predict(model *logbilinear.Model, example *logbilinear.Example) outcome {
	decoder := model.Decode(example)
	defer decoder.Close()
	var ranked []guess
	for _, name := range naming.Search(decoder, guesses, nil) {
		ranked = append(ranked, guess{name.Words, name.LogProbability})
	}
	return judge(example.Words(), ranked, !model.HasSeen(example.Words()))
}

// Write prints each project's figures, their mean and the paper's, then any ablation.
func (r *Replication) Write(w io.Writer) error {
	rows := table{append([]string{"kind", "model", "project"}, figureHeader()...)}
	for _, row := range published {
		summaries := r.summaries[row.experiment]
		if summaries == nil {
			continue
		}
		for i, project := range r.projects {
			rows = append(rows, slices.Concat(row.labels(), []string{project}, summaries[i].cells()))
		}
		rows = append(rows,
			slices.Concat(row.labels(), []string{"mean"}, average(summaries).cells()),
			slices.Concat(row.labels(), []string{"the paper", "-", "-", "-", "-"}, row.figures[:], []string{"-"}))
	}
	if err := rows.write(w, 3); err != nil || !r.ablated {
		return err
	}
	if _, err := fmt.Fprint(w, "\nThe token window alone, and what each group of features adds to it:\n\n"); err != nil {
		return err
	}
	return r.ablation().write(w, 3)
}

func (r *Replication) ablation() table {
	rows := table{append([]string{"kind", "model", "features"}, figureHeader()[4:4+len(frequencies)]...)}
	for _, row := range published {
		if r.summaries[row.experiment] == nil {
			continue
		}
		ablations := row.ablations()
		alone := average(r.summaries[ablations[0]])
		for i, e := range ablations {
			cells := append(row.labels(), e.group.String())
			for at, figure := range average(r.summaries[e]).AtFrequency {
				if i == 0 || math.IsNaN(figure) {
					cells = append(cells, percent(figure))
				} else {
					cells = append(cells, fmt.Sprintf("%+.1f", 100*(figure-alone.AtFrequency[at])))
				}
			}
			rows = append(rows, cells)
		}
	}
	return rows
}
