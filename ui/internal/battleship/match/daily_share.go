package match

import (
	"math"

	"arcade/battleship"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
)

// firstDaily is the date of the daily sea that has the number 1.
const firstDaily dates.Date = "2026-01-01"

// DailyNumber returns the number of a date's daily sea. It is below 1 before the first.
func DailyNumber(day dates.Date) int {
	const secondsPerDay = 24 * 60 * 60
	return int((day.Time().Unix()-firstDaily.Time().Unix())/secondsPerDay) + 1
}

// ShotQuality says how much of the best chance of a hit a shot had.
type ShotQuality uint8

// The qualities, the best first.
const (
	GoodShot ShotQuality = iota
	FairShot
	PoorShot
)

// stripLength is the number of squares in a game's strip.
const stripLength = 10

// stripOf returns the mix of a game's shots as ten squares, the best first. The order in which the shots
// were fired is left out, since it could show a friend where the ships are.
func stripOf(verdicts []Verdict) []ShotQuality {
	const goodShare, fairShare = 0.8, 0.5
	if len(verdicts) == 0 {
		return nil
	}
	squaresWith := func(share float64) int {
		shots := lists.Count(verdicts, func(v Verdict) bool { return v.Chance >= share*v.BestChance })
		return int(math.Round(float64(stripLength*shots) / float64(len(verdicts))))
	}
	good, goodOrFair := squaresWith(goodShare), squaresWith(fairShare)
	strip := make([]ShotQuality, stripLength)
	for i := range strip {
		switch {
		case i >= goodOrFair:
			strip[i] = PoorShot
		case i >= good:
			strip[i] = FairShot
		}
	}
	return strip
}

// Swept reports whether the player went through a daily sea's board in order, by rows or by columns. The
// number of shots would then tell a friend on which cell the last ship ends.
func (v *View) Swept() bool {
	const sweptShare = 0.8
	cells := cellsOf(v.Turns)
	isNext := func(from, to battleship.Cell) bool {
		columns, rows := to.Column()-from.Column(), to.Row()-from.Row()
		return columns*columns+rows*rows == 1
	}
	steps := 0
	for i := 1; i < len(cells); i++ {
		if isNext(cells[i-1], cells[i]) {
			steps++
		}
	}
	return float64(steps) >= sweptShare*float64(len(cells))
}
