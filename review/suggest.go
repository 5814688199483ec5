package review

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/review/finding"
)

const maxSuggestions = 5

// Suggest ranks names for the declarations of the kinds at some places.
func (r *Reviewer) Suggest(ctx context.Context, snapshot diffparse.Snapshot, places []Place, kinds []syntax.Kind) (*finding.Advice, error) {
	var mutex sync.Mutex
	declarations := []finding.Declaration{}
	skipped, err := VisitSites(ctx, snapshot, places, kinds, func(site *feature.Site) error {
		m, err := r.Models()
		if err != nil {
			return err
		}
		declaration := suggestFor(site, m.Naming.Network)
		mutex.Lock()
		defer mutex.Unlock()
		declarations = append(declarations, declaration)
		return nil
	})
	slices.SortFunc(declarations, func(a, b finding.Declaration) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return &finding.Advice{Declarations: declarations, Skipped: skipped}, err
}

func suggestFor(site *feature.Site, network naming.Network) finding.Declaration {
	decoder := network.Decoder(site)
	defer decoder.Close()
	suggestions := []finding.Suggestion{}
	for _, s := range naming.Suggest(decoder, site, maxSuggestions) {
		suggestions = append(suggestions, finding.Suggestion{Name: strings.Clone(s.Name), Probability: roundShare(s.Probability)})
	}
	// The clones let go of the file's source.
	d := site.Declaration
	return finding.Declaration{
		Path: d.File.Path, Line: d.Line, Column: d.Column, Kind: d.Kind.String(),
		Name: strings.Clone(d.Name), Container: strings.Clone(d.Container),
		Exempt: string(cmp.Or(d.Exempt, d.File.Exempt)), Stub: d.Stub, Suggestions: suggestions,
	}
}
