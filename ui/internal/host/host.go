// Package host holds what the program lends to every game.
package host

import "math/rand/v2"

// Host is shared by all screens, and used only on the UI's goroutine.
type Host struct {
	// Rand is the one source of chance, so that a seed repeats a whole run.
	Rand    *rand.Rand
	Animate bool
}

// NewRand returns a source of chance. The same seed and stream give the same run.
func NewRand(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }
