package diffparse

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// batch builds one group, reading and parsing each file once.
type batch struct {
	*session
	folder  string
	sources map[string]*source
	parsers errgroup.Group

	files   []*File
	skipped []Skipped
}

// source is a file on its way from bytes to syntax.
type source struct {
	path   string
	size   int              // of its text, so that line ends and encodings do not count
	exempt syntax.Exemption // by its path and attributes
	cache  *ParseCache

	mutex   sync.Mutex // since a neighbour may be wanted after its group is done
	content []byte     // until it is parsed
	text    string     // likewise
	folded  string     // its text in lower case, from the first search until it is parsed
	file    *syntax.File
	problem error // why there is no file
}

func newBatch(s *session, folder string) *batch {
	b := &batch{session: s, folder: folder, sources: map[string]*source{}}
	b.parsers.SetLimit(s.Workers)
	return b
}

// readSource tells a file that cannot be reviewed, which is its problem, from a
// snapshot that cannot be read, which ends the review.
func (s *session) readSource(ctx context.Context, snapshot Snapshot, path string) (*source, error) {
	content, err := snapshot.Read(ctx, path)
	if err != nil && !errors.Is(err, syntax.ErrTooLarge) && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	text, problem := syntax.DecodeInPlace(content)
	if !syntax.IsSource(path, text) {
		err = syntax.ErrLanguage
	}
	if err != nil {
		return &source{path: path, problem: err}, nil //nolint:nilerr // it is reported as the file's problem
	}
	if !s.KeepExempt && syntax.IsBundle(path, text) {
		bundle := emptySource(path)
		bundle.size, bundle.file.Exempt = len(text), syntax.Minified
		return bundle, nil
	}
	exempt, err := s.exemptionOf(ctx, path)
	return &source{path: path, size: len(text), content: content, text: text, exempt: exempt, cache: s.Parsed, problem: problem}, err
}

// largeParse lets one large file be parsed at a time, since the parser's tree can
// take a hundred times the file's size.
var largeParse sync.Mutex

const largeSize = 512 << 10

func (s *source) parse() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.content) > largeSize {
		largeParse.Lock()
		defer largeParse.Unlock()
	}
	if s.problem == nil && s.file == nil {
		s.file, s.problem = s.cache.parse(s.path, s.content, s.exempt)
	}
	s.content, s.text, s.folded = nil, "", ""
}

// mayHold reports whether s may have all the words. Once it is parsed, the search would save nothing.
func (s *source) mayHold(words []string) (may, isParsed bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.content == nil {
		return true, true
	}
	if s.folded == "" && len(words) > 0 {
		s.folded = strings.ToLower(s.text)
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !s.mayHoldWord(strings.ToLower(word)) }), false
}

// mayHoldWord passes over a word that is only part of a run of small letters, as cont is of context.
func (s *source) mayHoldWord(word string) bool {
	isSmall := func(i int) bool { return 0 <= i && i < len(s.text) && 'a' <= s.text[i] && s.text[i] <= 'z' }
	for start := range syntax.Offsets(s.folded, word) {
		end := start + len(word)
		if isShifted := len(s.folded) != len(s.text); isShifted || (!isSmall(start-1) || !isSmall(start)) && (!isSmall(end-1) || !isSmall(end)) {
			return true
		}
	}
	return word == ""
}

func (b *batch) read(ctx context.Context, path string) (*source, error) {
	if known := b.sources[path]; known != nil {
		return known, nil
	}
	s, err := b.readSource(ctx, b.snapshot, path)
	b.sources[path] = s
	return s, err
}

// startParsing parses a source in the background, until finishParsing.
func (b *batch) startParsing(s *source) {
	b.parsers.Go(func() error { s.parse(); return nil })
}

func (b *batch) finishParsing() { _ = b.parsers.Wait() } // problems stay with their sources

// accepts reports whether a parsed source is to be reviewed, and records the
// reason if it should be but cannot.
func (b *batch) accepts(s *source) bool {
	switch {
	case errors.Is(s.problem, fs.ErrNotExist), errors.Is(s.problem, syntax.ErrLanguage):
		return false
	case s.problem != nil:
		b.skipped = append(b.skipped, Skipped{Path: s.path, Reason: s.problem.Error()})
		return false
	}
	return (s.file.Exempt == "" || b.KeepExempt) && (!s.file.Test || !b.SkipTests)
}

// attachNeighbours gives context to the files that have a name to judge.
func (b *batch) attachNeighbours(ctx context.Context) error {
	for _, file := range b.files {
		around := &neighbours{takesTests: file.Test, workers: b.Workers}
		file.Neighbours = around.holding
		if len(file.New)+len(file.Rewritten) == 0 && len(file.NewValues()) == 0 {
			continue
		}
		var err error
		if around.sources, err = b.chooseNeighbours(ctx, file.File); err != nil {
			return err
		}
	}
	return nil
}

// chooseNeighbours takes the best-ranked files that fit the budget.
func (b *batch) chooseNeighbours(ctx context.Context, file *syntax.File) ([]*source, error) {
	listing, err := b.listings.get(b.folder, func() ([]string, error) { return b.snapshot.List(ctx, b.folder, false) })
	if err != nil {
		return nil, err
	}
	rules, err := b.attributeRules(ctx, b.folder)
	if err != nil {
		return nil, err
	}
	var chosen []*source
	total := 0
	for _, path := range rankNeighbours(file.Path, file.Language, listing, func(path string) bool { return exemption(path, rules) == "" }) {
		if len(chosen) == maxNeighbours || total >= neighbourBudget {
			break
		}
		s, err := b.read(ctx, path)
		if err != nil {
			return nil, err
		}
		if s.size > 0 && s.size <= maxNeighbourSize {
			chosen = append(chosen, s)
			total += s.size
		}
	}
	return chosen, nil
}
