package check

import (
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/subtoken"
)

// oddities says how carefully a file was named. Where other names are off, one
// more is likelier to be a slip than a choice.
type oddities struct {
	names, words                                int
	misspelt, joined, numbered, unstyled, pairs int
	unknownPairs, functions, documented         int
	commentBytes                                int
}

func (s *Subject) oddities() *oddities {
	v := s.own()
	if v.oddities != nil {
		return v.oddities
	}
	o, seen := &oddities{}, map[string]bool{}
	for _, d := range s.File.Names() {
		if d.Exempt == "" && !seen[d.Name] && len(d.Name) <= maxTextBytes {
			seen[d.Name] = true
			o.add(s.Knowledge, d)
		}
	}
	for _, token := range s.File.Tokens {
		if token.Class == syntax.Comment {
			o.commentBytes += int(token.End - token.Start)
		}
	}
	v.oddities = o
	return o
}

func (o *oddities) add(k *Knowledge, d *syntax.Declaration) {
	count := func(counter *int, fact bool) { *counter += int(Yes(fact)) }
	isSure := func(topic lexicon.Topic, key string) bool { return k.Ratings.Of(topic, key).IsLikely() }
	words := subtoken.Split(d.Name)
	o.names, o.words = o.names+1, o.words+len(words)
	count(&o.unstyled, !hasStyle(d))
	count(&o.functions, d.Kind.IsCallable())
	count(&o.documented, d.Kind.IsCallable() && !d.Doc.Empty())
	for i, word := range words {
		count(&o.misspelt, isSure(lexicon.Misspelt, word) || isSure(lexicon.WrongForm, word))
		count(&o.joined, isSure(lexicon.Joined, word))
		if subtoken.IsNumber(word) {
			o.numbered++
		} else if i > 0 {
			o.pairs++
			count(&o.unknownPairs, k.Lexicon.Pair(words[i-1], word) == 0)
		}
	}
}

func (s *Subject) addFileTraits(f Features) {
	o, first := s.oddities(), strings.ToLower(s.File.Text(0)[:min(len(s.File.Text(0)), maxTextBytes)])
	f["misspelt in file"], f["joined in file"] = logCount(o.misspelt), 5*share(o.joined, o.names)
	f["unstyled in file"], f["unknown pairs in file"] = 3*share(o.unstyled, o.names), 3*share(o.unknownPairs, o.pairs)
	f["words per name"], f["documented share"] = float64(o.words)/float64(o.names+1), share(o.documented, o.functions)
	f["comment share"], f["damaged"] = 3*share(o.commentBytes, len(s.File.Source)), Yes(s.File.Damaged)
	f["licensed"] = Yes(strings.Contains(first, "copyright") || strings.Contains(first, "license"))
}
