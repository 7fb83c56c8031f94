package ai

import (
	"cmp"
	"iter"
	"slices"

	"arcade/battleship"
)

// negligibleLoss is the most chance that a shot can give up without counting as a mistake.
const negligibleLoss = 0.01

// Verdict compares a shot with the best shot that was available when it was fired.
type Verdict struct {
	// Turn is the index of the shot's turn in [battleship.Game.Turns].
	Turn int
	Shot battleship.Shot
	// Chance is the chance that the shot had of a hit, from 0 to 1.
	Chance float64
	// Best is the cell that had the highest chance, leaving out the other cells of the same volley.
	Best battleship.Cell
	// BestChance is the chance of a hit at Best.
	BestChance float64
	// Odds holds every cell's chance at the start of the turn.
	Odds Odds
}

// loss returns how much chance of a hit the shot gave up.
func (v Verdict) loss() float64 { return v.BestChance - v.Chance }

// Review judges each of a side's shots by what that side knew at the time. That takes some
// milliseconds a turn, so the verdicts are worked out one by one, and the caller can stop early.
func Review(game *battleship.Game, side battleship.Side) iter.Seq[Verdict] {
	return func(yield func(Verdict) bool) {
		intel := battleship.NewIntel(game.Rules())
		for n, turn := range game.Turns() {
			if turn.Side != side {
				continue
			}
			odds := OddsFor(intel)
			for _, shot := range turn.Shots {
				intel = intel.With(shot)
			}
			for _, shot := range turn.Shots {
				best := odds.Best(intel.Untried().With(shot.Cell))
				verdict := Verdict{
					Turn:       n,
					Shot:       shot,
					Chance:     odds[shot.Cell],
					Best:       best,
					BestChance: odds[best],
					Odds:       odds,
				}
				if !yield(verdict) {
					return
				}
			}
		}
	}
}

// Worst returns the indices of up to n shots that gave up the most chance, worst
// first. A shot within one percentage point of the best is never included.
func Worst(verdicts []Verdict, n int) []int {
	var worst []int
	for i, v := range verdicts {
		if v.loss() > negligibleLoss {
			worst = append(worst, i)
		}
	}
	slices.SortStableFunc(worst, func(a, b int) int { return cmp.Compare(verdicts[b].loss(), verdicts[a].loss()) })
	count := min(max(n, 0), len(worst))
	return worst[:count]
}

// Skill returns how near the shots were to the best available, from 0 to 1. It is the mean of each
// shot's chance as a share of the best chance, and does not depend on whether the shots hit.
func Skill(verdicts []Verdict) float64 {
	var sum float64
	for _, v := range verdicts {
		if v.BestChance > 0 {
			sum += v.Chance / v.BestChance
		} else {
			sum++ // The rest of a volley had nothing left to find.
		}
	}
	return sum / float64(max(len(verdicts), 1))
}
