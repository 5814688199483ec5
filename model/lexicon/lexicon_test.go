package lexicon_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/lexicon"
)

const shapes = `package shapes

// A rectangle is hardly a "polygon".
type Rect struct{ width, height int }

func (r Rect) Width() int  { return r.width }
func (r Rect) Height() int { return r.height }

func (r Rect) IsSquare() bool { return r.width == r.height }

// DeleteKey removes a key.
func (s *Store) DeleteKey(key string) { s.backend.RemoveKey(key) }

func (s *Store) RemoveAll() {}

func (s *Store) %sFile() { s.handle.Sync(); s.handle.Release() }
`

var kind = archive.Kind{Name: "test"}

func parse(t testing.TB, path, source string) *syntax.File {
	t.Helper()
	file, err := syntax.Parse(path, []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// learn reads six projects, half of which say Close where the others say Shut.
func learn(t testing.TB, order ...int) *lexicon.Lexicon {
	builder := lexicon.NewBuilder()
	var projects sync.WaitGroup
	for _, number := range order {
		file := parse(t, "shapes.go", fmt.Sprintf(shapes, []string{"Close", "Shut"}[number%2]))
		other := parse(t, "door.go", fmt.Sprintf("package shapes\nfunc %sDoor() { d.latch.Drop() }", []string{"Close", "Shut"}[number%2]))
		projects.Go(func() {
			project := builder.Project()
			project.Add(file)
			project.Add(other)
			project.Close()
		})
	}
	projects.Wait()
	return builder.Build()
}

func encode(t testing.TB, l *lexicon.Lexicon) []byte {
	t.Helper()
	w := archive.NewWriter(kind)
	l.Save(w)
	data, err := w.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSavedLexiconKnowsItsCorpus(t *testing.T) {
	file, err := archive.Open(encode(t, learn(t, 0, 1, 2, 3, 4, 5)), kind)
	if err != nil {
		t.Fatal(err)
	}
	l := lexicon.Load(file)
	for _, c := range []struct {
		what      string
		got, want any
	}{
		{"projects", l.Projects(), 6},
		{"a name's first word", l.Usage("width"), lexicon.Usage{Projects: 6, InCode: 6, InNames: 6, Leading: 6}},
		{"a word of a comment", l.Usage("polygon"), lexicon.Usage{Projects: 6}},
		{"an unknown word", l.Usage("circle"), lexicon.Usage{}},
		{"a pair", l.Pair("is", "square"), 6},
		{"the pair reversed", l.Pair("square", "is"), 0},
		{"words by prefix", fmt.Sprint(slices.Sorted(maps.Keys(maps.Collect(l.Starting("rec"))))), "[rect rectangle]"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", c.what, c.got, c.want)
		}
	}
}

func TestOrderOfProjectsDoesNotMatter(t *testing.T) {
	numbers := []int{0, 1, 2, 3, 4, 5}
	want := encode(t, learn(t, numbers...))
	property.Check(t, func(r *rapid.T) {
		if !bytes.Equal(encode(t, learn(t, rapid.Permutation(numbers).Draw(r, "order")...)), want) {
			r.Fatal("the files differ")
		}
	})
}

func TestExtendingKeepsWhatWasKnownAndLearnsJargon(t *testing.T) {
	base := learn(t, 0, 1, 2, 3, 4, 5)
	builder := lexicon.NewBuilder()
	builder.Include(base)
	if !bytes.Equal(encode(t, builder.Build()), encode(t, base)) {
		t.Error("including a lexicon changed it")
	}
	project := builder.Project()
	for _, name := range []string{"Open", "Close", "Merge"} {
		project.Add(parse(t, name+".go", "package db\nfunc "+name+"Sstable() {}"))
	}
	project.Add(parse(t, "slip.go", "package db\nfunc Recieve() {}"))
	project.Close()
	extended := builder.Build()
	if usage := extended.Usage("sstable"); usage.Repeated < 10 {
		t.Errorf("the team's own word has %+v", usage)
	}
	if usage := extended.Usage("recieve"); usage.Projects != 0 {
		t.Errorf("a word seen once has %+v", usage)
	}
}

func TestFileWithoutLexiconKnowsNothing(t *testing.T) {
	file, err := archive.Open(encode(t, nil), kind)
	if err != nil {
		t.Fatal(err)
	}
	l := lexicon.Load(file)
	if file.Err() != nil || l.Projects()+l.Usage("get").Projects+l.Pair("get", "name") != 0 {
		t.Errorf("got %v and error %v", l, file.Err())
	}
}

func TestShapesGiveEachProjectOneVote(t *testing.T) {
	var counter lexicon.ShapeCounter
	for range 100 {
		counter.Add("large", "count", syntax.Text)
	}
	for _, project := range []string{"a", "b", "c"} {
		counter.Add(project, "count", syntax.Numeric)
		counter.Add(project, "count", syntax.Unknown)
	}
	counter.Add("a", "rare", syntax.Text)
	shapes := counter.Shapes()
	if p := shapes.Profile("count"); p[syntax.Numeric] != 3 || p.Total() != 4 {
		t.Errorf("got %v", p)
	}
	if p := shapes.Profile("rare"); p.Total() != 0 {
		t.Errorf("one project sets a norm: %v", p)
	}
}
