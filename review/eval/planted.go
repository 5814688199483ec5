package eval

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/eval/plant"
	"github.com/misnomer-dev/misnomer/review/finding"
)

// Plan says what to plant.
type Plan struct {
	Faults []plant.Fault
	Count  uint // of each fault in each project
	// Baseline, if set, is a network whose raw probabilities are measured on the
	// same faults, as the paper proposes. That needs a review of the sound names too.
	Baseline naming.Network
}

// Recall is what a reviewer made of planted faults.
type Recall struct {
	Trials []Trial `json:"trials"`
	// Sound holds the scores of the same files' names as their authors wrote
	// them, outside test code. It is empty without a baseline.
	Sound     []Score `json:"-"`
	Threshold float64 `json:"threshold"`
}

// Score is how right a name looks to the reviewer and to the baseline.
type Score struct {
	Confidence     float64 `json:"confidence"`
	LogProbability float64 `json:"logProbability,omitempty"`
}

// Trial is one planted fault.
type Trial struct {
	Fault    string `json:"fault"`
	Project  string `json:"project"`
	Path     string `json:"path"`
	Line     int    `json:"line"`
	Original string `json:"original"`
	Planted  string `json:"planted"`
	Code     string `json:"code"`
	Score
	Finding *finding.Finding `json:"finding"` // nil if it was missed
}

// Planted writes faults into the projects' source, one at a time, and reviews each.
func (s *Study) Planted(ctx context.Context, plan Plan) (*Recall, error) {
	config := s.Reviewer.Config
	recall := &Recall{Trials: []Trial{}, Threshold: max(config.Threshold, config.FailUnder)}
	p := planter{Study: s, Plan: plan, recall: recall, reviewer: *s.Reviewer}
	if plan.Baseline != nil {
		p.reviewer.Config.Threshold = 1 // the curve needs every confidence
	}
	return recall, s.each(func(project corpus.Project) error {
		if err := p.run(ctx, project); err != nil {
			return fmt.Errorf("%s: %w", project.Name, err)
		}
		return nil
	})
}

type planter struct {
	*Study
	Plan
	reviewer review.Reviewer
	recall   *Recall
}

// specimen is a declaration under review, in a file that holds nothing else new.
type specimen struct {
	declaration *syntax.Declaration
	file        *diffparse.File
	trial       Trial
}

func (p *planter) run(ctx context.Context, project corpus.Project) error {
	checkout, err := project.Open(ctx)
	if err != nil {
		return err
	}
	defer checkout.Close()
	files, err := p.read(ctx, checkout)
	if err != nil {
		return err
	}
	specimens, err := p.plantAll(project.Name, files)
	if err != nil {
		return err
	}
	edited := make([]*diffparse.File, len(specimens))
	for i, s := range specimens {
		edited[i] = s.file
	}
	scores, suspects, err := p.judge(ctx, checkout, edited)
	if err != nil {
		return err
	}
	for _, s := range specimens {
		s.trial.Score = scores[s.declaration]
		if suspect, ok := suspects[s.declaration]; ok && suspect.Confidence < p.recall.Threshold {
			s.trial.Finding = &p.Reviewer.Report(&review.Judgement{Suspects: []review.Suspect{suspect}}).Findings[0]
		}
		p.recall.Trials = append(p.recall.Trials, s.trial)
	}
	if p.Baseline == nil {
		return nil
	}
	scores, _, err = p.judge(ctx, checkout, files)
	for _, score := range scores {
		p.recall.Sound = append(p.recall.Sound, score)
	}
	return err
}

// read returns the sampled files in order, with only the names that their authors chose.
func (p *planter) read(ctx context.Context, snapshot diffparse.Snapshot) (files []*diffparse.File, err error) {
	options, err := p.sample(ctx, snapshot, diffparse.Options{SkipTests: true})
	if err != nil {
		return nil, err
	}
	var mutex sync.Mutex
	err = diffparse.All(snapshot).Groups(ctx, options, func(group *diffparse.Group) error {
		mutex.Lock()
		defer mutex.Unlock()
		for _, file := range group.Files {
			chosen := slices.DeleteFunc(slices.Clone(file.New), func(d *syntax.Declaration) bool {
				return d.Exempt != "" || d.Test || file.Test || file.Exempt != ""
			})
			files = append(files, &diffparse.File{File: file.File, Neighbours: file.Neighbours, New: chosen})
		}
		return nil
	})
	slices.SortFunc(files, func(a, b *diffparse.File) int { return cmp.Compare(a.Path, b.Path) })
	return files, err
}

func (p *planter) plantAll(project string, files []*diffparse.File) (specimens []*specimen, err error) {
	var sites []*feature.Site
	index := feature.NewIndex()
	for _, file := range files {
		scope := index.Scope(file.File, file.Neighbours)
		for _, d := range file.New {
			if !d.Stub {
				sites = append(sites, scope.Site(d))
			}
		}
	}
	for _, fault := range p.Faults {
		random, planted := p.random(project+" "+fault.Name), uint(0)
		for _, i := range random.Perm(len(sites)) {
			if planted >= p.Count {
				break
			}
			planting := fault.Plant(sites[i], random)
			if planting == nil {
				continue
			}
			s, err := newSpecimen(sites[i], planting)
			if err != nil {
				return nil, err
			} else if s != nil {
				s.trial.Fault, s.trial.Project = fault.Name, project
				specimens, planted = append(specimens, s), planted+1
			}
		}
	}
	return specimens, nil
}

// newSpecimen parses the files that a planting changed. It returns nil if the
// fault broke the declaration's syntax.
func newSpecimen(site *feature.Site, planting *plant.Planting) (*specimen, error) {
	original := site.Declaration
	files := append([]*syntax.File{site.File}, site.Neighbours()...)
	for i, file := range files {
		source, changed := planting.Sources[file.Path]
		if !changed {
			continue
		}
		// A file that is named after its class follows it.
		folder, name := path.Split(file.Path)
		if i == 0 && original.Kind == syntax.Class && strings.HasPrefix(name, original.Name+".") {
			name = planting.Name + name[len(original.Name):]
		}
		var err error
		if files[i], err = syntax.Parse(folder+name, []byte(source)); err != nil {
			return nil, fmt.Errorf("%s with a planted fault: %w", file.Path, err)
		}
	}
	at := slices.Index(site.File.Declarations, original)
	if at >= len(files[0].Declarations) || files[0].Declarations[at].Name != planting.Name || files[0].Declarations[at].Stub {
		return nil, nil
	}
	d := files[0].Declarations[at]
	file := &diffparse.File{File: files[0], Neighbours: feature.Beside(files[1:]...), New: []*syntax.Declaration{d}}
	if planting.Drift {
		file.New, file.Rewritten = nil, []diffparse.Rewrite{{Before: original, After: d}}
	}
	return &specimen{d, file, Trial{Path: site.File.Path, Line: original.Line, Original: original.Name, Planted: d.Name, Code: codeOf(d)}}, nil
}
