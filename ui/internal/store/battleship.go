package store

import (
	"errors"
	"fmt"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// BattleshipKind names Battleship's files.
const BattleshipKind Kind = "battleship"

// Battle is a stored game of Battleship.
type Battle struct {
	Level ai.Level
	// Seed decides the computer's moves to come. Those made are in the log.
	Seed uint64
	// Fleets holds the ships placed so far.
	Fleets [2]battleship.Fleet
	// Game is nil until the battle starts.
	Game *battleship.Game
}

// Kind implements Game.
func (Battle) Kind() Kind { return BattleshipKind }

// Finished implements Game.
func (b Battle) Finished() bool {
	if b.Game == nil {
		return false
	}
	_, over := b.Game.Winner()
	return over
}

func (b Battle) blank() bool { return len(b.Fleets[battleship.First]) == 0 }

type battleFile struct {
	Level   ai.Level            `json:"level"`
	Seed    uint64              `json:"seed,string"`
	Fleets  [2]battleship.Fleet `json:"fleets"`
	Started bool                `json:"started"`
	Shots   []battleship.Cell   `json:"shots"`
}

func (b Battle) encode(into *gameFile) {
	into.Battleship = &battleFile{Level: b.Level, Seed: b.Seed, Fleets: b.Fleets, Started: b.Game != nil, Shots: []battleship.Cell{}}
	if b.Game == nil {
		return
	}
	for _, turn := range b.Game.Turns() {
		for _, shot := range turn.Shots {
			into.Battleship.Shots = append(into.Battleship.Shots, shot.Cell)
		}
	}
}

func (f *battleFile) replay() (_ Game, err error) {
	b := Battle{Level: f.Level, Seed: f.Seed}
	for side, fleet := range f.Fleets {
		for _, p := range fleet {
			if b.Fleets[side], err = b.Fleets[side].With(p); err != nil {
				return nil, err
			}
		}
	}
	if !f.Started {
		if len(f.Shots) > 0 {
			return nil, errors.New("shots before the start")
		}
		return b, nil
	}
	if b.Game, err = battleship.NewGame(b.Fleets[0], b.Fleets[1]); err != nil {
		return nil, err
	}
	for i, cell := range f.Shots {
		if _, err := b.Game.Fire(cell); err != nil {
			return nil, fmt.Errorf("shot %d: %w", i+1, err)
		}
	}
	return b, nil
}
