package match

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
)

// Fault is a reason for an open frame on the lane.
type Fault uint8

// MissedSpare is for a ball whose shot is not known, and so could be either of the two before it.
const (
	NoFault Fault = iota
	BadLine
	BadTiming
	MissedSpare
	Split
)

// LaneReport sums up one person's game on the lane.
type LaneReport struct {
	Strikes, Spares, Pocket bowling.Rate
	// Costliest is the fault that cost the most pins. Cost is what the score would have gained, had
	// each of its frames been a spare.
	Costliest Fault
	Cost      bowling.Score
}

// LaneReport reports false unless the bowler is a person who has thrown a whole game on the lane.
func (v *View) LaneReport(seat bowling.Seat) (LaneReport, bool) {
	b := &v.Bowlers[seat]
	throws := slices.DeleteFunc(slices.Clone(v.Throws), func(t PastThrow) bool { return t.Seat != seat })
	asThrown := scoreWithout(NoFault, throws, v.Rules)
	if b.Computer != bowling.Person || !b.Game.Complete() || len(throws) == 0 || asThrown != b.Game.Score() {
		return LaneReport{}, false
	}
	var stats bowling.Stats
	stats.Add(&b.Game)
	report := LaneReport{Strikes: stats.Strikes, Spares: stats.Spares}
	for _, t := range throws {
		if t.First {
			report.Pocket.Of++
		}
		if t.First && t.Hit == lane.Pocket {
			report.Pocket.Made++
		}
	}
	for fault := BadLine; fault <= Split; fault++ {
		if cost := scoreWithout(fault, throws, v.Rules) - asThrown; cost > report.Cost {
			report.Costliest = fault
			report.Cost = cost
		}
	}
	return report, true
}

func (t PastThrow) fault() Fault {
	switch {
	case t.First || t.Pins == t.Standing.Count():
		return NoFault
	case t.Standing.Split():
		return Split
	case t.Aim == OnLine:
		return BadTiming
	case t.Aim == OffLine:
		return BadLine
	}
	return MissedSpare
}

// scoreWithout scores one bowler's balls as if each with a fault had made its spare. A fill ball that
// was never thrown counts for nothing.
func scoreWithout(fault Fault, throws Throws, rules bowling.Rules) bowling.Score {
	game := bowling.NewGame(rules)
	for _, t := range throws {
		ball := bowling.Ball{Pins: t.Pins}
		if fault != NoFault && t.fault() == fault {
			ball.Pins = t.Standing.Count()
		}
		_ = game.Roll(ball) // A ball can be refused only if some are missing, and the score then differs.
	}
	return game.Score()
}
