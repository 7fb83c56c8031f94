package match

import (
	"errors"
	"slices"

	"arcade/battleship"
	"arcade/battleship/solitaire"
	"arcade/ui/internal/store"
)

// record is the stored state of a game of Battleship. It implements [store.Game].
type record struct {
	Setup
	// Assisted is set once the player has seen the odds or taken a turn back, and on a second
	// try at a daily sea.
	Assisted bool `json:"assisted"`
	// Seed decides the computer's future shots. The shots already fired are stored in recordFile.Shots.
	Seed uint64 `json:"seed,string"`
	// Fleets holds each side's ships placed so far.
	Fleets [2]battleship.Fleet `json:"fleets"`
	// Ready says which sides have finished placing.
	Ready [2]bool `json:"ready"`
	// Resigned is the side that gave up, or nil. Against a friend, a side can give up before the first shot.
	Resigned *battleship.Side `json:"resigned,omitzero"`
	// Names are the names in a game of two players. Against a friend, the host's name comes first.
	Names [2]string `json:"names,omitzero"`
	// Swapped is set if the second of Names fires first.
	Swapped bool `json:"swapped,omitzero"`
	// StandIn is set once the computer plays for a friend who has gone.
	StandIn bool `json:"stand_in,omitzero"`
	// Grade is added once the game is over.
	Grade Grade `json:"grade,omitzero"`

	// Given holds the cells that a sea's clues give. Those with a ship are also its first shots.
	Given []battleship.Cell `json:"given,omitzero"`
	// Pencilled holds the cells of a sea that the player has marked as water.
	Pencilled []battleship.Cell `json:"pencilled,omitzero"`

	// puzzle is nil unless the game is a sea with clues.
	puzzle *solitaire.Puzzle
	// game is the engine's state of the battle. It is nil until both sides are ready.
	game *battleship.Game
}

func (*record) Kind() store.Kind { return Kind }

func (r *record) Finished() bool {
	_, over := r.winner()
	return over
}

func (r *record) winner() (battleship.Side, bool) {
	switch {
	case r.Resigned != nil:
		return r.Resigned.Other(), true
	case r.game == nil:
		return battleship.First, false
	default:
		return r.game.Winner()
	}
}

func (r *record) Empty() bool {
	if r.Daily != "" {
		return len(r.shots()) <= r.given().Ships.Len() && r.Pencilled == nil && r.Resigned == nil
	}
	return len(r.Fleets[battleship.First])+len(r.Fleets[battleship.Second]) == 0
}

func (r *record) Extends(earlier store.Game) bool {
	old := earlier.(*record)
	switch {
	case r.Setup != old.Setup || r.Seed != old.Seed || old.Resigned != nil:
		return false
	case old.game == nil:
		return true
	case r.game == nil:
		return false
	}
	sameFleets := slices.Equal(r.Fleets[0], old.Fleets[0]) && slices.Equal(r.Fleets[1], old.Fleets[1])
	shots, oldShots := r.shots(), old.shots()
	return sameFleets && len(shots) >= len(oldShots) && slices.Equal(shots[:len(oldShots)], oldShots)
}

// shots returns the cells that both sides have fired at, in the order fired.
func (r *record) shots() []battleship.Cell {
	if r.game == nil {
		return nil
	}
	return cellsOf(r.game.Turns())
}

func cellsOf(turns []battleship.Turn) []battleship.Cell {
	var cells []battleship.Cell
	for _, turn := range turns {
		for _, shot := range turn.Shots {
			cells = append(cells, shot.Cell)
		}
	}
	return cells
}

// startIfReady creates the engine's game if both sides are ready. A daily sea is always ready.
func (r *record) startIfReady() (err error) {
	switch {
	case r.Daily != "":
		r.game, err = battleship.NewHunt(r.Rules(), r.Fleets[computerSide])
		if r.Difficulty > 0 {
			r.puzzle = solitaire.New(r.Options.Variant, r.Fleets[computerSide], battleship.SetOf(r.Given...))
		}
	case r.Ready == [2]bool{true, true}:
		r.game, err = battleship.NewGame(r.Rules(), r.Fleets[battleship.First], r.Fleets[battleship.Second])
	}
	return err
}

// checkFleet returns an error if the rules forbid any of a fleet's placements. The fleet may be incomplete.
func checkFleet(fleet battleship.Fleet, rules battleship.Rules) error {
	if err := fleet.Check(rules); !errors.Is(err, battleship.ErrFleetIncomplete) {
		return err
	}
	return nil
}
