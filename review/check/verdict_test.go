package check_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/misnomer-dev/misnomer/diffparse/property"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/judge"
)

// verdictOn returns what a review would say of a name in a file of its own, or nil.
func verdictOn(t rapid.TB, path, source, name string) *judge.Verdict {
	t.Helper()
	if strings.HasSuffix(path, ".go") {
		source = "package p\n" + source
	}
	subjects := subjectsIn(t, path, source)
	at := slices.IndexFunc(subjects, func(s *check.Subject) bool { return s.Name == name })
	if at < 0 {
		t.Fatalf("%s is not declared in %s", name, source)
	}
	verdicts, err := reviewer.Weigh(subjects[at], check.Find(subjects[at], check.Rules))
	if err != nil {
		t.Fatal(err)
	}
	if len(verdicts) == 0 || verdicts[0].Confidence >= reviewer.Config.Threshold {
		return nil
	}
	return verdicts[0]
}

// Each line of everyday.tsv holds a file's extension, a wrong name (or -), a
// right one, and a declaration with @ for its name. A ? before a wrong name
// marks one that the review still lets pass.
func TestEverydayCodeInANewFile(t *testing.T) {
	table, err := os.ReadFile("testdata/everyday.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		cells := strings.Split(line, "\t")
		extension, wrong, right, code := cells[0], cells[1], cells[2], cells[3]
		verdictAs := func(name string) *judge.Verdict {
			return verdictOn(t, "everyday."+extension, strings.NewReplacer("@", name, `\n`, "\n").Replace(code), name)
		}
		if v := verdictAs(right); v != nil {
			t.Errorf("%s is right, yet it %s: %s", right, v.Claim, v.Detail)
		}
		if wrong, missed := strings.CutPrefix(wrong, "?"); wrong != "-" && (verdictAs(wrong) == nil) != missed {
			t.Errorf("%s as the name of %s: passes is %t, want %t", wrong, right, !missed, missed)
		}
	}
}

func TestVerdictSurvivesRewording(t *testing.T) {
	type function struct{ name, result, value string }
	functions := []function{
		{"isEmpty", "boolean", "size > 0"}, {"isEmpty", "boolean", "size == 0"}, {"getHeight", "int", "width"}, {"getHeight", "int", "height"},
		{"hasParent", "boolean", "parent == null"}, {"isEnabled", "boolean", "!enabled"}, {"getRed", "int", "color.getBlue()"},
	}
	describe := func(t *rapid.T, f function, body, space string) string {
		source := strings.ReplaceAll(fmt.Sprintf("class Box { int width , height , size ; %s %s ( ) { %s } }", f.result, f.name, body), " ", space)
		if v := verdictOn(t, "Box.java", source, f.name); v != nil {
			return fmt.Sprint(v.Rule.ID, v.Repair, v.Confidence)
		}
		return "fine"
	}
	property.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(functions).Draw(t, "function")
		locals := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"result", "answer", "outcome", "q", "held"}), 0, 3, rapid.ID).Draw(t, "locals")
		body, value := "", f.value
		if rapid.Bool().Draw(t, "with an unrelated local") {
			body = "String " + rapid.SampledFrom([]string{"note", "label"}).Draw(t, "its name") + " ; "
		}
		for _, local := range locals {
			body, value = body+fmt.Sprintf("%s %s = %s ; ", f.result, local, value), local
		}
		space := rapid.SampledFrom([]string{" ", "\n", "\t\t", " /**/ "}).Draw(t, "space")
		if want, got := describe(t, f, "return "+f.value+" ;", " "), describe(t, f, body+"return "+value+" ;", space); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestAWordAfterAPrepositionOnlyWarns(t *testing.T) {
	const source = "def %s(base, links):\n    message = {'links': links}\n    return post(base, message)\n"
	for name, blocks := range map[string]bool{"send_to_mesage": false, "send_mesage": true} {
		if v := verdictOn(t, "m.py", fmt.Sprintf(source, name), name); v == nil || (v.Confidence < judge.BlockingConfidence) != blocks {
			t.Errorf("%s: got %+v", name, v)
		}
	}
}
