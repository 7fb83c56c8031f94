package match

import (
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/lists"
)

// Shots holds the turns of a battle and their outcomes, which every seat may know.
type Shots struct {
	// Turns must not be changed.
	Turns []battleship.Turn
	intel [2]battleship.Intel
}

func newShots(rules battleship.Rules, turns []battleship.Turn) Shots {
	s := Shots{
		Turns: turns,
		intel: [2]battleship.Intel{battleship.NewIntel(rules), battleship.NewIntel(rules)},
	}
	for _, turn := range turns {
		for _, shot := range turn.Shots {
			s.intel[turn.Side] = s.intel[turn.Side].With(shot)
		}
	}
	return s
}

// After returns the battle as it stood after its first n turns.
func (s Shots) After(n int) Shots {
	if n >= len(s.Turns) {
		return s
	}
	return newShots(s.intel[0].Rules(), s.Turns[:n])
}

// Intel returns what a side has been told about its opponent's fleet.
func (s Shots) Intel(side battleship.Side) battleship.Intel { return s.intel[side] }

// TurnNumber returns the number of a side's next turn, counting from 1.
func (s Shots) TurnNumber(side battleship.Side) int {
	return 1 + lists.Count(s.Turns, func(turn battleship.Turn) bool { return turn.Side == side })
}

// ClassSunk names the class of the ship that a shot sank.
func (s Shots) ClassSunk(shot battleship.Shot) string {
	return s.intel[0].Rules().Variant.Class(shot.Ship).String()
}

// Latest returns the shots of a side's latest turn. Where a hit earns another turn, it returns the
// shots of the side's whole latest run of turns.
func (s Shots) Latest(side battleship.Side) []battleship.Shot {
	var shots []battleship.Shot
	for _, turn := range slices.Backward(s.Turns) {
		if shots != nil && (turn.Side != side || !s.intel[side].Rules().ShootAgain) {
			break
		}
		if turn.Side == side {
			shots = slices.Concat(turn.Shots, shots)
		}
	}
	return shots
}
