//go:build unix

package benchmark

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/review/host/hosttest"
)

// project is a scratch clone of a real repository, with a commit staged that adds
// two of its real functions to each of three files.
type project struct {
	root     string
	language syntax.Language
	files    []*syntax.File // the three, as staged
}

// forEachProject runs a benchmark on each repository in MISNOMER_BENCHMARK.
func forEachProject(b *testing.B, benchmark func(b *testing.B, p *project)) {
	origins := filepath.SplitList(os.Getenv("MISNOMER_BENCHMARK"))
	if len(origins) == 0 {
		b.Skip("set MISNOMER_BENCHMARK to a list of repositories, separated as in PATH")
	}
	for _, origin := range origins {
		b.Run(filepath.Base(origin), func(b *testing.B) { benchmark(b, newProject(b, origin)) })
	}
}

func newProject(b *testing.B, origin string) *project {
	p := &project{root: b.TempDir()}
	p.git(b, "", "clone", "-q", "--shared", origin, ".")
	p.chooseFiles(b)
	for _, file := range p.files {
		functions := plainFunctions(file)
		text := file.Source
		for _, d := range []*syntax.Declaration{functions[len(functions)-1], functions[len(functions)/2-1]} {
			text = text[:file.Tokens[d.Extent.Start].Start] + text[file.Tokens[d.Extent.End-1].End:]
		}
		p.stage(b, file.Path, text)
	}
	p.commit(b)
	p.stageFunctions(b)
	return p
}

// chooseFiles takes, from the project's main language, the files a quarter, half
// and three quarters of the way through those with four plain functions.
func (p *project) chooseFiles(b *testing.B) {
	var byLanguage [syntax.LanguageCount][]string
	for name := range strings.SplitSeq(p.git(b, "", "ls-files", "-z"), "\x00") {
		if language, ok := syntax.LanguageOf(name); ok && !syntax.IsTestPath(name) && syntax.PathExemption(name) == "" {
			byLanguage[language] = append(byLanguage[language], name)
		}
	}
	names := slices.MaxFunc(byLanguage[:], func(x, y []string) int { return cmp.Compare(len(x), len(y)) })
	parse := func(name string) *syntax.File {
		content, _ := os.ReadFile(filepath.Join(p.root, name))
		file, _ := syntax.Parse(name, content)
		return file
	}
	names = slices.DeleteFunc(names, func(name string) bool { file := parse(name); return file == nil || len(plainFunctions(file)) < 4 })
	if len(names) < 4 {
		b.Fatal("the repository has too little source")
	}
	for quarter := 1; quarter <= 3; quarter++ {
		p.files = append(p.files, parse(names[quarter*len(names)/4]))
	}
	p.language = p.files[0].Language
}

// plainFunctions returns the functions that can be cut out whole, and would be
// new and scored when they come back.
func plainFunctions(file *syntax.File) []*syntax.Declaration {
	namesakes, hasNested := map[string]int{}, map[*syntax.Declaration]bool{}
	for _, d := range file.Declarations {
		namesakes[d.Name]++
		hasNested[d.Parent] = true
	}
	return slices.DeleteFunc(slices.Clone(file.Declarations), func(d *syntax.Declaration) bool {
		for outer := d.Parent; outer != nil; outer = outer.Parent {
			if outer.Kind != syntax.Class {
				return true
			}
		}
		return d.Kind == syntax.Class || d.Form != "" || d.Stub || d.Test || d.Exempt != "" || namesakes[d.Name] > 1 || hasNested[d]
	})
}

func (p *project) git(b *testing.B, stdin string, args ...string) string {
	b.Helper()
	var stderr strings.Builder
	command := exec.Command("git", args...)
	command.Dir, command.Env, command.Stdin, command.Stderr = p.root, hosttest.Environ(), strings.NewReader(stdin), &stderr
	out, err := command.Output()
	if err != nil {
		b.Fatalf("git %v: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

func (p *project) stage(b *testing.B, name, text string) {
	writeFile(b, filepath.Join(p.root, name), text)
	p.git(b, "", "add", "--force", "--", name)
}

func (p *project) stageFunctions(b *testing.B) {
	for _, file := range p.files {
		p.stage(b, file.Path, file.Source)
	}
}

func (p *project) commit(b *testing.B) { p.git(b, "", "-c", "gc.auto=0", "commit", "-qm", "Change") }

// stageRenamed stages the second file with its last function under another name.
func (p *project) stageRenamed(b *testing.B, rename func(name string) string) {
	file := p.files[1]
	functions := plainFunctions(file)
	name := file.Tokens[functions[len(functions)-1].NameToken]
	p.stage(b, file.Path, file.Source[:name.Start]+rename(file.Source[name.Start:name.End])+file.Source[name.End:])
}

func (p *project) paths() []string {
	var paths []string
	for _, file := range p.files {
		paths = append(paths, file.Path)
	}
	return paths
}

// grow commits more source files under the staged change, without checking them
// out. They are copies of one file, and sort after the others in their folder.
func (p *project) grow(b *testing.B, count int, folderOf func(i int) string) {
	p.git(b, "", "reset", "-q")
	blob := strings.TrimSpace(p.git(b, p.files[0].Source, "hash-object", "-w", "--stdin"))
	var entries strings.Builder
	for i := range count {
		fmt.Fprintf(&entries, "100644 %s\t%s\n", blob, path.Join(folderOf(i), fmt.Sprintf("zz%06d%s", i, path.Ext(p.files[0].Path))))
	}
	p.git(b, entries.String(), "update-index", "--index-info")
	p.commit(b)
	p.stageFunctions(b)
}

func (p *project) misnomer(args ...string) runner {
	return runner{folder: p.root, args: append([]string{"misnomer"}, args...), findings: 1}
}

// peers returns the other tools' reviews of some files or folders.
func (p *project) peers(b *testing.B, paths ...string) []runner {
	peers := []runner{{label: "typos", folder: p.root, args: append([]string{"typos", "--isolated", "--format=brief"}, paths...), findings: 2}}
	switch p.language {
	case syntax.Java:
		// conda-forge's launcher has no #! line, so it needs a shell.
		args := []string{"sh", "-c", `pmd "$@"`, "pmd", "check", "-R", "category/java/codestyle.xml/LinguisticNaming", "--no-cache", "--no-progress", "--no-fail-on-error"}
		peers = append(peers, runner{label: "pmd", program: "pmd", folder: p.root, args: append(args, paths...), findings: 4, slow: true})
	case syntax.Go:
		rules := filepath.Join(b.TempDir(), "revive.toml")
		writeFile(b, rules, "[rule.var-naming]\n[rule.receiver-naming]\n[rule.error-naming]\n[rule.confusing-naming]\n[rule.get-return]\n")
		if slices.Equal(paths, []string{"."}) {
			paths = []string{"./..."}
		}
		peers = append(peers, runner{label: "revive", folder: p.root, args: append([]string{"revive", "-config", rules}, paths...), findings: 1})
	}
	return peers
}
