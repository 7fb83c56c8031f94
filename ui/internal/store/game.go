package store

import (
	"time"

	"arcade/ui/internal/dates"
)

// Kind says which game a file holds, such as bowling.
type Kind string

// Game is a game's set-up and its log of moves.
type Game interface {
	Kind() Kind
	Finished() bool
	// Empty reports that nothing has happened yet, so that the game is not worth a file.
	Empty() bool
	// Extends reports whether this game is an earlier one of its kind with more moves, or the same.
	Extends(earlier Game) bool
	// Encode returns the game as JSON, in the format of [CurrentVersion].
	Encode() ([]byte, error)
}

// Codec reads one kind of game.
type Codec struct {
	Kind Kind
	// Decode reads a game of any version, and checks it by playing its moves through the engine.
	Decode func(Version, []byte) (Game, error)
}

// ID is a game's identity for life.
type ID string

// Entry is what a listing knows of a stored game, without its moves.
type Entry struct {
	ID   ID
	Kind Kind
	// Played is the time of the latest move. Once the game has been finished it no longer changes.
	Played   dates.When
	Saved    time.Time
	Finished bool
	// Members are those of the game's [Party], and nil if it is played at one keyboard.
	Members []Member

	source *source
	stateFiles
}

// source is where an entry comes from. The entries of one listing share it.
type source struct {
	store *Store
	scope []ID
}

// Store returns the store that the game was listed in.
func (e Entry) Store() *Store { return e.source.store }

// Scope returns the [Query.IDs] that the game was listed under. Whoever looks for related games,
// such as the rest of a series, need look no further. It is nil for the whole store.
func (e Entry) Scope() []ID { return e.source.scope }

// WithScope returns the entry with another [Entry.Scope].
func (e Entry) WithScope(ids []ID) Entry {
	e.source = &source{store: e.source.store, scope: ids}
	return e
}
