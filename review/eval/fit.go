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
	Labels *Labels
	Naming *model.Model
}

// Run returns the judge, and how it does on projects that are held out in turn.
func (f *Fitter) Run(ctx context.Context) (*judge.Judge, *Fitness, error) {
	knowledge, err := check.NewKnowledge(f.Naming, nil, nil)
	if err != nil {
		return nil, nil, err
	}
	if knowledge.Shapes, err = f.CountShapes(ctx); err != nil {
		return nil, nil, err
	}
	if knowledge.Speller.Weights, err = f.FitSpelling(ctx, knowledge.Speller); err != nil {
		return nil, nil, err
	}
	examples, plain, err := f.Examples(ctx, knowledge)
	if err != nil {
		return nil, nil, err
	}
	if len(examples) == 0 {
		return nil, nil, errors.New("no finding in these projects has a label")
	}
	j, heldOut := judge.Fit(examples, plain, knowledge)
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

// FitSpelling learns from the slips that readers confirmed, against the words that they let pass.
func (f *Fitter) FitSpelling(ctx context.Context, speller *spelling.Speller) ([]float32, error) {
	var mutex sync.Mutex
	cases := map[string]spelling.Case{}
	// One case for each word of a project, so that a slip which it repeats counts once.
	add := func(project, name, better string) {
		words, fixed := subtoken.Split(name), subtoken.Split(better)
		mutex.Lock()
		defer mutex.Unlock()
		for at, word := range words {
			c, key := spelling.Case{Words: words, At: at}, project+" "+word
			if better != "" && (len(fixed) != len(words) || fixed[at] == word) {
				continue
			} else if better != "" {
				c.Meant = fixed[at]
			}
			if known, seen := cases[key]; !seen || cmp.Or(cmp.Compare(c.Meant, known.Meant), slices.Compare(c.Words, known.Words), c.At-known.At) > 0 {
				cases[key] = c
			}
		}
	}
	used := func(project string) bool {
		return slices.ContainsFunc(f.Projects, func(p corpus.Project) bool { return p.Name == project })
	}
	for place, remark := range f.Labels.Remarks {
		if remark.Reason == check.Typo.Name && used(place.project) {
			add(place.project, place.name, remark.Better)
		}
	}
	for place, label := range f.Labels.Findings {
		if !strings.HasPrefix(place.rule, check.Typo.Name) || !used(place.project) {
			continue
		}
		if !label.Useful {
			add(place.project, place.name, "")
		} else if label.Suggestion == "ok" {
			add(place.project, place.name, label.Repair)
		}
	}
	isRead := func(project, path string) bool { return f.Labels.Read[filePlace{project, path}] }
	err := f.Visit(ctx, &check.Knowledge{}, isRead, func(project string, s *check.Subject) {
		if _, remarked := f.Labels.Remarks[namePlace{filePlace{project, s.File.Path}, s.Name}]; !remarked && s.Exempt == "" && subtoken.IsASCII(s.Name) {
			add(project, strings.Clone(s.Name), "")
		}
	})
	var ordered []spelling.Case
	for _, key := range slices.Sorted(maps.Keys(cases)) {
		ordered = append(ordered, cases[key])
	}
	return speller.Fit(ordered), err
}

// Examples returns the evidence in the labelled files that has a label, in a fixed
// order, and the tallies of the rules about plain contradictions.
func (f *Fitter) Examples(ctx context.Context, knowledge *check.Knowledge) ([]judge.Example, map[string]judge.Tally, error) {
	var mutex sync.Mutex
	examples, plain := map[string]judge.Example{}, map[string]judge.Tally{}
	isLabelled := func(project, path string) bool {
		return f.Labels.Read[filePlace{project, path}] || f.Labels.judged[filePlace{project, path}]
	}
	err := f.Visit(ctx, knowledge, isLabelled, func(project string, s *check.Subject) {
		for _, e := range check.Find(s, check.Rules) {
			label, ok := f.Labels.weigh(findingPlace{namePlace{filePlace{project, s.File.Path}, s.Name}, s.Line, e.Rule.ID})
			if e.Rule.Plain && label.judged {
				mutex.Lock()
				tally := plain[e.Rule.ID]
				plain[e.Rule.ID] = judge.Tally{Useful: tally.Useful + int(label.useful), False: tally.False + 1 - int(label.useful)}
				mutex.Unlock()
			}
			if !ok || e.Rule.Plain {
				continue
			}
			example := judge.NewExample(s, e)
			example.Project, example.Useful, example.Weight, example.Judged = project, label.useful, label.weight, label.judged
			// A name that a file repeats has one remark, so it is one example.
			key := fmt.Sprintf("%s %s %s %s", project, e.Rule.ID, s.File.Path, s.Name)
			mutex.Lock()
			if known, seen := examples[key]; !seen || example.Judged && !known.Judged {
				examples[key] = example
			}
			mutex.Unlock()
		}
	})
	var ordered []judge.Example
	for _, key := range slices.Sorted(maps.Keys(examples)) {
		// A slip is one whatever stands around it.
		if ordered = append(ordered, examples[key]); strings.HasPrefix(examples[key].Rule, check.Typo.Name) {
			ordered = append(ordered, examples[key].Alone())
		}
	}
	return ordered, plain, err
}
