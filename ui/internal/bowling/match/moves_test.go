package match_test

import (
	"errors"
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/table"
)

func wantRefused(t *testing.T, want error, by *match.Seat, moves ...match.Move) {
	t.Helper()
	for _, move := range moves {
		if err := tryMove(by, move); !errors.Is(err, want) {
			t.Errorf("%#v: got %v, want %v", move, err, want)
		}
	}
}

func TestEachEntersTheirOwnBallsAndTheScorerAnyones(t *testing.T) {
	tbl := must(newTestLobby(t).NewTable(setupFor("Ann", "Bo")))
	scorer := must(tbl.Sit(table.Everyone))
	bo := must(tbl.Sit(match.PlaceOf(1)))
	wantRefused(t, match.ErrNotYours, bo, roll(10), match.SheetMove{Move: bowling.Skip{}})
	play(t, scorer, roll(10))
	wantRefused(t, match.ErrNotYours, bo,
		match.Undo{},
		match.Redo{},
		match.UsePinDeck(true),
		match.SheetMove{Move: bowling.Correct{Frame: 1, Balls: []bowling.Ball{{}, {}}}},
		match.SheetMove{Move: bowling.Retire{}},
		match.SheetMove{Move: bowling.Edit{}},
		match.SheetMove{Move: bowling.Join{}},
	)
	play(t, bo, roll(7), match.Undo{}, roll(8))
	play(t, scorer, roll(1))
	wantRefused(t, match.ErrWrongGame, scorer, match.Throw{})
	if v := bo.Latest().View; v.Bowlers[1].Game.String() != "81" {
		t.Errorf("Bo has %q", &v.Bowlers[1].Game)
	}
}

func TestLaneRollsEachBallOnceAndAComputerWaitsForItsCue(t *testing.T) {
	setup := bowling.Setup{Lane: true, Players: []bowling.Player{{Computer: bowling.Pro}, {Name: "Ann"}}}
	tbl := must(newTestLobby(t).NewTable(match.Setup{Setup: setup}))
	scorer := must(tbl.Sit(table.Everyone))
	watcher := must(tbl.Sit(table.Watching))
	throw := match.Throw{Shot: lane.Shot{Line: lane.Line{Stand: 18, Aim: 17, Hook: -3}}}
	wantRefused(t, match.ErrNotYours, scorer, throw)
	wantRefused(t, match.ErrWrongGame, scorer, roll(10))
	wantRefused(t, match.ErrPersonOrComputer, scorer, match.SheetMove{Move: bowling.Edit{Seat: 0}})
	for scorer.Latest().View.Turn == 0 {
		play(t, scorer, match.ComputerThrow{})
	}
	wantRefused(t, match.ErrNotYours, scorer, match.ComputerThrow{})
	play(t, scorer, throw)
	wantRefused(t, bowling.ErrThrown, scorer, match.Undo{})

	v := watcher.Latest().View
	seen := v.LatestThrow
	if seen != scorer.Latest().View.LatestThrow {
		t.Error("the watcher and the scorer saw different balls")
	}
	if score := seen.Before.Up().Game.Score(); score != 0 {
		t.Errorf("Ann had %d before her first ball", score)
	}
	if v.Bowlers[1].Game.Score() != bowling.Score(seen.Pins) {
		t.Errorf("the watcher saw %+v, and the sheet has %q", seen.Ball, &v.Bowlers[1].Game)
	}
}

func TestGuestCannotChangeWhatBearsOnTheOthers(t *testing.T) {
	tbl := must(newTestLobby(t).NewTable(setupFor("Ann", "Bo")))
	scorer := must(tbl.Sit(table.Everyone))
	bo := must(tbl.Sit(match.PlaceOf(1)))
	play(t, scorer, roll(10))

	// It is Bo's turn and his own line, so only the rule on these moves can refuse them.
	swap := match.SheetMove{Move: bowling.Swap{Seat: 1, With: 0}}
	total := match.SheetMove{Move: bowling.Total{Seat: 1, Score: 300}}
	wantRefused(t, match.ErrNotYours, bo, swap, total, match.SheetMove{Move: bowling.End{}})

	edit := func(player bowling.Player) match.Move {
		return match.SheetMove{Move: bowling.Edit{Seat: 1, Player: player}}
	}
	handicapped := bowling.Player{Name: "Bo", Handicap: 99}
	wantRefused(t, match.ErrHostSets, bo, edit(handicapped), edit(bowling.Player{Name: "Bo", Team: bowling.TeamB}))
	play(t, bo, edit(bowling.Player{Name: "Bob"}))
	play(t, scorer, edit(handicapped), swap)
}

func TestGuestCannotReopenAFinishedGame(t *testing.T) {
	tbl := must(newTestLobby(t).NewTable(setupFor("Ann", "Bo")))
	bo := must(tbl.Sit(match.PlaceOf(1)))
	finishGame(t, must(tbl.Sit(table.Everyone)), 1)
	spare := []bowling.Ball{{Pins: 1}, {Pins: 9}}
	wantRefused(t, match.ErrResultStands, bo, match.SheetMove{Move: bowling.Correct{Seat: 1, Frame: 1, Balls: spare}})
	wantRefused(t, match.ErrNotYours, bo, match.Undo{})
	if view := bo.Latest().View; !view.Complete() {
		t.Error("the game is open again")
	}
}
