package game

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Module is what a game gives the menu and Records. The methods that take a context read the disk,
// and run in commands.
type Module interface {
	Info() Info
	// MenuItems returns the game's lines in the menu. The first is the game itself.
	// The others come after every game's first line.
	MenuItems() []MenuItem

	// Open opens the table of a stored game, with nobody seated. If friends can play the game, the
	// table is a [friends.Table] too.
	Open(ctx context.Context, entry store.Entry) (table.Any, error)
	// Play shows a game from a seat at one of the module's tables. The party may be nil.
	Play(seat table.AnySeat, party Party) kit.Screen
	// Review shows a finished game, and then goes back.
	Review(ctx context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error)

	// Preview returns a picture of a stored game as it stands, which gives nothing away.
	Preview(ctx context.Context, entry store.Entry) (func(kit.Frame) kit.Block, error)
	Summarise(store.Entry, store.Game) Summary
	// ReadRecords is given the module's finished games, each once and oldest first, and may complete
	// their summaries. It reads whatever else the module's reports need, and so runs in a command.
	ReadRecords(all []*Listed) Records
	// Shortcuts returns the keys that lead from the menu to a tab of Records, which each one's help names.
	// One that is disabled works, but is not shown. It runs in a command.
	Shortcuts() []key.Binding
	// Actions are those that the list of all games offers.
	Actions() []Action
}

// Records is what a module adds to the Records screen.
type Records struct {
	// Reports sum up the games that a selection has chosen, which are given oldest first.
	Reports func(chosen []*Listed, by Selection) []Report
	// Problems name the files that could not be read.
	Problems []error

	// The rest is for the first page: the stars in one of the rivals' games, the player's bests as
	// labels and figures that are safe to draw, and perhaps a calendar.
	Game     rivals.Game
	Progress rivals.Progress
	Bests    [][]string
	Calendar func(*kit.Theme) kit.Block
}

// Selection narrows Records to some games. The zero value chooses all.
type Selection struct {
	// Group is a [Summary.Group], or "" for any.
	Group string
	Days  dates.Span
}

// HasGroup reports whether the selection allows a group.
func (s Selection) HasGroup(name string) bool {
	return s.Group == "" || strings.EqualFold(strings.TrimSpace(name), s.Group)
}

// Info names a game.
type Info struct {
	Kind store.Kind
	Name string
	// GroupNoun is what the game calls a [Summary.Group], in lower case, or "" if it has none.
	GroupNoun string
}

// MenuItem is a line of the menu.
type MenuItem struct {
	Name, About string
	// Open is given the menu, which can then stay in view while the disk is read.
	Open func(from kit.Screen) kit.Screen
	// Picture draws a still picture that fills the frame, in any look and at any size.
	Picture func(kit.Frame) kit.Block
	// Status, if set, returns a few words to show under the name, and whether they may be wrong tomorrow.
	// It runs in a command, and may read the disk.
	Status func(context.Context) (words string, isForToday bool)
	// SetUpWithFriend is nil unless friends can play this. It returns a set-up that is ready to invite
	// them, and must not listen for them yet.
	SetUpWithFriend func() kit.Screen
}

// Summary is what the lists keep of a stored game.
type Summary interface {
	// Game is what the menu calls this kind of game.
	Game() string
	// Who names the players. It is safe to draw.
	Who() string
	// Progress says how far the game is, or how it ended. It is safe to draw.
	Progress() string
	// SearchText has the words that a search finds the game by. It is not for drawing.
	SearchText() string
	// Group names the set of games that this one belongs to, or is "". Records can keep to one group.
	Group() string
	// Set is the same for games that Records shows, and deletes, as one. It is "" for a game on its own.
	Set() string
}

// Listed is a stored game with its summary.
type Listed = store.Listed[Summary]

// Modules is every game that the program has.
type Modules []Module

// For returns the module of a kind of stored game. A store lists only kinds that have one.
func (all Modules) For(kind store.Kind) Module {
	return all[slices.IndexFunc(all, func(m Module) bool { return m.Info().Kind == kind })]
}

// Open has the right module open a stored game.
func (all Modules) Open(ctx context.Context, entry store.Entry) (table.Any, error) {
	return all.For(entry.Kind).Open(ctx, entry)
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
