package english

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/weights"
)

func embedded(t *testing.T) *Dictionary {
	t.Helper()
	if _, err := archive.Open(weights.Dictionary, Kind); err != nil {
		t.Fatal(err)
	}
	d, err := Embedded()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestKnowsRareWordsAndNoSlips(t *testing.T) {
	d := embedded(t)
	for word, want := range map[string]bool{"formant": true, "bolus": true, "northing": true, "colour": true, "recieve": false, "datas": false} {
		if d.Entry(word).Exists() != want {
			t.Errorf("%s exists: %t", word, !want)
		}
	}
	if verb, noun := d.Entry("delete"), d.Entry("wallet"); verb.Verb() != 1 || verb.Noun() != 0 || noun.Noun() != 1 {
		t.Errorf("delete is %016b, and wallet %016b", verb, noun)
	}
}

func TestInflection(t *testing.T) {
	d := embedded(t)
	for singular, plural := range map[string]string{
		"user": "users", "entry": "entries", "cookie": "cookies", "box": "boxes", "cache": "caches", "child": "children", "status": "statuses", "msg": "msgs", "menu": "menus",
	} {
		if Plural(singular) != plural || d.Singular(plural) != singular || d.Singular(singular) != "" {
			t.Errorf("%s and %s give %s, %q and %q", singular, plural, Plural(singular), d.Singular(plural), d.Singular(singular))
		}
	}
	for verb, want := range map[string]string{"parse": "parsed", "stop": "stopped", "copy": "copied", "send": "sent", "login": "logged in", "qqq": ""} {
		if got := strings.Join(d.Participle(verb), " "); got != want {
			t.Errorf("%s gives %q, want %q", verb, got, want)
		}
	}
}

func TestBuild(t *testing.T) {
	folder := t.TempDir()
	if _, err := Build(folder, folder); err == nil || !strings.Contains(err.Error(), "no SCOWL list") {
		t.Errorf("an empty folder gives %v", err)
	}
	files := map[string]string{
		"english-proper-names.50": "Oslo\n", "variant_2-words.20": "pathes\n", "index.noun": " licence\nrun n 1\n", "index.verb": "run v 1\n",
		"index.adj": "", "index.adv": "", "cntlist.rev": "run%2:38:00:: 1 13\n",
	}
	for _, size := range scowlSizes {
		files["english-words."+strconv.Itoa(size)] = ""
	}
	files["english-words.10"] = "run\n"
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d, err := Build(folder, folder)
	if err != nil {
		t.Fatal(err)
	}
	if run, oslo := d.Entry("run"), d.Entry("oslo"); run.Commonness() != 7 || run.Verb() < 0.9 || run.Noun() == 0 || !oslo.Exists() || oslo.Commonness() != 0 || d.Entry("pathes").Exists() {
		t.Errorf("run is %016b, and oslo %016b", run, oslo)
	}
}
