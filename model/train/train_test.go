package train_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/train"
)

func TestTheLexiconLeavesOutApplications(t *testing.T) {
	folder := t.TempDir()
	manifest := filepath.Join(folder, "corpus.tsv")
	for path, text := range map[string]string{
		"corpus.tsv": "repository\tsplit\tkind\na/one\ttrain\tlibrary\na/two\ttrain\t\nb/one\ttrain\tapplication\nb/two\ttrain\tapplication\n",
		"a/one/a.py": "def get_length(): pass\n",
		"a/two/a.py": "def set_length(): pass\n",
		"b/one/a.py": "def get_lenght(): pass\n",
		"b/two/a.py": "def set_lenght(): pass\n",
	} {
		path = filepath.Join(folder, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	projects, err := corpus.ReadManifest(manifest, folder)
	if err != nil {
		t.Fatal(err)
	}
	words, err := train.Lexicon(t.Context(), projects, func(string, int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	if right, wrong := words.Usage("length").Projects, words.Usage("lenght").Projects; words.Projects() != 2 || right != 2 || wrong != 0 {
		t.Errorf("of %d projects, %d use length and %d its typo; want 2, 2 and 0", words.Projects(), right, wrong)
	}
}
