package lane

import (
	"math/rand/v2"

	"arcade/bowling"
)

// style is how a computer bowler plays.
type style struct {
	strikeLine Line
	// The spread of its timing at a full rack, and on the less practised lines of a spare.
	strikeSpread, spareSpread float64
}

var styles = map[bowling.Skill]style{
	bowling.Casual: {Line{Stand: 15, Aim: 18}, 1, 1.05},
	bowling.League: {Line{Stand: 18, Aim: 17, Hook: -3}, 0.225, 0.42},
	bowling.Pro:    {Line{Stand: 20, Aim: 17, Hook: -4}, 0.095, 0.25},
}

// Bowl returns the line that a computer bowler takes at some pins, and the throw
// that comes of it.
func Bowl(skill bowling.Skill, standing bowling.Leave, rng *rand.Rand) (Line, Throw) {
	line, spread := styles[skill].strikeLine, styles[skill].strikeSpread
	if standing != bowling.FullRack {
		line, spread = LineFor(standing), styles[skill].spareSpread
	}
	return line, line.Throw(Timing(spread*rng.NormFloat64()), rng)
}
