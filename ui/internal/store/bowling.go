package store

import (
	"fmt"

	"arcade/bowling"
)

// BowlingKind names bowling's files.
const BowlingKind Kind = "bowling"

// Bowling is a stored game of bowling.
type Bowling struct {
	Session *bowling.Session
}

// Kind implements Game.
func (Bowling) Kind() Kind { return BowlingKind }

// Finished implements Game.
func (b Bowling) Finished() bool { return b.Session.Complete() }

func (b Bowling) blank() bool {
	played, undone := b.Session.Log()
	return len(played)+len(undone) == 0
}

// Player is the stored form of a [bowling.Player], and converts to it.
type Player struct {
	Name string `json:"name"`
}

type bowlingFile struct {
	Players []Player   `json:"players"`
	Moves   []moveFile `json:"moves"`
	Undone  []moveFile `json:"undone,omitempty"`
}

func (b Bowling) encode(into *gameFile) {
	played, undone := b.Session.Log()
	into.Bowling = &bowlingFile{Moves: encodeMoves(played), Undone: encodeMoves(undone)}
	for _, player := range b.Session.Setup().Players {
		into.Bowling.Players = append(into.Bowling.Players, Player(player))
	}
}

func (f *bowlingFile) replay() (Game, error) {
	var setup bowling.Setup
	for _, player := range f.Players {
		setup.Players = append(setup.Players, bowling.Player(player))
	}
	var log []bowling.Move
	for i, stored := range append(f.Moves, f.Undone...) {
		move, err := stored.decode()
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		log = append(log, move)
	}
	session, err := bowling.Replay(setup, log[:len(f.Moves)], log[len(f.Moves):])
	return Bowling{Session: session}, err
}

// Sessions returns the games of bowling among some entries.
func Sessions(entries []Entry) []*bowling.Session {
	var sessions []*bowling.Session
	for _, entry := range entries {
		if stored, ok := entry.Game.(Bowling); ok {
			sessions = append(sessions, stored.Session)
		}
	}
	return sessions
}
