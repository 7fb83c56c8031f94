// Package trial has the computer play many games on every core, and sums them up.
package trial

import (
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
)

// Progress is told how many games have been played, by one goroutine at a time.
type Progress func(played int)

// spread plays so many jobs on every core, and gives each result to add, one at a
// time and in any order. A job's chance depends only on the seed and its number,
// so whole-number sums of the results are the same on any number of cores.
func spread[Result any](jobs int, seed uint64, play func(job int, rng *rand.Rand) Result, add func(Result)) {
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

// sample sums up whole numbers.
type sample struct {
	n, sum, squares int64
}

func (s *sample) add(value int) {
	s.n, s.sum, s.squares = s.n+1, s.sum+int64(value), s.squares+int64(value*value)
}

func (s sample) mean() float64 { return float64(s.sum) / float64(s.n) }

// standardError is that of the mean, and 0 for a single value.
func (s sample) standardError() float64 {
	if s.n < 2 {
		return 0
	}
	variance := (float64(s.squares) - s.mean()*float64(s.sum)) / float64(s.n-1)
	return math.Sqrt(max(variance, 0) / float64(s.n))
}
