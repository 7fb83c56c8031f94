package assist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
)

// maxCorrections is how many ways to correct the answers are offered.
const maxCorrections = 3

// likelyMeant lists, for each outcome given by mistake, the outcomes that may have been meant.
var likelyMeant = map[battleship.Outcome][]battleship.Outcome{
	battleship.Miss: {battleship.Hit},
	battleship.Hit:  {battleship.Sunk, battleship.Miss},
	battleship.Sunk: {battleship.Hit},
}

// likelyCause explains why no fleet fits the answers, by looking for one change that would make
// them fit.
func (g *Game) likelyCause(answers []answer, latest answer) string {
	mayTouch := g.rules
	mayTouch.NoTouch = false
	if _, err := interpret(mayTouch, answers); err == nil {
		return "Most likely two ships touch: start again without --no-touch"
	}
	corrections := g.findCorrections(answers, latest)
	if len(corrections) == 0 {
		return "If no answer was a slip, check the ships: " + g.DescribeShips()
	}
	return "Most likely an answer was a slip. It would fit after " + strings.Join(corrections, " or ")
}

// findCorrections returns quoted answers, any one of which would make all the answers fit. The
// cells nearest to the latest answer's come first.
func (g *Game) findCorrections(answers []answer, latest answer) []string {
	distance := func(a answer) int {
		columns, rows := a.cell.Column()-latest.cell.Column(), a.cell.Row()-latest.cell.Row()
		return columns*columns + rows*rows
	}
	nearestFirst := slices.Clone(answers)
	slices.SortStableFunc(nearestFirst, func(a, b answer) int { return cmp.Compare(distance(a), distance(b)) })

	var corrections []string
	for _, a := range nearestFirst {
		for _, outcome := range likelyMeant[a.outcome] {
			// The player will think again about the latest answer anyway, so the only correction
			// offered for it is a sinking that was left out.
			if a == latest && outcome != battleship.Sunk {
				continue
			}
			correction := answer{cell: a.cell, outcome: outcome}
			if _, err := interpret(g.rules, withAnswer(answers, correction)); err == nil {
				corrections = append(corrections, fmt.Sprintf("%q", correction))
				break
			}
		}
		if len(corrections) == maxCorrections {
			break
		}
	}
	return corrections
}
