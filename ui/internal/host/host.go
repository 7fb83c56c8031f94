// Package host is the contract between the program and the games in it.
package host

import (
	"context"
	"time"
)

// Host is what the program lends to every screen. Its fields are used only on the
// UI's goroutine.
type Host struct {
	// Zone is the player's, for showing times.
	Zone *time.Location
	// Animate and ASCII come from the settings, unless a flag has changed them.
	Animate, ASCII bool

	ctx context.Context
}

// New returns a host for a program that runs until ctx ends.
func New(ctx context.Context, zone *time.Location) *Host { return &Host{Zone: zone, ctx: ctx} }

// Context ends with the program, and so stops any work that a screen has begun.
func (h *Host) Context() context.Context { return h.ctx }
