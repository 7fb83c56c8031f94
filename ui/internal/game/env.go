// Package game is the contract between the program and the games in it.
package game

import (
	"context"
	"time"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Env is what the program lends to every screen. Its fields are used only on the
// UI's goroutine.
type Env struct {
	// Zone is the player's, for showing times.
	Zone *time.Location
	Display

	// Key names the player on a server, if they have one.
	Key string
	// Lag returns the round trip to the player's terminal, and has the next measured.
	Lag func() time.Duration
	// Generation changes whenever the player's stored games do. It is safe on any goroutine.
	Generation func() int64
	// Invite leads from a set-up to a table for friends. If none can be opened, the set-up
	// is sent [OpenFailed].
	Invite func(from kit.Screen, plan table.HostPlan) kit.Screen
	// ExitMessage is left on the terminal when the program ends. It is no user's text.
	ExitMessage string

	ctx context.Context
}

// NewEnv returns a host for a program that runs until ctx ends.
func NewEnv(ctx context.Context, zone *time.Location) *Env {
	return &Env{Zone: zone, Lag: func() time.Duration { return 0 }, ctx: ctx}
}

// Context ends with the program, and so stops any work that a screen has begun.
func (h *Env) Context() context.Context { return h.ctx }

// PlacesIn returns the player's in a stored game. It is safe on any goroutine.
func (h *Env) PlacesIn(entry store.Entry) table.Places {
	for _, m := range entry.Party {
		if m.Key == h.Key { // A host on their own machine has no key, and is first.
			return table.Places(m.Places)
		}
	}
	return table.Everyone
}
