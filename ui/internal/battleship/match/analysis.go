package match

import (
	"context"
	"slices"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// maxWorstShots is how many bad shots an analysis points out.
const maxWorstShots = 3

// Odds holds each cell's chance of a hit.
type Odds = ai.Odds

// Verdict compares a shot with the best shot that was available.
type Verdict = ai.Verdict

// OddsFor returns each cell's chance of a hit. It is slow, so call it from a tea.Cmd.
func OddsFor(intel battleship.Intel) Odds { return ai.OddsFor(intel) }

// IsMistake reports whether a shot gave up enough chance to be worth a word: at least a fifth of the
// best that was open, and three in a hundred. The odds are estimates, and cannot tell closer cells apart.
func IsMistake(v Verdict) bool {
	const minShareLost, minChanceLost = 0.2, 0.03
	lost := v.BestChance - v.Chance
	return lost >= max(minShareLost*v.BestChance, minChanceLost)
}

// Analysis is the coach's judgement of one side's shots in a finished game.
type Analysis struct {
	// Verdicts has one verdict for each shot, in the order fired.
	Verdicts []Verdict
	// Worst holds the indices in Verdicts of the misses that were the greatest mistakes, worst first.
	Worst []int
	// Par is how many shots Admiral needs for the same fleet, knowing no habits.
	Par   int
	Skill Skill
}

// Analyse judges a side's shots. It is slow, so call it from a tea.Cmd; it stops with an error when
// ctx ends. The analysis of a game that is not over is empty, since the view lacks the target fleet.
func (v *View) Analyse(ctx context.Context, side battleship.Side) (Analysis, error) {
	target := v.Fleets[side.Other()]
	if v.Phase != Over || !v.IsComplete(target) {
		return Analysis{}, nil
	}
	verdicts := v.judgeShots(ctx, side)
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	par := len(ai.Computer{Level: Admiral}.Solo(target, v.Rules(), ShotRand(v.seed, battleship.Intel{})))
	// A shot that hit is not held against anyone, however long its odds.
	worst := slices.DeleteFunc(ai.Worst(verdicts, len(verdicts)), func(i int) bool {
		return verdicts[i].Shot.Outcome != battleship.Miss || !IsMistake(verdicts[i])
	})
	worst = worst[:min(len(worst), maxWorstShots)]
	return Analysis{Verdicts: verdicts, Worst: worst, Par: par, Skill: skillOf(verdicts)}, nil
}

// judgeShots returns a verdict for each of a side's shots in a game that is over. It returns nil
// if ctx ends first.
func (v *View) judgeShots(ctx context.Context, side battleship.Side) []Verdict {
	if v.game == nil {
		return nil
	}
	var verdicts []Verdict
	for verdict := range ai.Review(v.game, side) {
		if ctx.Err() != nil {
			return nil
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}
