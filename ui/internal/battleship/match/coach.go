package match

import (
	"arcade/battleship"
	"arcade/battleship/ai"
)

const worstShots = 3

// What the coach works out.
type (
	Odds    = ai.Odds
	Verdict = ai.Verdict
)

// OddsFor returns each cell's chance of a hit. It is slow enough to want a command.
func OddsFor(intel battleship.Intel) Odds { return ai.OddsFor(intel) }

// Analysis is what the coach makes of one side's shooting.
type Analysis struct {
	Verdicts []Verdict
	// Worst holds the indices of the verdicts that gave up the most, worst first.
	Worst []int
	// AdmiralShots is how many shots Admiral needs for the same fleet.
	AdmiralShots int
}

// Analyse goes over a side's shots in a game that is over. It too wants a command.
func (v *View) Analyse(side battleship.Side) (Analysis, error) {
	file := recordFile{record: record{Setup: v.Setup, Fleets: v.Fleets, Ready: [2]bool{true, true}}, Shots: cellsOf(v.Turns)}
	if err := file.replay(); err != nil {
		return Analysis{}, err
	}
	verdicts := ai.Review(file.game, side)
	admiral := ai.Computer{Level: Admiral}.Solo(v.Fleets[side.Other()], v.Rules(), ShotDice(v.seed, battleship.Intel{}))
	return Analysis{verdicts, ai.Worst(verdicts, worstShots), len(admiral)}, nil
}
