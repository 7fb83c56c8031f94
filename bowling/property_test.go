package bowling_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arcade/bowling"
)

// drawFrame draws a legal frame without asking the engine what is legal.
func drawFrame(t *rapid.T, tenth bool) []bowling.Ball {
	var balls []bowling.Ball
	for standing, allowed := 10, 2; len(balls) < allowed; {
		// Left to chance, strikes and spares would be too rare to meet each other.
		pins := rapid.OneOf(rapid.Just(standing), rapid.IntRange(0, standing)).Draw(t, "pins")
		balls = append(balls, bowling.Ball{Pins: bowling.Pins(pins), Foul: pins == 0 && rapid.Bool().Draw(t, "foul")})
		standing -= pins
		if standing == 0 {
			if !tenth {
				break
			}
			standing, allowed = 10, 3
		}
	}
	return balls
}

func drawGame(t *rapid.T) []bowling.Ball {
	var balls []bowling.Ball
	for frame := 1; frame <= 10; frame++ {
		balls = append(balls, drawFrame(t, frame == 10)...)
	}
	return balls
}

// naiveScore scores a flat list of balls. It returns the running totals that are
// settled, and the score if no more pins fall.
func naiveScore(balls []bowling.Ball) (settled []bowling.Score, score bowling.Score) {
	var pins [21]bowling.Score
	for i, ball := range balls {
		pins[i] = bowling.Score(ball.Pins)
	}
	first := 0
	for range 10 {
		own, counted := 2, 2
		if pins[first] == 10 {
			own, counted = 1, 3
		} else if pins[first]+pins[first+1] == 10 {
			counted = 3
		}
		for _, points := range pins[first : first+counted] {
			score += points
		}
		if first+counted <= len(balls) {
			settled = append(settled, score)
		}
		first += own
	}
	return settled, score
}

func TestScoringAgreesWithANaiveScorerAfterEveryBall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		balls := drawGame(t)
		var game bowling.Game
		for i, ball := range balls {
			if err := game.Roll(ball); err != nil {
				t.Fatalf("%q refused %+v: %v", &game, ball, err)
			}
			settled, score := naiveScore(balls[:i+1])
			if !slices.Equal(game.Totals(), settled) || game.Score() != score {
				t.Fatalf("%q scores %v and %d, want %v and %d", &game, game.Totals(), game.Score(), settled, score)
			}
			if game.Complete() != (i == len(balls)-1) {
				t.Fatalf("%q: Complete() = %t", &game, game.Complete())
			}
		}
	})
}

func TestMaxFallsExactlyWhenPinsAreLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var game bowling.Game
		for _, ball := range drawGame(t) {
			before := game.Max()
			cleared := ball.Pins == game.Current().Rack().Standing
			if err := game.Roll(ball); err != nil {
				t.Fatal(err)
			}
			if after := game.Max(); after > before || (after == before) != cleared || after < game.Score() {
				t.Fatalf("%q: Max() went from %d to %d with the score at %d", &game, before, after, game.Score())
			}
		}
		if game.Max() != game.Score() {
			t.Fatalf("%q ended with Max() = %d and Score() = %d", &game, game.Max(), game.Score())
		}
	})
}

// drawSession plays a whole session frame by frame, checking whose turn it is.
// It returns the sheet before the first ball and after each one.
func drawSession(t *rapid.T) (*bowling.Session, []string) {
	players := rapid.IntRange(1, bowling.MaxPlayers).Draw(t, "players")
	session, err := bowling.NewSession(bowling.Setup{Players: make([]bowling.Player, players)})
	if err != nil {
		t.Fatal(err)
	}
	sheets := []string{sheetOf(session)}
	for finished := range bowling.LastFrame {
		for seat := range bowling.Seat(players) {
			for _, ball := range drawFrame(t, finished == 9) {
				if session.Turn() != seat || session.Finished() != finished {
					t.Fatalf("%q: want seat %d up, after %d frames", sheetOf(session), seat, finished)
				}
				if err := session.Play(bowling.Roll{Ball: ball}); err != nil {
					t.Fatal(err)
				}
				sheets = append(sheets, sheetOf(session))
			}
		}
	}
	return session, sheets
}

func TestUndoAndRedoRetraceAWholeSession(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		session, sheets := drawSession(t)
		end := len(sheets) - 1
		at := end
		for _, target := range []int{rapid.IntRange(0, end).Draw(t, "target"), 0, end} {
			for ; at > target && session.Undo(); at-- {
				if session.Complete() {
					t.Fatal("complete after an undo")
				}
			}
			for at < target && session.Redo() {
				at++
			}
			if got := sheetOf(session); at != target || got != sheets[target] {
				t.Fatalf("ball %d shows %q, want ball %d showing %q", at, got, target, sheets[target])
			}
		}
		if !session.Complete() {
			t.Fatal("not complete after redoing everything")
		}
	})
}
