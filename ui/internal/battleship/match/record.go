package match

import (
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/store"
)

// record is a game of Battleship as it is kept.
type record struct {
	Setup
	// Assisted is set once the odds were shown or a turn was taken back, and on a daily sea
	// that was begun before.
	Assisted bool `json:"assisted"`
	// Seed decides the computer's shots to come. Those made are in the log.
	Seed uint64 `json:"seed,string"`
	// Fleets holds the ships placed so far, and Ready who has finished placing.
	Fleets [2]battleship.Fleet `json:"fleets"`
	Ready  [2]bool             `json:"ready"`
	// Resigned is the side that gave up, if one did. Against a friend that can be before the first shot.
	Resigned *battleship.Side `json:"resigned,omitzero"`
	// Names are those of two players, a host's first. Swapped is set if the second fires
	// first, and StandIn once the computer plays for a friend.
	Names   [2]string `json:"names,omitzero"`
	Swapped bool      `json:"swapped,omitzero"`
	StandIn bool      `json:"stand_in,omitzero"`
	// Grade is added once the game is over.
	Grade Grade `json:"grade,omitzero"`

	// game is nil until both are ready.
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
		return len(r.shots()) == 0 && r.Resigned == nil
	}
	return len(r.Fleets[battleship.First])+len(r.Fleets[battleship.Second]) == 0
}

func (r *record) Extends(earlier store.Game) bool {
	e := earlier.(*record)
	switch {
	case r.Setup != e.Setup || r.Seed != e.Seed || e.Resigned != nil:
		return false
	case e.game == nil:
		return true
	}
	sameFleets := slices.Equal(r.Fleets[0], e.Fleets[0]) && slices.Equal(r.Fleets[1], e.Fleets[1])
	ours, theirs := r.shots(), e.shots()
	return r.game != nil && sameFleets && len(ours) >= len(theirs) && slices.Equal(ours[:len(theirs)], theirs)
}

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

func (r *record) startIfReady() (err error) {
	switch {
	case r.Daily != "":
		r.game, err = battleship.NewHunt(r.Rules(), r.Fleets[computerSide])
	case r.Ready == [2]bool{true, true}:
		r.game, err = battleship.NewGame(r.Rules(), r.Fleets[battleship.First], r.Fleets[battleship.Second])
	}
	return err
}

// checkFleet returns why some ships, which need not be all, cannot lie so.
func checkFleet(fleet battleship.Fleet, rules battleship.Rules) (err error) {
	var placed battleship.Fleet
	for _, p := range fleet {
		if placed, err = placed.With(p, rules); err != nil {
			return err
		}
	}
	return nil
}
