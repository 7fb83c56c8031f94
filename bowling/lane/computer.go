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
	bowling.Casual: {Line{Stand: 15, Aim: 18}, 0.83, 0.88},
	bowling.League: {bookLine, 0.33, 0.37},
	bowling.Pro:    {Line{Stand: 27, Aim: 17, Hook: -4}, 0.16, 0.21},
}

// Computer is a computer bowler.
type Computer struct {
	Skill bowling.Skill
	// Stubborn keeps it to its line for fresh oil, as a Casual one always is.
	Stubborn bool
}

// Bowl returns the shot that it takes at some pins, and its timing. A Pro follows the
// oil board by board, and a League bowler stays a board behind it.
func (c Computer) Bowl(oil *Oil, standing bowling.Leave, rng *rand.Rand) (Shot, Timing) {
	style := styles[c.Skill]
	if standing != bowling.FullRack {
		return BookShot(standing, false), Timing(style.spareSpread * rng.NormFloat64())
	}
	shot := Shot{Line: style.strikeLine}
	switch {
	case c.Stubborn:
	case c.Skill == bowling.Pro:
		shot.Aim += oil.Correction(shot)
	case c.Skill == bowling.League:
		if by := oil.Correction(shot); by < -1 {
			shot.Aim += by + 1
		}
	}
	return shot, Timing(style.strikeSpread * rng.NormFloat64())
}
