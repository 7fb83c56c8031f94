package bowling_test

import (
	"errors"
	"fmt"
	"testing"

	"arcade/bowling"
)

// sessionWithTotals starts a session, and gives its first seats whole scores without balls.
func sessionWithTotals(t *testing.T, players []bowling.Player, scores ...bowling.Score) *bowling.Session {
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
	wantAverages := []bowling.Score{170, 170, 151}
	for i, score := range []bowling.Score{141, 163, 150} {
		sessions = append(sessions, sessionWithTotals(t, ann, score))
		if got := careersOf(sessions...)[0].HandicapAverage(); got != wantAverages[i] {
			t.Errorf("after %d games the handicap is based on %d, want %d", i+1, got, wantAverages[i])
		}
	}
	c := careersOf(sessions...)[0]
	if c.Average() != 151 || c.HighGame() != 163 || c.HighSeries != 454 || c.Strikes.Of+c.Clean.Of+c.Opens.Of != 0 {
		t.Errorf("got %+v", c)
	}
	game := sessions[0].Bowler(0).Game
	if game.Roll(bowling.Ball{}) == nil || game.RollFrame("X,X,X") == nil {
		t.Errorf("%+v accepted a ball", game)
	}
	if game.Max() != 141 || len(game.Totals()) != 0 || len(game.Waiting()) != 0 {
		t.Errorf("got %+v", game)
	}
}

func TestATotalNeverReplacesBalls(t *testing.T) {
	session := sessionWithTotals(t, make([]bowling.Player, 1))
	if err := session.Play(bowling.Total{Score: 301}); !errors.Is(err, bowling.ErrScore) {
		t.Errorf("got %v", err)
	}
	play(t, session, "7")
	for _, move := range []bowling.Move{bowling.Total{Score: 100}, bowling.Edit{Player: bowling.Player{Blind: 100}}} {
		if err := session.Play(move); !errors.Is(err, bowling.ErrHasBalls) {
			t.Errorf("%T: got %v", move, err)
		}
	}
}

func TestABlindCountsForTheTeamAndNeverForTheBowler(t *testing.T) {
	session := sessionWithTotals(t, []bowling.Player{
		{Name: "Ann", Team: bowling.TeamA}, {Name: "Bo", Team: bowling.TeamB, Blind: 150, Handicap: 54},
	}, 200)
	teams, _ := session.Card().TeamResult()
	if teams != (bowling.TeamResult{Leader: bowling.TeamB, High: 204, Low: 200}) {
		t.Errorf("teams: %+v", teams)
	}
	if careers := careersOf(session); len(careers) != 1 {
		t.Errorf("careers: %v", careers)
	}
	if session.Card().Leaders()[0] != 0 || session.Standings()[1].Place != 0 {
		t.Errorf("leaders %v, the blind's place %d", session.Card().Leaders(), session.Standings()[1].Place)
	}

	next := nextGame(t, session)
	if bo := next.Bowler(1); bo.Total() != 204 {
		t.Errorf("the blind is %d in the next game", bo.Total())
	}
	err := next.Play(bowling.Edit{Seat: 1, Player: bowling.Player{Name: "Bo"}})
	if err != nil || next.Bowler(1).Game != bowling.NewGame(bowling.Traditional) {
		t.Errorf("Bo has arrived, and has no game to bowl: %v", err)
	}
}

func TestATotalIsFrom0To300(t *testing.T) {
	for score, wanted := range map[bowling.Score]error{-1: bowling.ErrScore, 0: nil, 300: nil, 301: bowling.ErrScore} {
		_, err := bowling.TotalOnly(bowling.Traditional, score)
		want(t, fmt.Sprint("the error of ", score), err, wanted)
	}
}
