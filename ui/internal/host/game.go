package host

import (
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

// Game is what a game gives the menu and Records.
type Game struct {
	Kind        store.Kind
	Name, About string
	// Open starts a new game.
	Open func(*Host) kit.Screen
	// Resume goes on with a stored game.
	Resume func(*Host, *store.Slot, store.Game) kit.Screen
	// Review shows a finished game, and then goes back.
	Review func(h *Host, entry store.Entry, back kit.Screen) kit.Screen
	// Describe and Report run in commands, off the UI's goroutine.
	Describe func(store.Game) Summary
	// Report sums up this kind's finished games, which are given oldest first.
	Report func([]store.Entry) Report
}

// Summary is a stored game in a few words, safe to draw.
type Summary struct {
	Who string
	// Progress says how far the game is or how it ended.
	Progress string
}

// Report is a tab of Records.
type Report struct {
	Title   string
	Columns []kit.Column
	Rows    [][]string
	// Note stands under the table, and Empty in its place if there are no rows.
	Note, Empty string
	// Open, if set, shows more about a row.
	Open func(h *Host, row int, back kit.Screen) kit.Screen
}
