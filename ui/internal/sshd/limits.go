package sshd

import "time"

// Limits bound what guests can take. docs/friends.md states them.
type Limits struct {
	// Connections is in all. Loopback has no limit of its own, since a tunnel puts everyone there.
	Connections, FromAnAddress int
	// LoggingIn is how many from one address may be at once. A newer one pushes out the oldest.
	LoggingIn int
	// Login is the time from connecting to having a terminal.
	Login time.Duration
	// After FreeGuesses wrong logins, those from an address are answered one to each GuessPause.
	FreeGuesses int
	GuessPause  time.Duration
	Window      Size
	// InputRate is in bytes a second.
	InputRate int
	// Idle is the time in which nothing is typed or drawn.
	Idle time.Duration
	// Silence is how long a guest may take to answer, or to read what was sent.
	Silence time.Duration
}

// DefaultLimits suit one small machine.
var DefaultLimits = Limits{
	Connections: 2000, FromAnAddress: 100, LoggingIn: 16, Login: 30 * time.Second, FreeGuesses: 5, GuessPause: time.Second,
	Window: Size{250, 70}, InputRate: 4096, Idle: time.Hour, Silence: 30 * time.Second,
}

// Size is a window's, in cells.
type Size struct {
	Width, Height int
}

// clampWindow takes a window that has no size for the usual one.
func (l Limits) clampWindow(width, height int) Size {
	if width <= 0 || height <= 0 {
		width, height = 80, 24
	}
	return Size{min(width, l.Window.Width), min(height, l.Window.Height)}
}
