package accuracy

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/model/corpus"
	"github.com/misnomer-dev/misnomer/model/feature"
)

// lot is a random number that depends only on the seed and the key, so that a
// choice made by it does not depend on the order of reading.
func lot(seed uint64, key string) uint64 {
	digest := sha256.Sum256(fmt.Append(nil, seed, " ", key))
	return binary.LittleEndian.Uint64(digest[:])
}

// visitSites calls visit, from several goroutines, with the sample of a
// project's predictable names.
func (c Comparison) visitSites(ctx context.Context, project corpus.Project, visit func(*feature.Site)) error {
	chosen := sample{size: c.Sample, seed: c.Seed}
	err := project.Groups(ctx, diffparse.Options{SkipTests: true}, func(group *diffparse.Group) error {
		for site := range corpus.Sites(group, c.Kinds) {
			if c.Sample > 0 {
				chosen.offer(site, group.Sequence)
			} else {
				visit(site)
			}
		}
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	return chosen.visit(ctx, visit)
}

// sample keeps the sites with the lowest lots.
type sample struct {
	size int
	seed uint64

	mutex   sync.Mutex
	entries []sampled
}

type sampled struct {
	site  *feature.Site
	group int
	lot   uint64
}

func (s *sample) offer(site *feature.Site, group int) {
	entry := sampled{site, group, lot(s.seed, fmt.Sprint(site.File.Path, ":", site.Declaration.NameToken))}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.entries = append(s.entries, entry); len(s.entries)/2 > s.size {
		s.trim()
	}
}

func (s *sample) trim() {
	slices.SortFunc(s.entries, func(a, b sampled) int { return cmp.Compare(a.lot, b.lot) })
	s.entries = slices.Delete(s.entries, min(s.size, len(s.entries)), len(s.entries))
}

// visit keeps each group on one goroutine, since its sites share an index.
func (s *sample) visit(ctx context.Context, visit func(*feature.Site)) error {
	s.trim()
	groups := map[int][]*feature.Site{}
	for _, entry := range s.entries {
		groups[entry.group] = append(groups[entry.group], entry.site)
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, sites := range groups {
		workers.Go(func() error {
			for _, site := range sites {
				if err := ctx.Err(); err != nil {
					return err
				}
				visit(site)
			}
			return nil
		})
	}
	return workers.Wait()
}
