package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// BattleshipKind names Battleship's files.
const BattleshipKind Kind = "battleship"

// Rules is the stored form of a [battleship.Rules], and converts to it.
type Rules struct {
	Salvo      bool `json:"salvo"`
	ShootAgain bool `json:"shoot_again"`
	NoTouch    bool `json:"no_touch"`
}

// BattleSetup is what is chosen before the ships are placed.
type BattleSetup struct {
	// Level means nothing in a game of two players.
	Level      ai.Level `json:"level"`
	TwoPlayers bool     `json:"two_players"`
	Rules      Rules    `json:"rules"`
}

// Battle is a stored game of Battleship.
type Battle struct {
	BattleSetup
	// Assisted is set once the odds were shown or a turn was taken back.
	Assisted bool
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
	BattleSetup
	Assisted bool                `json:"assisted"`
	Seed     uint64              `json:"seed,string"`
	Fleets   [2]battleship.Fleet `json:"fleets"`
	Started  bool                `json:"started"`
	// Shots holds both sides' in the order fired. The rules say whose each is.
	Shots []battleship.Cell `json:"shots,omitempty"`
}

func (b Battle) encode(into *gameFile) {
	file := &battleFile{BattleSetup: b.BattleSetup, Assisted: b.Assisted, Seed: b.Seed, Fleets: b.Fleets, Started: b.Game != nil}
	into.Battleship = file
	if b.Game == nil {
		return
	}
	for _, turn := range b.Game.Turns() {
		for _, shot := range turn.Shots {
			file.Shots = append(file.Shots, shot.Cell)
		}
	}
}

func (f *battleFile) replay() (_ Game, err error) {
	b, rules := Battle{BattleSetup: f.BattleSetup, Assisted: f.Assisted, Seed: f.Seed}, battleship.Rules(f.Rules)
	for side, fleet := range f.Fleets {
		for _, p := range fleet {
			if b.Fleets[side], err = b.Fleets[side].With(p, rules); err != nil {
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
	if b.Game, err = battleship.NewGame(rules, b.Fleets[0], b.Fleets[1]); err != nil {
		return nil, err
	}
	for fired := 0; fired < len(f.Shots); {
		volley := f.Shots[fired:min(fired+max(b.Game.Volley(), 1), len(f.Shots))]
		if _, err := b.Game.Fire(volley...); err != nil {
			return nil, fmt.Errorf("shot %d: %w", fired+1, err)
		}
		fired += len(volley)
	}
	return b, nil
}

// PlayerFleets returns the fleets that the player laid out in the latest
// finished games against the computer, oldest first. It reads no more files than
// it needs, since names are in order of time.
func (s *Store) PlayerFleets(most int) []battleship.Fleet {
	ids, _ := s.ids(historyFolder) // Unusable files are named in Records.
	var fleets []battleship.Fleet
	for _, id := range slices.Backward(ids) {
		if len(fleets) == most {
			break
		}
		if !strings.HasPrefix(string(id), string(BattleshipKind)) {
			continue
		}
		entry, _ := s.readGame(historyFolder, id)
		if b, ok := entry.Game.(Battle); ok && !b.TwoPlayers {
			fleets = append(fleets, b.Fleets[battleship.First])
		}
	}
	slices.Reverse(fleets)
	return fleets
}
