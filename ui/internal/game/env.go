// Package game is the contract between the program and the games in it. A game implements
// [Module], and is given an [Env].
package game

import (
	tea "charm.land/bubbletea/v2"

	"context"
	"time"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
)

// Env is what the program gives every screen. Only the UI's goroutine uses Display and
// ExitMessage. The other fields never change, and commands may use them too.
type Env struct {
	Display
	// ExitMessage is left on the terminal when the program ends. It is no user's text.
	ExitMessage string

	// Zone is the player's, for showing times.
	Zone *time.Location
	// SheetsDir is where pages to print are written. It is "" for a guest, who could not open them.
	SheetsDir string
	// Key names the player on a server, if they have one.
	Key string
	// Lag returns the latest round trip to the player's terminal, and has the next one measured.
	Lag func() time.Duration
	// Generation changes whenever the player's stored games do.
	Generation func() int64
	// Invite leads from a set-up screen to a table for friends. If none can be opened, the set-up
	// is sent [kit.OpenFailed].
	Invite func(from kit.Screen, plan friends.HostPlan) kit.Screen

	ctx context.Context
}

// NewEnv returns the environment of a program that runs until ctx ends.
func NewEnv(ctx context.Context, zone *time.Location) *Env {
	return &Env{Zone: zone, Lag: func() time.Duration { return 0 }, ctx: ctx}
}

// Context ends with the program, and so stops any work that a screen has begun.
func (e *Env) Context() context.Context { return e.ctx }

// Refresh has a loader read, unless the stored games are as they were when it last did.
func (e *Env) Refresh(loader *kit.Loader, read kit.Reading) tea.Cmd {
	return loader.Refresh(e.ctx, e.Generation(), read)
}
