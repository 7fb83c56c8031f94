package game

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Module is what a game gives the menu and Records. Those methods that take a
// context read the disk, and run in commands.
type Module interface {
	Info() Info
	// NewGame starts a new game.
	NewGame() kit.Screen
	// ExtraMenuItems are the room's other lines in the menu.
	ExtraMenuItems() []MenuItem
	// Resume goes on with a stored game.
	Resume(ctx context.Context, entry store.Entry) (kit.Screen, error)
	// Reopen opens a stored game that has a company, with nobody seated.
	Reopen(ctx context.Context, entry store.Entry) (table.Shared, error)
	// Join takes a seat at one of the room's tables.
	Join(at table.Shared, ticket table.Ticket) (kit.Screen, error)
	// Review shows a finished game, and then goes back.
	Review(ctx context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error)
	Summarise(store.Entry, store.Game) Summary
	// Reports sum up the room's finished games, which are given oldest first.
	Reports([]*Listed) []Report
	// Actions are those that the list of all games offers.
	Actions() []Action
}

// Info names a room.
type Info struct {
	Kind        store.Kind
	Name, About string
	// GroupNoun is what the game calls a [Summary.Group], in lower case, or "" if it has none.
	GroupNoun string
}

// MenuItem is a line of the menu.
type MenuItem struct {
	Name, About string
	// Open is given the menu, to stay in view if the disk must be read.
	Open func(from kit.Screen) kit.Screen
}

// Summary is what a room keeps of a stored game. Its words are safe to draw.
type Summary interface {
	Who() string
	// Progress says how far the game is or how it ended.
	Progress() string
	// SearchText are those that a search finds it by. They are not for drawing.
	SearchText() string
	// Group names the set of games that this one belongs to, or is "". Records can keep to one group.
	Group() string
}

// Listed is a stored game with its summary.
type Listed = store.Listed[Summary]

// Report is a tab of Records.
type Report struct {
	Title   string
	Columns []kit.Column
	// Row words one of so many Rows, for the columns as they have grown. Only those in view are asked for.
	Rows int
	Row  func(row int, columns []kit.Column) []string
	// SearchText are those that a search finds a row by.
	SearchText func(row int) string
	// Note stands under the table, and Empty in its place if there are no rows.
	Note, Empty string
	// Open, if set, shows more about a row. It runs in a command.
	Open    func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error)
	Actions []Action
}

// Action is a key of a tab that leads to a form.
type Action struct {
	Key      key.Binding
	NeedsRow bool
	// Open is given [kit.NoRow] if the tab has none.
	Open func(row int, back kit.Screen) kit.Screen
}

// Modules is every game that the program has.
type Modules []Module

// For returns the module of a kind of stored game. A store lists only kinds that have one.
func (all Modules) For(kind store.Kind) Module {
	return all[slices.IndexFunc(all, func(m Module) bool { return m.Info().Kind == kind })]
}

// Summarise has the right module sum up a stored game.
func (all Modules) Summarise(entry store.Entry, stored store.Game) Summary {
	return all.For(entry.Kind).Summarise(entry, stored)
}

// GroupNoun returns the first [Info.GroupNoun] that any game has.
func (all Modules) GroupNoun() string {
	for _, module := range all {
		if noun := module.Info().GroupNoun; noun != "" {
			return noun
		}
	}
	return ""
}
