package match

import (
	"cmp"
	"math"
	"slices"

	"arcade/battleship"
	"arcade/battleship/ai"
)

const worstShots = 3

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

// Analyse goes over a side's shots. It too wants a command. A game that is not over
// has no analysis, since the view lacks a fleet.
func (v *View) Analyse(side battleship.Side) Analysis {
	if v.Phase != Over {
		return Analysis{}
	}
	verdicts := v.verdicts(side)
	admiral := ai.Computer{Level: Admiral}.Solo(v.Fleets[side.Other()], v.Rules(), ShotRand(v.seed, battleship.Intel{}))
	par := cmp.Or(int(math.Round(v.Grade.Par)), len(admiral))
	// A shot that hit is not held against anyone, however long its odds.
	worst := slices.DeleteFunc(ai.Worst(verdicts, len(verdicts)), func(i int) bool { return verdicts[i].Shot.Outcome != battleship.Miss })
	return Analysis{verdicts, worst[:min(len(worst), worstShots)], par, skillOf(verdicts)}
}

// verdicts judges a side's shots in a game that is over.
func (v *View) verdicts(side battleship.Side) []Verdict {
	file := recordFile{record: record{Setup: v.Setup, Fleets: v.Fleets, Ready: [2]bool{true, true}}, Shots: cellsOf(v.Turns)}
	if file.replay() != nil {
		return nil
	}
	return ai.Review(file.game, side)
}
