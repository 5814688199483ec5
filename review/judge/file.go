package judge

import (
	"fmt"
	"sync"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/boost"
	"github.com/misnomer-dev/misnomer/model/weights"
	"github.com/misnomer-dev/misnomer/review/check"
)

// Kind marks a judge's file.
var Kind = archive.Kind{Name: "judge", Version: 2}

// Embedded returns the judge that is built into the program.
var Embedded = sync.OnceValues(func() (*Judge, error) {
	file, err := archive.OpenTrusted(weights.Judge, Kind)
	if err != nil {
		return nil, fmt.Errorf("the embedded judge: %w", err)
	}
	return read(file)
})

// Load reads and verifies a judge's file. An empty path means the embedded judge.
func Load(path string) (*Judge, error) {
	if path == "" {
		return Embedded()
	}
	file, err := archive.ReadFile(path, Kind)
	if err != nil {
		return nil, err
	}
	return read(file)
}

func (j *Judge) stages() map[string]*stage {
	return map[string]*stage{"quick": &j.quick, "full": &j.full}
}

func read(file *archive.Archive) (*Judge, error) {
	j := &Judge{Learned: check.LoadLearned(file)}
	file.JSON("record", &j.record)
	j.index()
	for name, s := range j.stages() {
		s.linear, s.forest = archive.ViewN[float32](file, name+"/linear", j.linearWidth()), boost.Load(file, name)
		if s.forest.Width() != len(j.record.Columns)+len(j.record.Rules) {
			file.Reject(name, "the trees were fitted to other features")
		}
	}
	return j, file.Err()
}

// WriteFile replaces the file at path in one step.
func (j *Judge) WriteFile(path string) error {
	w := archive.NewWriter(Kind)
	w.JSON("record", j.record)
	j.Save(w)
	for name, s := range j.stages() {
		archive.Put(w, name+"/linear", s.linear)
		s.forest.Save(w, name)
	}
	return w.WriteFile(path)
}
