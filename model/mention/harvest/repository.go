package harvest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/git"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/mention/prose"
)

// The bytes read from one repository, so that no project's words dominate.
const (
	sourceBudget   = 3 << 19
	documentBudget = 3 << 20
	messageBudget  = 3 << 19
	maxFile        = 1 << 18
)

// Read collects the Markdown, comments and commit messages of the projects.
func Read(ctx context.Context, projects []corpus.Project, progress func(stage string, done, total int)) (*Text, error) {
	text := &Text{indexes: map[string]int32{}, sentences: map[uint64]struct{}{}}
	for i, project := range projects {
		text.repository++
		if err := text.addFiles(ctx, project); err != nil {
			return nil, fmt.Errorf("reading the prose of %s: %w", project.Name, err)
		}
		if err := text.addMessages(ctx, project); err != nil {
			return nil, fmt.Errorf("reading the history of %s: %w", project.Name, err)
		}
		progress("prose", i+1, len(projects))
	}
	text.indexes, text.sentences = nil, nil
	return text, nil
}

func (t *Text) addFiles(ctx context.Context, project corpus.Project) error {
	snapshot, err := project.Open(ctx)
	if err != nil {
		return err
	}
	defer snapshot.Close()
	paths, err := snapshot.List(ctx, ".", true)
	if err != nil {
		return err
	}
	// In this order a budget is spent all over the tree.
	slices.SortStableFunc(paths, func(a, b string) int {
		return cmp.Compare(crc32.ChecksumIEEE([]byte(a)), crc32.ChecksumIEEE([]byte(b)))
	})
	if err := readFiles(ctx, snapshot, keep(paths, isDocument), documentBudget, t.addDocument); err != nil {
		return err
	}
	return readFiles(ctx, snapshot, keep(paths, isSource), sourceBudget, t.addSource)
}

func keep(paths []string, wanted func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(file string) bool {
		return !wanted(file) || syntax.PathExemption(file) != ""
	})
}

func isDocument(file string) bool {
	return slices.Contains([]string{".md", ".mdx", ".markdown", ".rst"}, strings.ToLower(path.Ext(file)))
}

func isSource(file string) bool {
	_, ok := syntax.LanguageOf(file)
	return ok && !syntax.IsTestPath(file)
}

func readFiles(ctx context.Context, snapshot diffparse.Snapshot, paths []string, budget int, add func(file string, content []byte)) error {
	for _, file := range paths {
		content, err := snapshot.Read(ctx, file)
		if errors.Is(err, syntax.ErrTooLarge) || len(content) > maxFile {
			continue
		}
		if err != nil {
			return err
		}
		add(file, content)
		if budget -= len(content); budget <= 0 {
			break
		}
	}
	return nil
}

func (t *Text) addDocument(_ string, content []byte) {
	// Mostly multi-byte text is a translation.
	if text, err := syntax.Decode(content); err == nil && 10*utf8.RuneCountInString(text) > 9*len(text) {
		t.addProse(prose.Markdown(text), InDocument, MarkedInDocument)
	}
}

func (t *Text) addSource(name string, content []byte) {
	file, err := syntax.Parse(name, content)
	if err != nil || file.Exempt != "" {
		return
	}
	for i := 0; i < len(file.Tokens); i++ {
		switch token := file.Tokens[i]; token.Class {
		case syntax.Identifier, syntax.Keyword, syntax.Constant:
			t.addCodeWord(file.Text(i), token)
		case syntax.Comment:
			first := i
			for i+1 < len(file.Tokens) && file.Tokens[i+1].Class == syntax.Comment && file.Tokens[i+1].Line == file.Tokens[i].Line+1 {
				i++
			}
			t.addProse(prose.Comment(file.Excerpt(syntax.Span{Start: first, End: i + 1})), InRemark, MarkedInRemark)
		}
	}
}

var rolesOfUses = [UseCount]syntax.Role{
	AsCalled:   syntax.Called,
	AsType:     syntax.TypeName | syntax.Constructed,
	AsMember:   syntax.Member,
	AsVariable: syntax.DeclaresLocal | syntax.DeclaresParameter | syntax.DeclaresField | syntax.Assigned,
	AsImport:   syntax.Imported,
}

func (t *Text) addCodeWord(word string, token syntax.Token) {
	index := t.index(word)
	uses := &t.Words[index].Uses
	uses[InSource]++
	if token.Class != syntax.Identifier {
		uses[AsKeyword]++
	}
	for use, roles := range rolesOfUses {
		if token.Roles&roles != 0 {
			uses[use]++
		}
	}
}

func (t *Text) addMessages(ctx context.Context, project corpus.Project) error {
	repository, err := git.Open(ctx, project.Dir)
	if errors.Is(err, git.ErrNoRepository) {
		return nil
	} else if err != nil {
		return err
	}
	defer repository.Close()
	tip, err := repository.Resolve(ctx, project.Revision())
	if errors.Is(err, git.ErrUnknownRevision) {
		return nil // nothing is committed yet
	} else if err != nil {
		return err
	}
	log, err := repository.Run(ctx, "log", "--no-merges", "--max-count=10000", "-z", "--format=%B", "--no-show-signature", tip, "--")
	if err != nil {
		return err
	}
	for message := range strings.SplitSeq(string(log[:min(len(log), messageBudget)]), "\x00") {
		t.addProse(prose.Markdown(message), InRemark, MarkedInRemark)
	}
	return nil
}
