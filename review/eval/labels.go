package eval

import (
	"cmp"
	"path/filepath"

	"github.com/misnomer-dev/misnomer/model/tsv"
)

// Labels is what readers said of the names in some projects.
type Labels struct {
	Read     map[filePlace]bool // the files that were read whole
	Remarks  map[namePlace]Remark
	Findings map[findingPlace]Label
	judged   map[namePlace]bool // the names of the labelled findings, and their files under the name ""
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
	l := &Labels{Read: map[filePlace]bool{}, Remarks: map[namePlace]Remark{}, Findings: map[findingPlace]Label{}, judged: map[namePlace]bool{}}
	files, filesErr := tsv.Read(filepath.Join(folder, "files.tsv"), "repository", "path")
	remarksErr := l.readRemarks(filepath.Join(folder, "remarks.tsv"))
	findings, findingsErr := tsv.Read(filepath.Join(folder, "findings.tsv"), "repository", "path", "line", "name", "rule", "useful")
	for _, row := range files {
		l.Read[placeOf(row).filePlace] = true
	}
	for _, row := range findings {
		line, err := row.Int("line")
		if err != nil {
			return nil, err
		}
		l.judged[placeOf(row)], l.judged[namePlace{filePlace: placeOf(row).filePlace}] = true, true
		l.Findings[findingPlace{placeOf(row), line, row.Text("rule")}] = Label{row.Text("repair"), row.Text("useful") == "yes", row.Text("suggestion")}
	}
	return l, cmp.Or(filesErr, remarksErr, findingsErr)
}

func (l *Labels) readRemarks(path string) error {
	rows, err := tsv.Read(path, "repository", "path", "name", "kind", "grade", "reason")
	for _, row := range rows {
		l.Remarks[placeOf(row)] = Remark{row.Text("kind"), row.Text("grade"), row.Text("reason"), row.Text("better")}
	}
	return err
}

func placeOf(row tsv.Row) namePlace {
	return namePlace{filePlace{row.Text("repository"), row.Text("path")}, row.Text("name")}
}
