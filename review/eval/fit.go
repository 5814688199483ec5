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
	"github.com/misnomer-dev/misnomer/model/spelling"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/config"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// What a whole-file reader's remark, or silence, says of a finding on the same
// name: the shares of such findings that a second reader judged useful.
const (
	usefulIfRemarked = 0.9
	usefulIfSilent   = 0.1
	indirectWeight   = 0.4
)

// Fitter learns a judge, and the speller's weights, from labels.
type Fitter struct {
	Study
	Labels *Labels
	Naming *model.Model
}

// Run returns the judge, and how it does on projects that are held out in turn.
func (f *Fitter) Run(ctx context.Context) (*judge.Judge, *Fitness, error) {
	knowledge, err := check.NewKnowledge(f.Naming, nil)
	if err != nil {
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
	j, heldOut := judge.Fit(examples, plain, knowledge.Speller.Weights)
	return j, &Fitness{j.Rules(), plain, examples, heldOut}, nil
}

// Visit calls visit, from several goroutines, with each name of the files that keep accepts.
func (s *Study) Visit(ctx context.Context, knowledge *check.Knowledge, keep func(project, path string) bool, visit func(project string, s *check.Subject)) error {
	return s.each(func(project corpus.Project) error {
		checkout, err := project.Open(ctx)
		if err != nil {
			return err
		}
		defer checkout.Close()
		options := diffparse.Options{Keep: func(path string) bool { return keep(project.Name, path) }}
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
		} else if !label.Useful {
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
			example, ok := f.Labels.exampleOf(findingPlace{namePlace{filePlace{project, s.File.Path}, s.Name}, s.Line, e.Rule.ID})
			if e.Rule.Plain && example.Judged {
				mutex.Lock()
				tally := plain[e.Rule.ID]
				plain[e.Rule.ID] = judge.Tally{Useful: tally.Useful + int(example.Useful), False: tally.False + 1 - int(example.Useful)}
				mutex.Unlock()
			}
			if !ok || e.Rule.Plain {
				continue
			}
			example.Own, example.Features = len(e.Features), s.Context(e)
			maps.Copy(example.Features, e.Features)
			judge.Consult(s, e, example.Features)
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
		ordered = append(ordered, examples[key])
	}
	return ordered, plain, err
}

func (l *Labels) exampleOf(place findingPlace) (example judge.Example, ok bool) {
	example = judge.Example{Project: place.project, Rule: place.rule, Useful: usefulIfSilent, Weight: indirectWeight}
	if label, judged := l.Findings[place]; judged {
		example.Useful, example.Weight, example.Judged = check.Yes(label.Useful), 1, true
		return example, true
	}
	if remark, remarked := l.Remarks[place.namePlace]; remarked {
		// A remark for another reason does not make this claim true.
		if example.Useful = usefulIfRemarked; !remark.agreesWith(place.rule) {
			return example, false
		}
	}
	return example, l.Read[place.filePlace]
}

// checksByReason lists the checks that make the same point as a reader's reason.
var checksByReason = map[string]string{
	"typo": "typo grammar", "grammar": "grammar plural", "case": "case", "opposite": "opposite", "wrong-word": "mismatch opposite unrelated contract",
	"hidden-effect": "effect contract", "result": "contract plural", "plural": "plural grammar", "boolean": "contract vague", "unit": "unit",
	"vague": "vague abbreviation leftover", "abbreviation": "abbreviation", "leftover": "leftover vague", "inconsistent": "convention mismatch",
}

func (r Remark) agreesWith(rule string) bool {
	name, _, _ := strings.Cut(rule, "/")
	return slices.Contains(strings.Fields(checksByReason[r.Reason]), name)
}

// Fitness is how a judge does on labelled findings of projects that it was not fitted to.
type Fitness struct {
	Rules    []judge.RuleRecord
	Plain    map[string]judge.Tally
	examples []judge.Example
	heldOut  [][2]float64
}

func (*Fitness) list(*page) {}

func (f *Fitness) summarize(p *page) {
	rows := []string{"rule\tlabels\tuseful\treported\tuseful\terrors\tright\tmay block"}
	for _, rule := range f.Rules {
		row := rule.ID
		for _, limit := range []float64{2, config.Default().Threshold, judge.BlockingConfidence} {
			count, useful := 0, 0
			for i, e := range f.examples {
				if e.Judged && e.Rule == rule.ID && f.heldOut[i][1] < limit {
					count, useful = count+1, useful+int(e.Useful)
				}
			}
			row += fmt.Sprintf("\t%d\t%.0f%%", count, share(useful, count, 100))
		}
		rows = append(rows, fmt.Sprintf("%s\t%t", row, rule.MayBlock))
	}
	rows = append(rows, "\t\t\t", "plain contradiction\tuseful\tfalse\tconfidence")
	for _, rule := range check.Rules {
		if tally := f.Plain[rule.ID]; rule.Plain {
			rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%v", rule.ID, tally.Useful, tally.False, tally.Confidence()))
		}
	}
	p.table(rows)
}
