package store

import (
	"time"

	"arcade/ui/internal/dates"
)

// Kind says which game a file holds.
type Kind string

// Game is a game's set-up and log of moves.
type Game interface {
	Kind() Kind
	Finished() bool
	// Empty reports that nothing has happened yet, and so nothing is worth a file.
	Empty() bool
	// Extends reports whether this is an earlier game of its kind with more moves, or the same.
	Extends(earlier Game) bool
	// Encode returns the game as JSON of [Version2].
	Encode() ([]byte, error)
}

// Codec reads one kind of game.
type Codec struct {
	Kind Kind
	// Decode checks a game whole, by playing its moves through the engine.
	Decode func(Version, []byte) (Game, error)
}

// ID is a game's identity for life.
type ID string

// Entry is what is known of a stored game without its moves.
type Entry struct {
	ID   ID
	Kind Kind
	// Played follows the moves until the game is first finished, and then stays.
	Played   dates.When
	Saved    time.Time
	Finished bool
	// Party is set on a game that is played from several keyboards.
	Party []Member

	store *Store
	// file holds the game, and copies the same or older states of it. They are
	// relative to the data folder.
	file   string
	copies []string
	digest digest
}

// Store returns the one that the game was listed in.
func (e Entry) Store() *Store { return e.store }
