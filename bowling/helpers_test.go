package bowling_test

import (
	"strconv"
	"strings"
	"testing"

	"arcade/bowling"
)

// Games as pin counts, with F for a foul.
const (
	mixedGame   = "10  7 3  9 0  10  0 8  8 2  F 6  10  10  10 8 1"
	perfectGame = "10 10 10 10 10 10 10 10 10 10 10 10"
)

// nineMisses is nine frames without a pin, which brings a game to its tenth.
var nineMisses = strings.Repeat("0 0 ", 9)

func parseBalls(t *testing.T, counts string) []bowling.Ball {
	t.Helper()
	var balls []bowling.Ball
	for count := range strings.FieldsSeq(counts) {
		pins, err := strconv.Atoi(count)
		if err != nil && count != "F" {
			t.Fatal(err)
		}
		balls = append(balls, bowling.Ball{Pins: bowling.Pins(pins), Foul: count == "F"})
	}
	return balls
}

func gameOf(t *testing.T, counts string) *bowling.Game {
	t.Helper()
	var game bowling.Game
	for _, ball := range parseBalls(t, counts) {
		if err := game.Roll(ball); err != nil {
			t.Fatalf("bowling %q: %v", counts, err)
		}
	}
	return &game
}

func newSession(t *testing.T, setup bowling.Setup) *bowling.Session {
	t.Helper()
	session, err := bowling.NewSession(setup)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// nextGame starts the game that follows a session in its series.
func nextGame(t *testing.T, session *bowling.Session) *bowling.Session {
	t.Helper()
	card := session.Card()
	setup := session.Setup()
	setup.Players = card.Players
	setup.Earlier = append(setup.Earlier, card.Results)
	setup.Order = session.NextOrder()
	return newSession(t, setup)
}

func careersOf(sessions ...*bowling.Session) []*bowling.Career {
	var book bowling.CareerBook
	for _, session := range sessions {
		book.Add(session)
	}
	return book.Careers()
}

// sessionOf starts a session of unnamed players, and bowls the given pin counts.
func sessionOf(t *testing.T, players int, counts string) *bowling.Session {
	t.Helper()
	session := newSession(t, bowling.Setup{Players: make([]bowling.Player, players)})
	play(t, session, counts)
	return session
}

func rollOf(pins bowling.Pins) bowling.Roll { return bowling.Roll{Ball: bowling.Ball{Pins: pins}} }

// play bowls the given pin counts, each for whoever is up.
func play(t *testing.T, session *bowling.Session, counts string) {
	t.Helper()
	for _, ball := range parseBalls(t, counts) {
		if err := session.Play(bowling.Roll{Ball: ball}); err != nil {
			t.Fatalf("bowling %q: %v", counts, err)
		}
	}
}

// sheetOf returns everyone's marks, with ">" before those of the bowler who is up.
func sheetOf(session *bowling.Session) string {
	var lines []string
	for _, bowler := range session.Bowlers() {
		line := bowler.Game.String()
		if bowler.Seat == session.Turn() {
			line = ">" + line
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "|")
}

func mustPlay(t *testing.T, session *bowling.Session, moves ...bowling.Move) {
	t.Helper()
	for _, move := range moves {
		if err := session.Play(move); err != nil {
			t.Fatalf("%#v: %v", move, err)
		}
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
