// Package simulation runs many computer-played games on all cores, with repeatable
// results, and has the statistics to summarise them.
package simulation

import (
	"math/rand/v2"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Progress is called with the number of games played so far, by one goroutine at a time.
type Progress func(played int)

// chunksPerCore is about how many chunks of jobs each core gets. A job can be too quick to be
// worth a goroutine of its own, but chunks must be small or cores would sit idle near the end.
const chunksPerCore = 200

// Run calls play for each job number from 0 to jobs-1, using all cores. It passes each result
// to add, one at a time and in any order. A job's rng depends only on the seed and the job's
// number, so whole-number sums of the results are the same on any number of cores.
func Run[Result any](jobs int, seed uint64, play func(job int, rng *rand.Rand) Result, add func(Result)) {
	cores := runtime.GOMAXPROCS(0)
	chunkSize := max(jobs/(cores*chunksPerCore), 1)

	var (
		group errgroup.Group
		addMu sync.Mutex
	)
	group.SetLimit(cores)
	for first := 0; first < jobs; first += chunkSize {
		end := min(first+chunkSize, jobs)
		group.Go(func() error {
			for job := first; job < end; job++ {
				rng := rand.New(rand.NewPCG(seed, uint64(job)))
				result := play(job, rng)
				addMu.Lock()
				add(result)
				addMu.Unlock()
			}
			return nil
		})
	}
	_ = group.Wait() // No job returns an error.
}
