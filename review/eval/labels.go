package eval

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/model/tsv"
	"github.com/misnomer-dev/misnomer/review/check"
)

// Labels is what readers said of the names in some projects.
type Labels struct {
	Read     map[filePlace]bool // the files that were read whole
	Remarks  map[namePlace]Remark
	Findings map[findingPlace]Label
	judged   map[filePlace]bool // the files that hold a labelled finding
}

type filePlace struct{ project, path string }

// namePlace has no line, since a reader lists a name once for each file.
type namePlace struct {
	filePlace
	name string
}

type findingPlace struct {
	namePlace
	line int
	rule string
}

// Remark is a name that a reader of a whole file raised.
type Remark struct{ Kind, Grade, Reason, Better string }

// Label is a reader's judgement of one finding.
type Label struct {
	Repair     string
	Useful     bool
	Suggestion string // ok, bad or none
}

// ReadLabels reads files.tsv, remarks.tsv and findings.tsv from a folder.
func ReadLabels(folder string) (*Labels, error) {
	l := &Labels{Read: map[filePlace]bool{}, Remarks: map[namePlace]Remark{}, Findings: map[findingPlace]Label{}, judged: map[filePlace]bool{}}
	files, filesErr := tsv.Read(filepath.Join(folder, "files.tsv"), "repository", "path")
	remarks, remarksErr := tsv.Read(filepath.Join(folder, "remarks.tsv"), "repository", "path", "name", "kind", "grade", "reason")
	findings, findingsErr := tsv.Read(filepath.Join(folder, "findings.tsv"), "repository", "path", "line", "name", "rule", "useful")
	placeOf := func(row tsv.Row) namePlace {
		return namePlace{filePlace{row.Text("repository"), row.Text("path")}, row.Text("name")}
	}
	for _, row := range files {
		l.Read[placeOf(row).filePlace] = true
	}
	for _, row := range remarks {
		l.Remarks[placeOf(row)] = Remark{row.Text("kind"), row.Text("grade"), row.Text("reason"), row.Text("better")}
	}
	for _, row := range findings {
		line, err := row.Int("line")
		if err != nil {
			return nil, err
		}
		l.judged[placeOf(row).filePlace] = true
		l.Findings[findingPlace{placeOf(row), line, row.Text("rule")}] = Label{row.Text("repair"), row.Text("useful") == "yes", row.Text("suggestion")}
	}
	return l, cmp.Or(filesErr, remarksErr, findingsErr)
}

// What a whole-file reader's remark, or silence, says of a finding on the same
// name: the shares of such findings that a second reader judged useful.
const (
	usefulIfRemarked = 0.9
	usefulIfSilent   = 0.1
	indirectWeight   = 0.4
)

// target is what the labels say of one finding.
type target struct {
	useful, weight float64
	judged         bool // by a reader of this very finding
}

func (l *Labels) weigh(place findingPlace) (t target, known bool) {
	if label, judged := l.Findings[place]; judged {
		return target{check.Yes(label.Useful), 1, true}, true
	}
	if remark, remarked := l.Remarks[place.namePlace]; remarked {
		// A remark for another reason does not make this claim true.
		return target{usefulIfRemarked, indirectWeight, false}, remark.agreesWith(place.rule)
	}
	return target{usefulIfSilent, indirectWeight, false}, l.Read[place.filePlace]
}

// checksByReason lists the checks that make the same point as a reader's reason.
var checksByReason = map[string]string{
	"typo": "typo grammar", "grammar": "grammar plural", "case": "case", "opposite": "opposite", "wrong-word": "mismatch opposite unrelated contract",
	"hidden-effect": "effect contract", "result": "contract plural", "plural": "plural grammar", "boolean": "contract vague", "unit": "unit",
	"vague": "vague abbreviation leftover", "abbreviation": "abbreviation", "leftover": "leftover vague", "inconsistent": "convention mismatch",
}

func (r Remark) agreesWith(rule string) bool {
	name, _, _ := strings.Cut(rule, "/")
	return slices.Contains(strings.Fields(checksByReason[r.Reason]), name)
}
