package screens

import (
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
)

// remark returns what the rival says after the shots shown so far, or "". Its big moments are the
// sinkings, each of which stays the subject until the next turn of the side that made it.
func remark(v *match.View, shown match.Shots) string {
	if !v.AgainstComputer() {
		return ""
	}
	rival := v.Rival()
	character := rival.Character()
	switch isOver := v.Phase == match.Over && len(shown.Turns) == len(v.Turns); {
	case isOver && v.Due == v.Side:
		return rival.Says(character.Lost)
	case isOver:
		return rival.Says(character.Won)
	case len(shown.Turns) == 0:
		return rival.Says(character.Start)
	}
	for _, side := range []battleship.Side{v.Side.Other(), v.Side} {
		if withOutcome(shown.Latest(side), battleship.Sunk) != nil {
			sunk := len(v.Options.Variant.Ships()) - shown.Intel(side).Afloat()
			return rival.Says(rival.OnBigMoment(side != v.Side, sunk))
		}
	}
	return ""
}
