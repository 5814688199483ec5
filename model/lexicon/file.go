package lexicon

import "github.com/misnomer-dev/misnomer/model/archive"

// Save adds the lexicon's sections to a model file.
func (l *Lexicon) Save(w *archive.Writer) {
	if l == nil {
		return
	}
	archive.Put(w, "lexicon/projects", []uint32{uint32(l.projects)})
	w.Table("lexicon/words", l.words)
	archive.Put(w, "lexicon/usage", l.usage)
	archive.Put(w, "lexicon/pair-starts", l.pairStarts)
	archive.Put(w, "lexicon/followers", l.followers)
	archive.Put(w, "lexicon/pair-counts", l.pairCounts)
}

// Load reads a lexicon in place. It returns nil if the file holds none, or if
// it is damaged, which a.Err then reports.
func Load(a *archive.Archive) *Lexicon {
	if !a.Has("lexicon/projects") {
		return nil
	}
	projects := archive.ViewN[uint32](a, "lexicon/projects", 1)
	l := &Lexicon{
		words:     a.Table("lexicon/words"),
		followers: archive.View[uint16](a, "lexicon/followers"),
	}
	l.usage = archive.ViewN[uint8](a, "lexicon/usage", l.words.Len()*usageColumns)
	l.pairStarts = archive.ViewN[uint32](a, "lexicon/pair-starts", l.words.Len()+1)
	l.pairCounts = archive.ViewN[uint8](a, "lexicon/pair-counts", len(l.followers))
	if a.Err() != nil {
		return nil
	}
	l.projects = int(projects[0])
	return l
}
