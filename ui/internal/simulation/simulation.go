// Package simulation has the computer play many games on every core, and sums them up.
package simulation

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
)

// Progress is told how many games have been played, by one goroutine at a time.
type Progress func(played int)

// Run plays so many jobs on every core, and gives each result to add, one at a
// time and in any order. A job's chance depends only on the seed and its number,
// so whole-number sums of the results are the same on any number of cores.
func Run[Result any](jobs int, seed uint64, play func(job int, rng *rand.Rand) Result, add func(Result)) {
	var (
		workers sync.WaitGroup
		adding  sync.Mutex
		taken   atomic.Int64
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
				result := play(job, rand.New(rand.NewPCG(seed, uint64(job))))
				adding.Lock()
				add(result)
				adding.Unlock()
			}
		})
	}
	workers.Wait()
}
