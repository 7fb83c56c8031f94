package ai

import (
	"cmp"
	"slices"

	"arcade/battleship"
)

// Verdict sets a shot beside the best that was open when it was fired.
type Verdict struct {
	// Turn is the shot's index in [battleship.Game.Turns].
	Turn   int
	Shot   battleship.Shot
	Chance float64
	// Best is the cell with the highest chance. In a volley it is the best that the
	// volley's other shots left out.
	Best       battleship.Cell
	BestChance float64
}

func (v Verdict) loss() float64 { return v.BestChance - v.Chance }

// Review judges each of a side's shots by what that side knew at the time.
func Review(game *battleship.Game, side battleship.Side) []Verdict {
	var verdicts []Verdict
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
			verdicts = append(verdicts, Verdict{Turn: n, Shot: shot, Chance: odds[shot.Cell], Best: best, BestChance: odds[best]})
		}
	}
	return verdicts
}

// Worst returns the indices of up to n shots that gave up the most chance, worst
// first. A shot within one point of the best is never among them.
func Worst(verdicts []Verdict, n int) []int {
	var worst []int
	for i, v := range verdicts {
		if v.loss() > 0.01 {
			worst = append(worst, i)
		}
	}
	slices.SortStableFunc(worst, func(a, b int) int { return cmp.Compare(verdicts[b].loss(), verdicts[a].loss()) })
	return worst[:min(max(n, 0), len(worst))]
}

// Skill returns how near the shots were to the best then open, from 0 to 1: the mean of
// each one's chance as a share of the best. What they hit does not come into it.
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
