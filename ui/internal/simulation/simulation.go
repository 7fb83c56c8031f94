// Package simulation runs many computer-played games on all cores, with repeatable
// results, and has the statistics to summarise them.
package simulation

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
)

// Progress is called with the number of games played so far, by one goroutine at a time.
type Progress func(played int)

// Plan is a number of games, which are played in series. The last series may be short.
type Plan struct {
	Games, GamesPerSeries int
	Seed                  uint64
	Progress              Progress
}

// Run plays a plan's series on all cores. play fills in the games of one series. add is given each
// game and its index in its series, one game at a time and with the series in any order. A series's
// rng depends only on the seed and the series's number, so whole-number sums of the results are the
// same on any number of cores.
func Run[Game any](plan Plan, play func(series []Game, rng *rand.Rand), add func(index int, game Game)) {
	var (
		workers sync.WaitGroup
		started atomic.Int64
		addMu   sync.Mutex
		played  int
	)
	work := func() {
		for {
			number := started.Add(1) - 1
			gamesLeft := plan.Games - int(number)*plan.GamesPerSeries
			if gamesLeft <= 0 {
				return
			}
			series := make([]Game, min(plan.GamesPerSeries, gamesLeft))
			play(series, rand.New(rand.NewPCG(plan.Seed, uint64(number))))

			addMu.Lock()
			for i, game := range series {
				add(i, game)
			}
			played += len(series)
			plan.Progress(played)
			addMu.Unlock()
		}
	}
	for range runtime.GOMAXPROCS(0) {
		workers.Go(work)
	}
	workers.Wait()
}
