package bowling_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/bowling"
)

func TestPlayerCount(t *testing.T) {
	for count, want := range map[int]error{0: bowling.ErrPlayerCount, 1: nil, 10: nil, 11: bowling.ErrPlayerCount} {
		if _, err := bowling.NewSession(bowling.Setup{Players: make([]bowling.Player, count)}); !errors.Is(err, want) {
			t.Errorf("%d players: error = %v, want %v", count, err, want)
		}
	}
}

func TestTurnOrder(t *testing.T) {
	toTenth := strings.Repeat(nineMisses, 3)
	tests := []struct {
		name, balls string
		turn        bowling.Seat
		finished    bowling.FrameNumber
	}{
		{"the first seat starts", "", 0, 0},
		{"a second ball is owed", "7", 0, 0},
		{"a foul is only one ball", "F", 0, 0},
		{"two balls pass the turn", "7 2", 1, 0},
		{"a strike passes the turn", "7 2 10", 2, 0},
		{"the frame is complete for everyone", "7 2 10 5 5", 0, 1},
		{"strikes in the tenth keep the turn", toTenth + "10 10", 0, 9},
		{"a spare in the tenth keeps the turn", toTenth + "7 3", 0, 9},
		{"the fill ball passes the turn", toTenth + "7 3 10", 1, 9},
		{"an open tenth passes the turn", toTenth + "7 2", 1, 9},
		{"the last bowler keeps it at the end", toTenth + "7 2 7 2 7 2", 2, 10},
	}
	for _, test := range tests {
		s := sessionOf(t, 3, test.balls)
		if s.Turn() != test.turn || s.Finished() != test.finished || s.Complete() != (test.finished == 10) {
			t.Errorf("%s: turn %d, finished %d, complete %t; want turn %d, finished %d",
				test.name, s.Turn(), s.Finished(), s.Complete(), test.turn, test.finished)
		}
	}
}

func TestUndoAndRedoCrossPlayers(t *testing.T) {
	sheets := []string{">|", "X|>", "X|>7", ">X|7/", ">X F|7/"}
	session := sessionOf(t, 2, "10 7 3 F")
	for _, want := range slices.Backward(sheets[:4]) {
		if !session.Undo() || sheetOf(session) != want {
			t.Fatalf("undo led to %q, want %q", sheetOf(session), want)
		}
	}
	if session.Undo() {
		t.Error("undid a ball before the first")
	}
	for _, want := range sheets[1:] {
		if !session.Redo() || sheetOf(session) != want {
			t.Fatalf("redo led to %q, want %q", sheetOf(session), want)
		}
	}
	if session.Redo() {
		t.Error("redid a ball after the last")
	}
}

func TestUndoReopensACompleteGame(t *testing.T) {
	session := sessionOf(t, 1, perfectGame)
	if err := session.Play(bowling.Roll{}); !errors.Is(err, bowling.ErrGameOver) {
		t.Errorf("a ball after the end: error = %v, want %v", err, bowling.ErrGameOver)
	}
	if !session.Undo() || session.Complete() {
		t.Fatal("undo did not reopen the game")
	}
	play(t, session, "9")
	if bowler := session.Bowler(0); bowler.Game.Score() != 299 || !session.Complete() {
		t.Errorf("score %d, complete %t; want 299, true", bowler.Game.Score(), session.Complete())
	}
}

func TestOnlyAnAcceptedMoveForgetsWhatWasUndone(t *testing.T) {
	session := sessionOf(t, 1, "7 2 5")
	session.Undo()
	session.Undo()
	if err := session.Play(rollOf(4)); !errors.Is(err, bowling.TooManyPinsError{Standing: 3}) {
		t.Errorf("4 after 7: error = %v", err)
	}
	checkLog(t, session, "7", "2 5")
	play(t, session, "3")
	checkLog(t, session, "7 3", "")
}

func checkLog(t *testing.T, session *bowling.Session, wantPlayed, wantUndone string) {
	t.Helper()
	same := func(move bowling.Move, ball bowling.Ball) bool { return move == bowling.Roll{Ball: ball} }
	played, undone := session.Log()
	playedOK := slices.EqualFunc(played, parseBalls(t, wantPlayed), same)
	undoneOK := slices.EqualFunc(undone, parseBalls(t, wantUndone), same)
	if !playedOK || !undoneOK {
		t.Errorf("Log() = %v, %v; want %q, %q", played, undone, wantPlayed, wantUndone)
	}
}

func TestSessionSharesNoMemoryWithItsCaller(t *testing.T) {
	players := []bowling.Player{{Name: "Ann"}}
	session := newSession(t, bowling.Setup{Players: players})
	play(t, session, "7")
	players[0].Name = "changed"
	session.Setup().Players[0].Name = "changed"
	session.Bowlers()[0].Name = "changed"
	played, _ := session.Log()
	played[0] = bowling.Roll{}

	checkLog(t, session, "7", "")
	inSetup := session.Setup().Players[0].Name
	onSheet := session.Bowler(0).Name
	if inSetup != "Ann" || onSheet != "Ann" {
		t.Errorf("Ann became %q in the set-up and %q on the sheet", inSetup, onSheet)
	}
}

func TestANewSessionHasNothingToUndo(t *testing.T) {
	session := sessionOf(t, 1, "")
	if session.CanUndo() || session.Undo() {
		t.Error("a move was taken back before the first")
	}
}

func TestAReplayKeepsWhatWasUndoneForRedo(t *testing.T) {
	setup := bowling.Setup{Players: make([]bowling.Player, 1)}
	session, err := bowling.Replay(setup, []bowling.Move{rollOf(7)}, []bowling.Move{rollOf(3), rollOf(10)})
	if err != nil {
		t.Fatal(err)
	}
	want(t, "the sheet", sheetOf(session), ">7")
	session.Redo()
	want(t, "the sheet after a redo", sheetOf(session), ">7/")

	_, err = bowling.Replay(setup, []bowling.Move{rollOf(7)}, []bowling.Move{rollOf(4)})
	want(t, "the error", fmt.Sprint(err), "move 2: frame 1: only 3 pins are standing")
}

func TestChangedPlayersStayChangedThroughAnUndo(t *testing.T) {
	session := newSession(t, bowling.Setup{Players: []bowling.Player{{Name: "ann"}}})
	mustPlay(t, session, bowling.Edit{Player: bowling.Player{Name: "anne"}})
	changed, err := session.WithPlayers(func(p bowling.Player) bowling.Player {
		p.Name = strings.ToUpper(p.Name)
		return p
	})
	if err != nil {
		t.Fatal(err)
	}
	want(t, "her name", changed.Bowler(0).Name, "ANNE")
	changed.Undo()
	want(t, "her name before the edit", changed.Bowler(0).Name, "ANN")
}
