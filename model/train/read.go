package train

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// No large project may dominate: each keeps at most maxPerProject examples,
// and past fullWeightUpTo its share of an epoch grows only with the square root.
const (
	maxPerProject  = 25_000
	fullWeightUpTo = 4_000
)

// Values are so many that only some are read: those of about this many files of
// a project, and of a long file or table about this many.
const (
	valueFiles    = 250
	valuesPerFile = 150
)

// found is a declaration's name with what a network sees of it.
type found[E any] struct {
	example     E
	name        []string
	fingerprint uint64
	kind        syntax.Kind
}

// reader turns projects into examples of type E, leaving out duplicates.
type reader[E any] struct {
	describe func(*feature.Site) E // nil to read no examples
	kinds    []syntax.Kind         // all of one family
	words    *lexicon.Builder      // learns only beside functions and classes
	random   *rand.Rand
	seen     map[uint64]bool
}

// read returns a project's examples and the chance that an epoch draws each.
func (r *reader[E]) read(ctx context.Context, project corpus.Project) (examples []found[E], weight float64, err error) {
	var mutex sync.Mutex
	groups := map[int][]found[E]{}
	options, err := r.options(ctx, project)
	if err != nil {
		return nil, 0, err
	}
	words, learnsWords := r.words.Project(), !r.readsValues() && !project.Application
	err = project.Groups(ctx, options, func(group *diffparse.Group) error {
		for _, file := range group.Files {
			if learnsWords {
				words.Add(file.File)
			}
		}
		described := r.describeGroup(group)
		mutex.Lock()
		defer mutex.Unlock()
		groups[group.Sequence] = described
		return nil
	})
	if err != nil {
		return nil, 0, err
	}
	if learnsWords {
		words.Close()
	}
	for sequence := range len(groups) {
		for _, f := range groups[sequence] {
			if !r.seen[f.fingerprint] {
				r.seen[f.fingerprint] = true
				examples = append(examples, f)
			}
		}
	}
	r.random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	examples = examples[:min(len(examples), maxPerProject)]
	return examples, min(1, math.Sqrt(fullWeightUpTo/float64(len(examples)))), nil
}

func (r *reader[E]) readsValues() bool { return slices.ContainsFunc(r.kinds, syntax.Kind.IsValue) }

func (r *reader[E]) options(ctx context.Context, project corpus.Project) (diffparse.Options, error) {
	if !r.readsValues() {
		return diffparse.Options{}, nil
	}
	paths, err := project.SourceFiles(ctx)
	keep := func(path string) bool { return hashOf(path)%uint64(max(len(paths), 1)) < valueFiles }
	return diffparse.Options{SkipTests: true, Keep: keep}, err
}

func hashOf(text string) uint64 {
	digest := sha256.Sum256([]byte(text))
	return binary.LittleEndian.Uint64(digest[:])
}

func (r *reader[E]) describeGroup(group *diffparse.Group) (described []found[E]) {
	if r.describe == nil {
		return nil
	}
	for site := range corpus.Sites(group, r.kinds) {
		name := subtoken.Split(site.Declaration.Name)
		if len(name) > naming.MaxWords || slices.ContainsFunc(name, isOverlong) {
			continue
		}
		d := site.Declaration
		hash := fingerprint(d)
		add := func(site *feature.Site, hash uint64) {
			described = append(described, found[E]{r.describe(site), name, hash, d.Kind})
		}
		switch isValue, isAlone := d.Kind.IsValue(), hash>>32%aloneOneIn == 0; {
		case isValue && hash>>8%uint64(len(site.File.Values())) >= valuesPerFile:
		case isValue && isAlone:
			add(site.WithoutNeighbours(), hash)
		case d.Kind == syntax.Function && hash>>32%functionAgainOneIn == 0:
			add(site, hash)
			add(feature.Alone(d), ^hash)
		case isAlone:
			add(feature.Alone(d), hash)
		default:
			add(site, hash)
		}
	}
	return described
}

// Mature projects have few files with one declaration, and name those after it, but new code
// often starts so. Some declarations are therefore read with nothing around them, and more functions both ways.
const (
	aloneOneIn         = 12
	functionAgainOneIn = 2
)

// emphasis scales the chance that an epoch draws a name. Fields are few and
// hard, and parameters many and easy.
var emphasis = [syntax.KindCount]float64{
	syntax.Function: 1, syntax.Method: 1, syntax.Class: 1, syntax.Field: 1.6, syntax.Parameter: 0.55, syntax.Variable: 0.8,
}

func isOverlong(word string) bool { return len(word) > feature.MaxWordBytes }

// fingerprint is equal for copies of a declaration, however they are laid out.
// Short bodies recur by chance, so they are copies only in a type of the same name.
func fingerprint(d *syntax.Declaration) uint64 {
	const shortBody, enough, afterValue = 30, 2000, 30
	span := d.Extent
	if d.Kind.IsValue() {
		span.End = min(d.NameToken+afterValue, len(d.File.Tokens))
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(d.Name))
	if d.Body.End-d.Body.Start < shortBody {
		_, _ = hash.Write([]byte(d.Container))
	}
	for i := span.Start; i < min(span.End, span.Start+enough); i++ {
		if d.File.Tokens[i].Class != syntax.Comment {
			_, _ = hash.Write([]byte(d.File.Text(i)))
		}
	}
	return hash.Sum64()
}
