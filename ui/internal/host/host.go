// Package host is the contract between the program and the games in it.
package host

import (
	"math/rand/v2"

	store "arcade/ui/internal/oldstore"
)

// Host is what the program lends to every screen. It is used only on the UI's
// goroutine; commands take just the Store.
type Host struct {
	Store *store.Store
	// Rand is the one source of chance, so that a seed repeats a whole run.
	Rand *rand.Rand
	// Animate and ASCII come from the settings, unless a flag has changed them.
	Animate, ASCII bool

	// Settings is changed only through Remember.
	Settings store.Settings
	// SettingsProblem says why the stored settings could not be used, if so.
	SettingsProblem error
}

// New returns a host with the stored settings loaded.
func New(s *store.Store, seed uint64) *Host {
	h := &Host{Store: s, Rand: NewRand(seed, 0)}
	h.Settings, h.SettingsProblem = s.Settings()
	h.Animate, h.ASCII = !h.Settings.Display.NoAnimation, h.Settings.Display.ASCII
	return h
}

// Remember changes the settings, now and on disk. The change runs twice, once on
// another goroutine, so it must only assign values that it has captured.
func (h *Host) Remember(change func(*store.Settings)) {
	change(&h.Settings)
	h.Store.Remember(change)
}

// NewRand returns a source of chance. The same seed and stream give the same run.
func NewRand(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }
