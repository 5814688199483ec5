package accuracy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/logbilinear"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// Comparison measures a network on projects that it was not trained on, beside
// the paper's model and a baseline that copies the most similar neighbour's name.
type Comparison struct {
	Network naming.Network
	// Paper is optional, and has one of the paper's models for each of the kinds.
	// Trained on the same data as Network, it also knows which names occur in training.
	Paper  *model.Networks
	Kinds  []syntax.Kind
	Alone  bool // read each name with nothing else in its folder, as in a small new file
	Sample int  // names of each project; 0 for all
	Seed   uint64
	Log    io.Writer // for progress
}

type predictor struct {
	name    string
	predict func(*feature.Site) []guess
}

func (c Comparison) predictors() []predictor {
	predictors := []predictor{{"model", suggester(c.Network)}}
	if c.Paper != nil {
		predictors = append(predictors, predictor{"paper", suggester(c.Paper)})
	}
	return append(predictors, predictor{"tf-idf", copySimilar})
}

// suggester gives what `misnomer suggest` would.
func suggester(network naming.Network) func(*feature.Site) []guess {
	return func(site *feature.Site) (ranked []guess) {
		decoder := network.Decoder(site)
		defer decoder.Close()
		for _, suggestion := range naming.Suggest(decoder, site, guesses) {
			ranked = append(ranked, guess{subtoken.Split(suggestion.Name), suggestion.Probability})
		}
		return ranked
	}
}

func copySimilar(site *feature.Site) (ranked []guess) {
	for _, match := range site.Similar() {
		ranked = append(ranked, guess{subtoken.Split(match.Name), match.Similarity})
	}
	return ranked
}

// Results holds every outcome of a Comparison.
type Results struct {
	predictors []string
	outcomes   [syntax.LanguageCount][syntax.KindCount][][]outcome // by predictor
}

// Run predicts the names of the projects' declarations.
func (c Comparison) Run(ctx context.Context, projects []corpus.Project) (*Results, error) {
	if c.Sample < 0 {
		return nil, errors.New("the sample size must not be negative")
	}
	predictors, results := c.predictors(), &Results{}
	for _, p := range predictors {
		results.predictors = append(results.predictors, p.name)
	}
	var mutex sync.Mutex
	count := 0
	for i, project := range projects {
		fmt.Fprintf(c.Log, "%d/%d %s\n", i+1, len(projects), project.Name)
		err := c.visitSites(ctx, project, func(site *feature.Site) {
			if c.Alone {
				site = feature.Alone(site.Declaration)
			}
			outcomes := c.judge(site, predictors)
			mutex.Lock()
			defer mutex.Unlock()
			results.add(site.Declaration, outcomes)
			count++
		})
		if err != nil {
			return nil, err
		}
	}
	if count == 0 {
		return nil, errors.New("the projects declare nothing to measure, outside tests and generated code")
	}
	return results, nil
}

func (c Comparison) judge(site *feature.Site, predictors []predictor) []outcome {
	name := subtoken.Split(site.Declaration.Name)
	novel := false
	if c.Paper != nil {
		paper, isPaper := c.Paper.For(site.Declaration.Kind).(*logbilinear.Model)
		novel = isPaper && !paper.HasSeen(name)
	}
	outcomes := make([]outcome, len(predictors))
	for i, p := range predictors {
		outcomes[i] = judge(name, p.predict(site), novel)
	}
	return outcomes
}

func (r *Results) add(d *syntax.Declaration, outcomes []outcome) {
	cell := &r.outcomes[d.File.Language][d.Kind]
	if *cell == nil {
		*cell = make([][]outcome, len(outcomes))
	}
	for i, o := range outcomes {
		(*cell)[i] = append((*cell)[i], o)
	}
}

// summary pools the names of some languages and kinds.
func (r *Results) summary(predictor int, languages []syntax.Language, kinds []syntax.Kind) Summary {
	var pooled []outcome
	for _, language := range languages {
		for _, kind := range kinds {
			if cell := r.outcomes[language][kind]; cell != nil {
				pooled = append(pooled, cell[predictor]...)
			}
		}
	}
	return summarise(pooled)
}

// languageSets returns each language that has names, then all of them together.
func (r *Results) languageSets() (sets [][]syntax.Language) {
	var present []syntax.Language
	for language := range syntax.LanguageCount {
		if slices.ContainsFunc(r.outcomes[language][:], func(cell [][]outcome) bool { return cell != nil }) {
			present, sets = append(present, language), append(sets, []syntax.Language{language})
		}
	}
	if len(present) > 1 {
		sets = append(sets, present)
	}
	return sets
}

var kindSets = [][]syntax.Kind{
	{syntax.Function}, {syntax.Method}, {syntax.Function, syntax.Method}, {syntax.Class},
	{syntax.Field}, {syntax.Parameter}, {syntax.Variable},
}

// Write prints a row for each language, kind and predictor.
func (r *Results) Write(w io.Writer) error {
	rows := table{append([]string{"language", "kind", "predictor"}, figureHeader()...)}
	sets := r.languageSets()
	for i, languages := range sets {
		label := join(languages)
		if i > 0 && i == len(sets)-1 {
			label = "all"
		}
		for _, kinds := range kindSets {
			if slices.ContainsFunc(kinds, func(kind syntax.Kind) bool { return r.summary(0, languages, []syntax.Kind{kind}).Names == 0 }) {
				continue
			}
			for predictor, name := range r.predictors {
				rows = append(rows, append([]string{label, join(kinds), name}, r.summary(predictor, languages, kinds).cells()...))
			}
		}
	}
	return rows.write(w, 3)
}

func join[T fmt.Stringer](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, "+")
}
