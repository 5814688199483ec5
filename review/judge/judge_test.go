package judge

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model"
	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/weights"
	"github.com/misnomer-dev/misnomer/review/check"
)

func subject(t *testing.T) *check.Subject {
	t.Helper()
	m, err := model.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	embedded, err := Embedded()
	if err != nil {
		t.Fatal(err)
	}
	knowledge, err := check.NewKnowledge(m, embedded.Learned)
	if err != nil {
		t.Fatal(err)
	}
	file, err := syntax.Parse("a.py", []byte("def total(xs):\n    return sum(xs)\n"))
	if err != nil {
		t.Fatal(err)
	}
	return knowledge.NewFolder().Subject(feature.NewIndex().Scope(file, nil).Site(file.Declarations[0]))
}

func TestEmbeddedFileIsWhole(t *testing.T) {
	if _, err := archive.Open(weights.Judge, Kind); err != nil {
		t.Error(err)
	}
}

func TestLearnsConfidenceAndRefusesOtherFeatures(t *testing.T) {
	s, random := subject(t), rand.New(rand.NewPCG(1, 1))
	sure, shaky := &check.Rule{ID: "sure"}, &check.Rule{ID: "shaky"}
	evidence := func(rule *check.Rule, sign float64) *check.Evidence {
		e := &check.Evidence{Rule: &check.Rule{ID: rule.ID}, Repair: "sum_of", Features: check.Features{"sign": sign}}
		e.Rule.Find = func(*check.Subject) *check.Evidence { return e }
		return e
	}
	var examples []Example
	for i := range 1200 {
		rule, sign := []*check.Rule{sure, shaky}[i%2], float64(i/2%2)
		example, _ := NewExample(s, evidence(rule, sign))
		example.Project, example.Weight, example.Judged = fmt.Sprint(i%11), 1, true
		example.Useful = check.Yes(sign == 1 && (rule == sure || random.Float64() < 0.8))
		examples = append(examples, example)
	}
	fitted, _ := Fit(examples, nil, s.Learned)
	path := filepath.Join(t.TempDir(), "judge.model")
	if err := fitted.WriteFile(path); err != nil {
		t.Fatal(err)
	}
	j, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		evidence  *check.Evidence
		low, high float64
	}{{evidence(sure, 1), LeastConfidence, 0.04}, {evidence(shaky, 1), 0.13, 0.27}, {evidence(sure, 0), 0.95, 1}} {
		if v, err := j.Weigh(s, test.evidence, Options{Threshold: 1}); err != nil || v.Confidence < test.low || v.Confidence > test.high {
			t.Errorf("%+v: got %+v, %v", test.evidence, v, err)
		}
	}
	for _, e := range []*check.Evidence{
		{Rule: sure, Features: check.Features{"sign": 1, "added": 1}}, {Rule: sure, Features: check.Features{"renamed": 1}}, {Rule: sure}, evidence(&check.Rule{ID: "new"}, 1),
	} {
		if _, err := j.Weigh(s, e, Options{}); err == nil || !strings.Contains(err.Error(), "misnomer train judge") {
			t.Errorf("%+v: got %v", e, err)
		}
	}
}

func TestLabelsOutweighAPrior(t *testing.T) {
	sure, usual := &check.Rule{Prior: 0.04}, &check.Rule{Prior: 0.08}
	if (Tally{}).Confidence(sure) >= BlockingConfidence || (Tally{Useful: 500, False: 1}).Confidence(sure) < BlockingConfidence {
		t.Error("a sure rule should make errors until a reader finds one false")
	}
	if (Tally{Useful: 500}).Confidence(usual) < BlockingConfidence || (Tally{Useful: 2, False: 4}).Confidence(usual) < 0.45 {
		t.Error("any other should only warn, and be silent if it is mostly wrong")
	}
}
