package bowling_test

import (
	"errors"
	"testing"

	"arcade/bowling"
)

func TestGameProgress(t *testing.T) {
	tests := []struct {
		balls, marks      string
		finished, current bowling.FrameNumber
	}{
		{"", "", 0, 1},
		{"7", "7", 0, 1},
		{"7 2", "72", 1, 2},
		{"10 10 3", "X X 3", 2, 3},
		{nineMisses + "10 10", "-- -- -- -- -- -- -- -- -- XX", 9, 10},
		{mixedGame, "X 7/ 9- X -8 8/ F6 X X X81", 10, 10},
	}
	for _, test := range tests {
		game := gameOf(t, test.balls)
		if game.String() != test.marks || game.Finished() != test.finished || game.Current().Number() != test.current {
			t.Errorf("%q has finished %d frames and is in frame %d; want %q, %d and %d",
				game, game.Finished(), game.Current().Number(), test.marks, test.finished, test.current)
		}
		if want := test.finished == 10; game.Complete() != want {
			t.Errorf("%q: Complete() = %t, want %t", game, game.Complete(), want)
		}
	}
}

func TestRefusedBallChangesNothing(t *testing.T) {
	tests := []struct {
		name, before string
		ball         bowling.Ball
		frame        bowling.FrameNumber
		want         error
	}{
		{"negative", "", bowling.Ball{Pins: -1}, 1, bowling.ErrPinCount},
		{"eleven", "10", bowling.Ball{Pins: 11}, 2, bowling.ErrPinCount},
		{"more than stand", "10 7", bowling.Ball{Pins: 4}, 2, bowling.TooManyPinsError{Standing: 3}},
		{"foul with pins", "", bowling.Ball{Pins: 4, Foul: true}, 1, bowling.ErrFoulWithPins},
		{"X 6 X", nineMisses + "10 6", bowling.Ball{Pins: 10}, 10, bowling.TooManyPinsError{Standing: 4}},
		{"after an open tenth", nineMisses + "7 2", bowling.Ball{}, 10, bowling.ErrNoFillBall},
		{"after a spare's fill", nineMisses + "7 3 5", bowling.Ball{}, 10, bowling.ErrGameOver},
		{"a thirteenth strike", perfectGame, bowling.Ball{Pins: 10}, 10, bowling.ErrGameOver},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			game := gameOf(t, test.before)
			before := *game
			err := game.Roll(test.ball)
			if !errors.Is(err, test.want) {
				t.Errorf("error = %v, want %v", err, test.want)
			}
			if where, ok := errors.AsType[*bowling.FrameError](err); !ok || where.Frame != test.frame {
				t.Errorf("error = %#v, want a FrameError for frame %d", err, test.frame)
			}
			if *game != before {
				t.Errorf("the game %q no longer equals its earlier copy %q", game, &before)
			}
		})
	}
}

func TestRefusalSaysHowManyPinsStand(t *testing.T) {
	for before, want := range map[string]string{
		"7":    "frame 1: only 3 pins are standing",
		"10 9": "frame 2: only 1 pin is standing",
	} {
		if err := gameOf(t, before).Roll(bowling.Ball{Pins: 5}); err == nil || err.Error() != want {
			t.Errorf("5 after %q: error = %v, want %s", before, err, want)
		}
	}
}

func TestCopyOfGameIsIndependent(t *testing.T) {
	original := gameOf(t, "10 7")
	duplicate := *original
	if err := duplicate.Roll(bowling.Ball{Pins: 3}); err != nil {
		t.Fatal(err)
	}
	if original.String() != "X 7" || duplicate.String() != "X 7/" {
		t.Errorf("original %q and copy %q, want X 7 and X 7/", original, &duplicate)
	}
}
