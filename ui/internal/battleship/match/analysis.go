package match

import (
	"context"
	"math"
	"slices"

	"arcade/battleship"
	"arcade/battleship/ai"
)

const maxWorstShots = 3

// Odds holds each cell's chance of a hit.
type Odds = ai.Odds

// Verdict sets a shot beside the best that was open.
type Verdict = ai.Verdict

// OddsFor returns each cell's chance of a hit. It is slow enough to want a command.
func OddsFor(intel battleship.Intel) Odds { return ai.OddsFor(intel) }

// Analysis is what the coach makes of one side's shooting.
type Analysis struct {
	Verdicts []Verdict
	// Worst holds the indices of the misses that gave up the most, worst first.
	Worst []int
	// Par is how many shots Admiral needs for the same fleet, knowing no habits.
	Par   int
	Skill Skill
}

// Analyse goes over a side's shots. It is slow enough to belong in a command, and stops with an error
// when ctx ends. A game that is not over has no analysis, since the view lacks a fleet.
func (v *View) Analyse(ctx context.Context, side battleship.Side) (Analysis, error) {
	target := v.Fleets[side.Other()]
	if v.Phase != Over || !v.isComplete(target) {
		return Analysis{}, nil
	}
	verdicts := v.judgeShots(ctx, side)
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	par := int(math.Round(v.Grade.Par))
	if par == 0 {
		par = len(ai.Computer{Level: Admiral}.Solo(target, v.Rules(), ShotRand(v.seed, battleship.Intel{})))
	}
	// A shot that hit is not held against anyone, however long its odds.
	worst := slices.DeleteFunc(ai.Worst(verdicts, len(verdicts)), func(i int) bool {
		return verdicts[i].Shot.Outcome != battleship.Miss
	})
	worst = worst[:min(len(worst), maxWorstShots)]
	return Analysis{Verdicts: verdicts, Worst: worst, Par: par, Skill: skillOf(verdicts)}, nil
}

// judgeShots judges a side's shots in a game that is over. It returns none if ctx ends first.
func (v *View) judgeShots(ctx context.Context, side battleship.Side) []Verdict {
	file := recordFile{record: record{Setup: v.Setup, Fleets: v.Fleets, Ready: [2]bool{true, true}}, Shots: cellsOf(v.Turns)}
	if file.replay() != nil {
		return nil
	}
	var verdicts []Verdict
	for verdict := range ai.Review(file.game, side) {
		if ctx.Err() != nil {
			return nil
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}
