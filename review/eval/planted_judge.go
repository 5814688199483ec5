package eval

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/feature"
	"github.com/misnomer-dev/misnomer/model/naming"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review"
)

// judge reviews each file by itself, and scores its new and rewritten declarations.
func (p *planter) judge(ctx context.Context, snapshot diffparse.Snapshot, files []*diffparse.File) (
	map[*syntax.Declaration]Score, map[*syntax.Declaration]review.Suspect, error,
) {
	var mutex sync.Mutex
	total, scores := &review.Judgement{}, map[*syntax.Declaration]Score{}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		workers.Go(func() error {
			judgement, err := p.reviewer.JudgeGroup(ctx, &diffparse.Group{Files: []*diffparse.File{file}})
			if err != nil {
				return err
			}
			raw := p.rawScores(file)
			mutex.Lock()
			defer mutex.Unlock()
			total.Add(judgement)
			maps.Copy(scores, raw)
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, nil, err
	}
	suspects := map[*syntax.Declaration]review.Suspect{}
	for _, round := range separate(files, total.Suspects) {
		if err := round.AcquitImposed(ctx, diffparse.None(snapshot)); err != nil {
			return nil, nil, err
		}
		for _, suspect := range round.Suspects {
			d := suspect.Declaration
			suspects[d], scores[d] = suspect, Score{suspect.Confidence, scores[d].LogProbability}
		}
	}
	return scores, suspects, nil
}

// separate deals the suspects into rounds that can share a search. No round
// has two versions of a file, or two namesakes that could excuse each other.
func separate(files []*diffparse.File, suspects []review.Suspect) (rounds []*review.Judgement) {
	byFile := map[*syntax.File][]review.Suspect{}
	for _, suspect := range suspects {
		byFile[suspect.Declaration.File] = append(byFile[suspect.Declaration.File], suspect)
	}
	for _, file := range files {
		for _, suspect := range byFile[file.File] {
			clashes := func(other review.Suspect) bool {
				d := other.Declaration
				return d.File != file.File && (d.File.Path == file.Path || d.Name == suspect.Declaration.Name)
			}
			at := slices.IndexFunc(rounds, func(round *review.Judgement) bool { return !slices.ContainsFunc(round.Suspects, clashes) })
			if at < 0 {
				at, rounds = len(rounds), append(rounds, &review.Judgement{})
			}
			rounds[at].Suspects = append(rounds[at].Suspects, suspect)
		}
	}
	return rounds
}

// rawScores returns the baseline's view of a file's names, before any is suspected.
func (p *planter) rawScores(file *diffparse.File) map[*syntax.Declaration]Score {
	declarations := slices.Clone(file.New)
	for _, rewrite := range file.Rewritten {
		declarations = append(declarations, rewrite.After)
	}
	scores := map[*syntax.Declaration]Score{}
	scope := feature.NewIndex().Scope(file.File, file.Neighbours)
	for _, d := range declarations {
		score := Score{Confidence: 1}
		if p.Baseline != nil {
			decoder := p.Baseline.Decoder(scope.Site(d))
			score.LogProbability = naming.Score(decoder, subtoken.Split(d.Name))[0].LogProbability
			decoder.Close()
		}
		scores[d] = score
	}
	return scores
}
