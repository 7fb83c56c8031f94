package match_test

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/store"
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

func TestAGameWithFriendsWinsNoStar(t *testing.T) {
	game := seasons.StoredGame{Summary: &record.Summary{Card: bowling.Card{
		Players: []bowling.Player{{}, {Computer: bowling.Casual}},
		Results: []bowling.Result{{Scratch: 101}, {Scratch: 100}},
	}}}
	alone := match.ProgressOf([]seasons.StoredGame{game})
	game.Members = make([]store.Member, 2)
	shared := match.ProgressOf([]seasons.StoredGame{game})
	if !alone[0].Stars[rivals.WinStar] || shared != (rivals.Progress{}) {
		t.Errorf("it wins %v, and %v with friends", alone[0].Stars, shared[0].Stars)
	}
}
