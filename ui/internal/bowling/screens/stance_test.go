package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
)

func TestStanceKeepsALineForEachBowlerAndForSpares(t *testing.T) {
	s := newStance(map[string]match.Lines{"ann": {Rack: match.Line{Stand: 10, Aim: 17}, Spare: match.Line{Stand: 30, Aim: 5}}})
	sheet := &match.Sheet{Bowlers: []bowling.Bowler{{Player: bowling.Player{Name: "ANN"}}, {Seat: 1}}}
	want := func(line lane.Line) {
		t.Helper()
		if got := s.line(sheet); got != line {
			t.Errorf("got %+v, want %+v", got, line)
		}
	}
	s.press(sheet, keyOf('4'))
	want(lane.Line{Stand: 10, Aim: 18})
	sheet.Turn = 1
	want(lane.Line{Stand: 20, Aim: 20})
	sheet.Turn, sheet.Bowlers[0].Game = 0, gameOf(t, "7")
	want(lane.Line{Stand: 30, Aim: 5})
	if got := s.thrown(sheet); got.Rack.Aim != 18 {
		t.Errorf("it would remember %+v", got)
	}
}
