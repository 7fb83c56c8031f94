package match_test

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/rivals"
)

func TestALaneGameCountsByScratchScoresAgainstItsStrongestRival(t *testing.T) {
	const crab = 1
	for _, c := range []struct {
		person bowling.Player
		own    bowling.Result
		oil    lane.Pattern
		want   rivals.Result
	}{
		{own: bowling.Result{Scratch: 129}, want: rivals.Result{Rival: crab, Won: true}},
		{own: bowling.Result{Scratch: 130}, want: rivals.Result{Rival: crab, Won: true, IsClear: true}},
		{own: bowling.Result{Scratch: 100}, want: rivals.Result{Rival: crab}},
		{own: bowling.Result{Scratch: 99, Handicap: 50}, want: rivals.Result{Rival: crab, Lost: true}},
		{own: bowling.Result{Scratch: 101}, oil: lane.Sport, want: rivals.Result{Rival: crab, Won: true, IsHard: true}},
		{
			person: bowling.Player{Guided: true},
			own:    bowling.Result{Scratch: 101},
			want:   rivals.Result{Rival: crab, Won: true, Helped: true},
		},
		{own: bowling.Result{Scratch: 200, Retired: true}},
	} {
		card := bowling.Card{
			Players: []bowling.Player{{Computer: bowling.Crab}, c.person, {Computer: bowling.Casual}},
			Results: []bowling.Result{{Scratch: 100}, c.own, {Scratch: 250}},
		}
		if got, found := match.ResultOf(card, c.oil); got != c.want || found == c.own.Retired {
			t.Errorf("%+v gives %+v", c, got)
		}
	}
}
