package sshd

import "time"

// Limits bound what guests can take from a server. docs/friends.md states them.
type Limits struct {
	// Connections is the most that may be open in all.
	Connections int
	// FromAnAddress is the most connections that one address may have open. Loopback is
	// exempt, since everyone who comes through a tunnel has that address.
	FromAnAddress int
	// LoggingIn is the most connections from one address that may be logging in at once.
	// One more closes the oldest.
	LoggingIn int
	// Login is the time allowed from connecting to having a terminal. The time runs while a
	// guest checks the fingerprint or types a key's passphrase.
	Login time.Duration
	// FreeGuesses is how many wrong logins an address may make before it is slowed.
	FreeGuesses int
	// GuessPause is the time between answers to the logins of an address that is slowed.
	GuessPause time.Duration
	// Window is the largest size at which a guest is drawn.
	Window Size
	// InputRate is how much a guest may send, in bytes a second.
	InputRate int
	// Idle is how long a guest may stay with nothing typed or drawn.
	Idle time.Duration
	// Silence is how long a guest may take to answer a keep-alive, or to read what was sent.
	Silence time.Duration
}

// DefaultLimits suit one small machine.
var DefaultLimits = Limits{
	Connections:   2000,
	FromAnAddress: 100,
	LoggingIn:     16,
	Login:         120 * time.Second,
	FreeGuesses:   5,
	GuessPause:    time.Second,
	Window:        Size{Width: 250, Height: 70},
	InputRate:     4096,
	Idle:          time.Hour,
	Silence:       30 * time.Second,
}

// Size is the size of a window, in cells.
type Size struct {
	Width, Height int
}

// defaultSize stands in for the size of a window whose client states none.
var defaultSize = Size{Width: 80, Height: 24}

// clampWindow returns the size at which to draw a window of the size that a client states.
func (l Limits) clampWindow(width, height int) Size {
	if width <= 0 || height <= 0 {
		width, height = defaultSize.Width, defaultSize.Height
	}
	return Size{Width: min(width, l.Window.Width), Height: min(height, l.Window.Height)}
}
