package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/spelling"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// Fitter learns a judge, and the speller's weights, from labels.
type Fitter struct {
	Study
	Labels *TrainingLabels
	Naming *model.Model
	// WithoutNetwork keeps the naming model out of the confidences.
	WithoutNetwork bool
}

// Run returns the judge, and how it does on projects that are held out in turn.
func (f *Fitter) Run(ctx context.Context) (*judge.Judge, *Fitness, error) {
	shapes, err := f.CountShapes(ctx)
	if err != nil {
		return nil, nil, err
	}
	knowledge, err := f.Knowledge(shapes)
	if err != nil {
		return nil, nil, err
	}
	examples, plain, err := f.Examples(ctx, knowledge)
	if err != nil {
		return nil, nil, err
	}
	if len(examples) == 0 {
		return nil, nil, errors.New("no finding in these projects has a label")
	}
	for i := 0; f.WithoutNetwork && i < len(examples); i++ {
		examples[i] = examples[i].WithoutNetwork()
	}
	j, heldOut := judge.Fit(examples, plain, check.Learned{Spelling: knowledge.Spelling, Shapes: shapes, Ratings: f.Labels.ratings(0)})
	return j, &Fitness{j.Rules(), plain, examples, heldOut}, nil
}

// Visit calls visit, from several goroutines, with each name of the files that keep
// accepts, or of a sample if that is nil.
func (s *Study) Visit(ctx context.Context, knowledge *check.Knowledge, keep func(project, path string) bool, visit func(project string, s *check.Subject)) error {
	return s.each(func(project corpus.Project) error {
		checkout, err := project.Open(ctx)
		if err != nil {
			return err
		}
		defer checkout.Close()
		options := diffparse.Options{Keep: func(path string) bool { return keep(project.Name, path) }}
		if keep == nil {
			if options, err = s.sample(ctx, checkout, diffparse.Options{SkipTests: true}); err != nil {
				return err
			}
		}
		return diffparse.All(checkout).Groups(ctx, options, func(group *diffparse.Group) error {
			index, folder := feature.NewIndex(), knowledge.NewFolder()
			for _, file := range group.Files {
				scope := index.Scope(file.File, file.Neighbours)
				for _, d := range file.Names() {
					subject := folder.Subject(scope.Site(d))
					visit(project.Name, subject)
					subject.Close()
				}
			}
			return ctx.Err()
		})
	})
}

// CountShapes learns which types go with which names, from a sample of each
// project that no reader went through. Those that were read have poorer names.
func (f *Fitter) CountShapes(ctx context.Context) (*lexicon.Shapes, error) {
	study := f.Study
	study.Projects = slices.Clone(f.Projects)
	for place := range f.Labels.Read {
		study.Projects = slices.DeleteFunc(study.Projects, func(p corpus.Project) bool { return p.Name == place.project })
	}
	study.Files = 150
	var counter lexicon.ShapeCounter
	err := study.Visit(ctx, &check.Knowledge{}, nil, func(project string, s *check.Subject) {
		for _, key := range s.ProfileKeys() {
			counter.Add(project, key, s.Type().Shape)
		}
	})
	return counter.Shapes(), err
}

// Knowledge fits the speller to the words that readers went through. It leaves out
// the ratings of words that only one project has, so that the judge meets each
// project as it will meet a new one.
func (f *Fitter) Knowledge(shapes *lexicon.Shapes) (*check.Knowledge, error) {
	knowledge, err := check.NewKnowledge(f.Naming, check.Learned{Shapes: shapes, Ratings: f.Labels.ratings(2)})
	if err != nil {
		return nil, err
	}
	var cases []spelling.Case
	for _, word := range f.Labels.words {
		c := spelling.Case{Words: subtoken.Split(word.Name)}
		if c.At = slices.Index(c.Words, word.Key); c.At < 0 {
			continue
		}
		if isSlip := word.Topic == lexicon.Misspelt || word.Topic == lexicon.WrongForm; isSlip && word.IsLikely() {
			c.Meant = strings.Join(word.Words(), "")
		}
		cases = append(cases, c)
	}
	knowledge.Spelling = knowledge.Speller.Fit(cases)
	knowledge.Speller.Weights = knowledge.Spelling
	return knowledge, nil
}

// Examples returns the evidence in the labelled files that has a label, in a fixed
// order, and the tallies of the rules about plain contradictions.
func (f *Fitter) Examples(ctx context.Context, knowledge *check.Knowledge) ([]judge.Example, map[string]judge.Tally, error) {
	var mutex sync.Mutex
	examples, plain := map[string]judge.Example{}, map[string]judge.Tally{}
	isLabelled := func(project, path string) bool {
		return f.Labels.Read[filePlace{project, path}] || f.Labels.judged[namePlace{filePlace: filePlace{project, path}}]
	}
	visit := func(project string, s *check.Subject) {
		place := namePlace{filePlace{project, s.File.Path}, s.Name}
		if project != draftsProject && !f.Labels.Read[place.filePlace] && !f.Labels.judged[place] {
			return
		}
		for _, e := range check.Find(s, check.Rules) {
			label, ok := f.Labels.weigh(findingPlace{place, s.Line, e.Rule.ID})
			if !ok {
				continue
			}
			example, stands := judge.NewExample(s, e)
			if stands && e.Rule.Prior > 0 && label.judged {
				mutex.Lock()
				tally := plain[e.Rule.ID]
				plain[e.Rule.ID] = judge.Tally{Useful: tally.Useful + int(label.useful), False: tally.False + 1 - int(label.useful)}
				mutex.Unlock()
			}
			if !stands || e.Rule.Prior > 0 {
				continue
			}
			example.Project, example.Useful, example.Weight, example.Judged = project, label.useful, label.weight, label.judged
			if project == draftsProject {
				example.Project = s.File.Path // each stands alone
			}
			// A name that a file repeats has one remark, so it is one example.
			key := fmt.Sprintf("%s %s %s %s", project, e.Rule.ID, s.File.Path, s.Name)
			mutex.Lock()
			if known, seen := examples[key]; !seen || example.Judged && !known.Judged {
				examples[key] = example
			}
			mutex.Unlock()
		}
	}
	err := cmp.Or(f.Visit(ctx, knowledge, isLabelled, visit), f.visitDrafts(knowledge, visit))
	var ordered []judge.Example
	for _, key := range slices.Sorted(maps.Keys(examples)) {
		// A slip is one whatever stands around it.
		if ordered = append(ordered, examples[key]); strings.HasPrefix(examples[key].Rule, check.Typo.Name) {
			ordered = append(ordered, examples[key].Alone())
		}
	}
	return ordered, plain, err
}

// visitDrafts visits the names of the drafts. Accepted code has had its plainest
// slips mended, and none of it is a small file that stands alone, as new code often does.
func (f *Fitter) visitDrafts(knowledge *check.Knowledge, visit func(project string, s *check.Subject)) error {
	for _, draft := range f.Labels.drafts {
		file, err := syntax.Parse(draft.Name, draft.Data)
		if err != nil {
			return fmt.Errorf("the draft %s: %w", draft.Name, err)
		}
		scope, folder := feature.NewIndex().Scope(file, nil), knowledge.NewFolder()
		for _, d := range file.Names() {
			subject := folder.Subject(scope.Site(d))
			visit(draftsProject, subject)
			subject.Close()
		}
	}
	return nil
}
