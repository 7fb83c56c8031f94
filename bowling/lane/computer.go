package lane

import (
	"math/rand/v2"

	"arcade/bowling"
)

// style is how a computer bowler of one skill plays.
type style struct {
	strikeLine Line
	// strikeSpread is the standard deviation of the bowler's timing at a full rack.
	// spareSpread is the same on the less practised lines of a spare.
	strikeSpread, spareSpread float64
}

var styles = map[bowling.Skill]style{
	bowling.Casual: {strikeLine: Line{Stand: 15, Aim: 18}, strikeSpread: 0.83, spareSpread: 0.88},
	bowling.League: {strikeLine: bookLine, strikeSpread: 0.33, spareSpread: 0.37},
	bowling.Pro:    {strikeLine: Line{Stand: 27, Aim: 17, Hook: -4}, strikeSpread: 0.16, spareSpread: 0.21},
}

// Computer is a computer bowler.
type Computer struct {
	Skill bowling.Skill
	// Stubborn keeps the bowler on its line for fresh oil, however the oil wears. A Casual
	// bowler is always stubborn.
	Stubborn bool
}

// Bowl returns the shot that the computer takes at some pins, and the timing of its release.
func (c Computer) Bowl(oil *Oil, standing bowling.Leave, rng *rand.Rand) (Shot, Timing) {
	style := styles[c.Skill]
	if standing != bowling.FullRack {
		return BookShot(standing, false), Timing(style.spareSpread * rng.NormFloat64())
	}
	shot := Shot{Line: style.strikeLine}
	if !c.Stubborn {
		shot.Aim += c.aimChange(oil, shot)
	}
	return shot, Timing(style.strikeSpread * rng.NormFloat64())
}

// aimChange returns the boards by which the computer moves its aim as the oil wears.
// A Pro follows the wear board by board, and a League bowler stays a board behind.
func (c Computer) aimChange(oil *Oil, shot Shot) Board {
	switch c.Skill {
	case bowling.Pro:
		return oil.Correction(shot)
	case bowling.League:
		return min(oil.Correction(shot)+1, 0)
	default:
		return 0
	}
}
