package table

import (
	"math/rand/v2"
	"sync"
)

// NewSharedRand returns a random source that is safe for many tables to share, so that one seed
// repeats a whole run.
func NewSharedRand(seed uint64) *rand.Rand {
	return rand.New(&lockedSource{source: rand.NewPCG(seed, 0)})
}

type lockedSource struct {
	mu     sync.Mutex
	source rand.Source
}

func (l *lockedSource) Uint64() uint64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.source.Uint64()
}
