package bowling_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/bowling"
)

// bowlStrikes bowls a number of strikes, and returns who bowled each, as letters.
func bowlStrikes(t *testing.T, session *bowling.Session, strikes int) string {
	t.Helper()
	var seats strings.Builder
	for range strikes {
		seats.WriteByte('A' + byte(session.Turn()))
		play(t, session, "10")
	}
	return seats.String()
}

func marksOf(session *bowling.Session, seat bowling.Seat) string {
	game := session.Bowler(seat).Game
	return game.String()
}

func framesFinished(session *bowling.Session, seat bowling.Seat) bowling.FrameNumber {
	game := session.Bowler(seat).Game
	return game.Finished()
}

func TestCorrectionTouchesOneFrame(t *testing.T) {
	session := sessionOf(t, 2, "10  8 1  7 2  6 3  5")
	mustPlay(t, session, bowling.Correct{Seat: 0, Frame: 1, Balls: parseBalls(t, "9 0")})
	if got := marksOf(session, 0) + " | " + marksOf(session, 1); got != "9- 72 5 | 81 63" || session.Turn() != 0 {
		t.Errorf("got %q, seat %d to bowl", got, session.Turn())
	}
	for want, move := range map[error]bowling.Correct{
		bowling.ErrTooFewBalls: {Seat: 1, Frame: 1, Balls: parseBalls(t, "8")},
		bowling.ErrFrameOver:   {Seat: 1, Frame: 1, Balls: parseBalls(t, "10 1")},
		bowling.ErrNotBowled:   {Seat: 1, Frame: 3, Balls: parseBalls(t, "10")},
		bowling.ErrNoSuchSeat:  {Seat: 2, Frame: 1, Balls: parseBalls(t, "10")},
	} {
		if err := session.Play(move); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	session.Undo()
	if marksOf(session, 0) != "X 72 5" {
		t.Errorf("undone to %q", marksOf(session, 0))
	}
}

func TestCorrectionToTheTenthNeedsOrDropsItsFillBall(t *testing.T) {
	session := sessionOf(t, 1, nineMisses+"7 2")
	correctTenth := func(balls string) bowling.Move { return bowling.Correct{Frame: 10, Balls: parseBalls(t, balls)} }
	if err := session.Play(correctTenth("7 3")); !errors.Is(err, bowling.ErrTooFewBalls) {
		t.Errorf("a spare without its fill ball: %v", err)
	}
	mustPlay(t, session, correctTenth("7 3 5"), correctTenth("6 1"))
	if !session.Complete() || !strings.HasSuffix(marksOf(session, 0), "-- 61") {
		t.Errorf("got %q", marksOf(session, 0))
	}
}

func TestPeopleComeAndGo(t *testing.T) {
	for want, test := range map[string]struct {
		before int
		moves  []bowling.Move
	}{
		"DDABCD": {6, []bowling.Move{bowling.Join{}}},
		"BCAABC": {0, []bowling.Move{bowling.Skip{}}},
		"CABBC":  {1, []bowling.Move{bowling.Skip{}}},
		"ABCCA":  {2, []bowling.Move{bowling.Skip{}}},
		"ABCA":   {0, []bowling.Move{bowling.Skip{}, bowling.Recall{Seat: 0}}},
		"CABABC": {0, []bowling.Move{bowling.Skip{}, bowling.Skip{}}},
		"CAABBC": {0, []bowling.Move{bowling.SeatOrderSkip{}, bowling.SeatOrderSkip{}}},
		"ABCBCA": {1, []bowling.Move{bowling.Skip{}, bowling.Skip{}}},
		"ABCABC": {0, []bowling.Move{bowling.Skip{}, bowling.Skip{}, bowling.Skip{}}},
		"CACA":   {1, []bowling.Move{bowling.Retire{Seat: 1}}},
		"ABCDDA": {3, []bowling.Move{bowling.Join{}, bowling.Skip{}, bowling.Edit{Seat: 3}}},
	} {
		session := sessionOf(t, 3, strings.Repeat("10 ", test.before))
		mustPlay(t, session, test.moves...)
		if got := bowlStrikes(t, session, len(want)); got != want {
			t.Errorf("after %d strikes and %v: %s, want %s", test.before, test.moves, got, want)
		}
	}
}

func TestBowlersSkippedInOneFrameNeverGetAFrameAheadOfEachOther(t *testing.T) {
	const bowlers = 5
	for skipped := range 1 << bowlers {
		session := sessionOf(t, bowlers, strings.Repeat("10 ", bowlers))
		var away []bowling.Seat
		for seat := range bowling.Seat(bowlers) {
			if skipped&(1<<seat) == 0 {
				play(t, session, "10")
				continue
			}
			mustPlay(t, session, bowling.Skip{})
			away = append(away, seat)
		}
		for session.Finished() < 4 {
			play(t, session, "10")
			for _, a := range away {
				for _, b := range away {
					if framesFinished(session, a) > framesFinished(session, b)+1 {
						t.Fatalf("after skipping %v: %s", away, sheetOf(session))
					}
				}
			}
		}
	}
}

func TestLateBowlerWaitsForTheFrameInProgress(t *testing.T) {
	session := sessionOf(t, 1, "10 7")
	mustPlay(t, session, bowling.Join{})
	play(t, session, "2")
	if marksOf(session, 0) != "X 72" || session.Turn() != 1 {
		t.Errorf("got %q, seat %d to bowl", marksOf(session, 0), session.Turn())
	}
}

func TestBallOnTheLaneStands(t *testing.T) {
	setup := bowling.Setup{Players: []bowling.Player{{Name: "Ann"}, {Computer: bowling.Pro}}}
	if _, err := bowling.NewSession(setup); !errors.Is(err, bowling.ErrSkill) {
		t.Errorf("a computer keeping score: %v", err)
	}
	setup.Lane = true
	session, err := bowling.Replay(setup, []bowling.Move{rollOf(3), bowling.Skip{}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if !session.Undo() || session.Undo() {
		t.Error("want the skip undone, and the ball not")
	}
	correction := bowling.Correct{Frame: 1, Balls: []bowling.Ball{{Pins: 10}}}
	if err := session.Play(correction); !errors.Is(err, bowling.ErrThrown) {
		t.Errorf("correcting the ball: %v", err)
	}
}

func TestOnlyABowlerWhoIsAwayCanBeRecalled(t *testing.T) {
	session := sessionOf(t, 2, "")
	want(t, "the error for one who is here", session.Play(bowling.Recall{Seat: 0}), bowling.ErrNotAway)
	want(t, "the error for an empty seat", session.Play(bowling.Recall{Seat: 2}), bowling.ErrNoSuchSeat)
	mustPlay(t, session, bowling.Skip{}, bowling.Recall{Seat: 0})
	want(t, "the turn", session.Turn(), 0)
}
