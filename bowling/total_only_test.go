package bowling_test

import (
	"errors"
	"testing"

	"arcade/bowling"
)

func totalsOf(t *testing.T, players []bowling.Player, scores ...bowling.Score) *bowling.Session {
	t.Helper()
	var moves []bowling.Move
	for seat, score := range scores {
		moves = append(moves, bowling.Total{Seat: bowling.Seat(seat), Score: score})
	}
	session, err := bowling.Replay(bowling.Setup{Players: players, SeriesID: "night"}, moves, nil)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestATotalCountsTowardNoFigureThatNeedsBalls(t *testing.T) {
	ann := []bowling.Player{{Name: "Ann", Entering: 170}}
	var sessions []*bowling.Session
	for i, score := range []bowling.Score{141, 163, 150} {
		sessions = append(sessions, totalsOf(t, ann, score))
		if got, want := careersOf(sessions...)[0].HandicapAverage(), []bowling.Score{170, 170, 151}[i]; got != want {
			t.Errorf("after %d games the handicap rests on %d, want %d", i+1, got, want)
		}
	}
	c := careersOf(sessions...)[0]
	if c.Average() != 151 || c.HighGame() != 163 || c.HighSeries != 454 || c.Strikes.Of+c.Clean.Of+c.Opens.Of != 0 {
		t.Errorf("got %+v", c)
	}
	game := sessions[0].Bowler(0).Game
	if game.Max() != 141 || len(game.Totals())+len(game.Waiting()) != 0 || game.Roll(bowling.Ball{}) == nil || game.RollFrame("X,X,X") == nil {
		t.Errorf("got %+v", game)
	}
}

func TestATotalNeverReplacesBalls(t *testing.T) {
	session := totalsOf(t, make([]bowling.Player, 1))
	if err := session.Play(bowling.Total{Score: 301}); !errors.Is(err, bowling.ErrScore) {
		t.Errorf("got %v", err)
	}
	_ = session.Play(bowling.Roll{Ball: bowling.Ball{Pins: 7}})
	for _, move := range []bowling.Move{bowling.Total{Score: 100}, bowling.Edit{Player: bowling.Player{Blind: 100}}} {
		if err := session.Play(move); !errors.Is(err, bowling.ErrHasBalls) {
			t.Errorf("%T: got %v", move, err)
		}
	}
}

func TestABlindCountsForTheTeamAndNeverForTheBowler(t *testing.T) {
	session := totalsOf(t, []bowling.Player{
		{Name: "Ann", Team: bowling.TeamA}, {Name: "Bo", Team: bowling.TeamB, Blind: 150, Handicap: 54},
	}, 200)
	teams, _ := session.Card().TeamResult()
	careers := careersOf(session)
	if teams != (bowling.TeamResult{Leader: bowling.TeamB, High: 204, Low: 200}) || len(careers) != 1 || session.Card().Leaders()[0] != 0 || session.Standings()[1].Place != 0 {
		t.Errorf("got %+v, %v", teams, careers)
	}

	next := nextGame(t, session)
	if bo := next.Bowler(1); bo.Total() != 204 {
		t.Errorf("the blind is %d in the next game", bo.Total())
	}
	if err := next.Play(bowling.Edit{Seat: 1, Player: bowling.Player{Name: "Bo"}}); err != nil || next.Bowler(1).Game != bowling.NewGame(bowling.Traditional) {
		t.Errorf("Bo has arrived, and has no game to bowl: %v", err)
	}
}
