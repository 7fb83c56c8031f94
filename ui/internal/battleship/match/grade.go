package match

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// Skill is [ai.Skill] in hundredths, and 0 where there is none.
type Skill int

// minGradedShots shots make a figure worth having.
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

// Grade is what is worked out once from a finished game, being too slow to derive for
// each of a long history. As a move, it adds that to the record.
type Grade struct {
	// Skill is by side.
	Skill [2]Skill `json:"skill"`
	// Par is a daily sea's.
	Par float64 `json:"par,omitzero"`
}

func (g Grade) play(m *match, _ actor) error {
	if !m.Finished() {
		return ErrNotNow
	}
	for side, skill := range g.Skill {
		m.Grade.Skill[side] = cmp.Or(m.Grade.Skill[side], skill)
	}
	m.Grade.Par = cmp.Or(m.Grade.Par, g.Par)
	return nil
}

// completeGrade returns the grade with what it lacks for the seat's sides.
func (v *View) completeGrade(ctx context.Context) Grade {
	grade := v.Grade
	for _, side := range []battleship.Side{battleship.First, battleship.Second} {
		if grade.Skill[side] == 0 && (v.Role == BothSides || v.Role == OneSide && side == v.Side) {
			grade.Skill[side] = skillOf(v.judgeShots(ctx, side))
		}
	}
	if v.Daily != "" && grade.Par == 0 {
		grade.Par = computePar(v.Fleets[computerSide])
	}
	return grade
}
