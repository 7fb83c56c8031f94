// Package game is the contract between the program and the games in it.
package game

import (
	"context"
	"time"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Host is what the program lends to every screen. Its fields are used only on the
// UI's goroutine.
type Host struct {
	// Zone is the player's, for showing times.
	Zone *time.Location
	// Animate and ASCII come from the settings, unless a flag has changed them.
	Animate, ASCII bool

	// Key names the player on a server, if they have one.
	Key string
	// Lag returns the round trip to the player's terminal, and has the next measured.
	Lag func() time.Duration
	// Edition changes whenever the player's stored games do. It is safe on any goroutine.
	Edition func() int64
	// Invite leads from a set-up to a table for friends. If none can be opened, the set-up
	// is sent [NotOpened].
	Invite func(from kit.Screen, plan table.Plan) kit.Screen
	// Farewell is left on the terminal when the program ends. It is no user's text.
	Farewell string

	ctx context.Context
}

// New returns a host for a program that runs until ctx ends.
func New(ctx context.Context, zone *time.Location) *Host {
	return &Host{Zone: zone, Lag: func() time.Duration { return 0 }, ctx: ctx}
}

// Context ends with the program, and so stops any work that a screen has begun.
func (h *Host) Context() context.Context { return h.ctx }

// PlacesIn returns the player's in a stored game. It is safe on any goroutine.
func (h *Host) PlacesIn(entry store.Entry) table.Places {
	for _, m := range entry.Company {
		if m.Key == h.Key { // A host on their own machine has no key, and is first.
			return table.Places(m.Places)
		}
	}
	return table.Everyone
}
