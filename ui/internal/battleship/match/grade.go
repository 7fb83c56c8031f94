package match

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// Skill is how near a side's shots were to the best available: [ai.Skill] as a percentage.
// Zero means that the side has not been graded.
type Skill int

// minGradedShots is the fewest shots from which a skill means anything.
const minGradedShots = 10

func skillOf(verdicts []Verdict) Skill {
	if len(verdicts) < minGradedShots {
		return 0
	}
	return Skill(math.Round(100 * ai.Skill(verdicts)))
}

func (s Skill) String() string {
	if s == 0 {
		return "-"
	}
	return fmt.Sprintf("%d%%", int(s))
}

// Grade holds the figures of a finished game that are stored with it, because they are too slow to
// work out again for each game of a long history. A Grade is also a [Move], which fills in the
// figures that the record lacks.
type Grade struct {
	// Skill is by side.
	Skill [2]Skill `json:"skill"`
	// Par is Admiral's mean number of shots for the same fleet. Only a daily sea from format 3
	// or earlier has one.
	Par float64 `json:"par,omitzero"`
}

func (g Grade) play(m *match, _ actor) error {
	if !m.Finished() {
		return ErrNotNow
	}
	for side, skill := range g.Skill {
		m.Grade.Skill[side] = cmp.Or(m.Grade.Skill[side], skill)
	}
	return nil
}

// completeGrade returns the game's grade with its missing figures worked out: the skill of each side
// that the seat plays. A sea is scored by its misses instead.
func (v *View) completeGrade(ctx context.Context) Grade {
	grade := v.Grade
	for _, side := range []battleship.Side{battleship.First, battleship.Second} {
		playsSide := v.Role == BothSides || (v.Role == OneSide && side == v.Side)
		if playsSide && v.Daily == "" && grade.Skill[side] == 0 {
			grade.Skill[side] = skillOf(v.judgeShots(ctx, side))
		}
	}
	return grade
}
