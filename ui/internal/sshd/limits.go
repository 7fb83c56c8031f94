package sshd

import "time"

// Limits bound what guests can take from a server. docs/server.md states them.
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
	// ExtraCells is the most cells beyond 80×24 that all windows may have together, since a
	// guest's memory grows with their window. A guest who would pass it is drawn smaller.
	ExtraCells int
	// InputRate is how much of a guest's typing reaches the program, in bytes a second, and
	// likewise how much of their pasting. The rest is dropped.
	InputRate int
	// TrafficRate is how fast a connection is read, in bytes a second. The bytes of terminal input
	// count for little, so that a large paste is soon over.
	TrafficRate int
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
	ExtraCells:    2_000_000,
	InputRate:     4 << 10,
	TrafficRate:   16 << 10,
	Idle:          time.Hour,
	Silence:       30 * time.Second,
}
