package lane

import (
	"math/rand/v2"

	"arcade/bowling"
)

// style is how a computer bowler of one skill plays.
type style struct {
	strike Shot
	// strikeSpread is the standard deviation of the bowler's timing at a full rack.
	// spareSpread is the same on the less practised lines of a spare.
	strikeSpread, spareSpread float64
	// nerves is added to both in the tenth frame.
	nerves float64
	// adjust, if set, turns the change of aim that the worn oil calls for into the one that is made.
	adjust func(needed Board) Board
}

func boardByBoard(needed Board) Board { return needed }

func aBoardLate(needed Board) Board { return min(needed+1, 0) }

var styles = map[bowling.Skill]style{
	bowling.Casual: {strike: Shot{Line: Line{Stand: 15, Aim: 18}}, strikeSpread: 0.83, spareSpread: 0.88},
	bowling.Crab:   {strike: Shot{Line: Line{Stand: 30, Aim: 17, Hook: -5}}, strikeSpread: 0.77, spareSpread: 0.73},
	bowling.Parrot: {strike: Shot{Line: bookLine}.Mirrored(), strikeSpread: 0.64, spareSpread: 0.68},
	bowling.Heron:  {strike: Shot{Line: Line{Stand: 10, Aim: 18}, Pace: Slow}, strikeSpread: 0.25, spareSpread: 0.3},
	bowling.League: {strike: Shot{Line: bookLine}, strikeSpread: 0.33, spareSpread: 0.37, adjust: aBoardLate},
	bowling.Shark: {
		strike:       Shot{Line: Line{Stand: 24, Aim: 17, Hook: -4}, Pace: Fast},
		strikeSpread: 0.24, spareSpread: 0.28, nerves: 0.6, adjust: boardByBoard,
	},
	bowling.Pro: {
		strike:       Shot{Line: Line{Stand: 27, Aim: 17, Hook: -4}},
		strikeSpread: 0.16, spareSpread: 0.21, adjust: boardByBoard,
	},
}

// Computer is a computer bowler.
type Computer struct {
	Skill bowling.Skill
	// Stubborn keeps the bowler on its line for fresh oil, however the oil wears. Those below League
	// are always stubborn.
	Stubborn bool
	// Frame is the frame that is being bowled.
	Frame bowling.FrameNumber
}

// Bowl returns the shot that the computer takes at some pins, and the timing of its release.
func (c Computer) Bowl(oil *Oil, standing bowling.Leave, rng *rand.Rand) (Shot, Timing) {
	style := styles[c.Skill]
	shot, spread := style.strike, style.strikeSpread
	if standing != bowling.FullRack {
		shot, spread = BookShot(standing, shot.LeftHanded), style.spareSpread
	} else if style.adjust != nil && !c.Stubborn {
		shot.Aim += style.adjust(oil.Correction(shot))
	}
	if c.Frame == bowling.LastFrame {
		spread += style.nerves
	}
	return shot, Timing(spread * rng.NormFloat64())
}
