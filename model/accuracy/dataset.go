package accuracy

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/logbilinear"
)

// trainingShare of a project's files are trained on, and the rest are named.
const trainingShare = 0.7

// dataset is one project as the paper's protocol reads it, sorted by path.
type dataset []datasetFile

type datasetFile struct {
	path         string
	declarations []declaration
}

type declaration struct {
	example    logbilinear.Example
	subject    subject
	member     member
	supertypes []string
}

// subject is what one of the paper's experiments names.
type subject uint8

const (
	methods subject = iota
	classes
	variables // also fields and parameters
)

func (s subject) String() string { return [...]string{"methods", "classes", "variables"}[s] }

func subjectOf(kind syntax.Kind) subject {
	switch {
	case kind.IsValue():
		return variables
	case kind == syntax.Class:
		return classes
	}
	return methods
}

// member identifies a method closely enough to see that another overrides it.
type member struct {
	owner, name string
	arity       int
}

// readDataset leaves out the names that no author chose: constructors and overrides.
func readDataset(ctx context.Context, project corpus.Project, skipTests bool) (dataset, error) {
	var files dataset
	var mutex sync.Mutex
	types := hierarchy{map[string][]string{}, map[member]bool{}}
	keep := func(path string) bool {
		language, _ := syntax.LanguageOf(path)
		return project.Language == "" || project.Language == language.String()
	}
	err := project.Groups(ctx, diffparse.Options{Keep: keep, SkipTests: skipTests}, func(group *diffparse.Group) error {
		for _, file := range group.Files {
			read := readFile(file.File, skipTests)
			mutex.Lock()
			files = append(files, read)
			types.add(file.File)
			mutex.Unlock()
		}
		return nil
	})
	slices.SortFunc(files, func(a, b datasetFile) int { return cmp.Compare(a.path, b.path) })
	for i := range files {
		files[i].declarations = slices.DeleteFunc(files[i].declarations, types.overrides)
	}
	return files, err
}

func readFile(file *syntax.File, skipTests bool) datasetFile {
	read := datasetFile{path: file.Path}
	scope := feature.NewIndex().Scope(file, nil)
	for _, d := range file.Names() {
		isImposed := slices.Contains([]syntax.Exemption{syntax.Constructor, syntax.Protocol, syntax.Borrowed}, d.Exempt) ||
			d.Exempt == syntax.Override && !d.Kind.IsValue()
		if !isImposed && (!skipTests || !d.Test) {
			example := logbilinear.NewExample(scope.Site(d))
			read.declarations = append(read.declarations, declaration{example, subjectOf(d.Kind), memberOf(d), d.Supertypes})
		}
	}
	return read
}

func memberOf(d *syntax.Declaration) member { return member{d.Container, d.Name, len(d.Parameters)} }

// hierarchy finds the overrides that are not marked as such. It knows types by
// their simple names.
type hierarchy struct {
	supertypes map[string][]string
	methods    map[member]bool
}

func (h hierarchy) add(file *syntax.File) {
	for _, d := range file.Declarations {
		if d.Kind == syntax.Class {
			h.supertypes[d.Name] = append(h.supertypes[d.Name], d.Supertypes...)
		} else if !d.HasModifier("static") && !d.HasModifier("private") {
			h.methods[memberOf(d)] = true
		}
	}
}

func (h hierarchy) overrides(d declaration) bool {
	if d.subject != methods {
		return false
	}
	seen := map[string]bool{d.member.owner: true}
	for pending := slices.Clone(d.supertypes); len(pending) > 0; pending = pending[1:] {
		if owner := pending[0]; !seen[owner] {
			if h.methods[member{owner, d.member.name, d.member.arity}] {
				return true
			}
			seen[owner], pending = true, append(pending, h.supertypes[owner]...)
		}
	}
	return false
}

// split parts the names of a subject by file.
func (files dataset) split(named subject, seed uint64) (training, test []logbilinear.Example) {
	lots := map[string]uint64{}
	for _, file := range files {
		lots[file.path] = lot(seed, file.path)
	}
	shuffled := slices.SortedStableFunc(slices.Values(files), func(a, b datasetFile) int { return cmp.Compare(lots[a.path], lots[b.path]) })
	for i, file := range shuffled {
		part := &test
		if i < int(trainingShare*float64(len(files))) {
			part = &training
		}
		for _, d := range file.declarations {
			if d.subject == named {
				*part = append(*part, d.example)
			}
		}
	}
	return training, test
}
