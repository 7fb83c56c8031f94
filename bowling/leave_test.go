package bowling_test

import (
	"errors"
	"testing"

	"arcade/bowling"
)

func mustParseLeave(t *testing.T, text string) bowling.Leave {
	t.Helper()
	l, err := bowling.ParseLeave(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestSplits(t *testing.T) {
	for text, want := range map[string]bool{
		"7-10": true, "4-5": true, "3-10": true, "2-4-10": true, "4-6-7-9-10": true, "2-3": true,
		"10": false, "2-8": false, "3-6-9-10": false, "1-7-10": false, "2-4-5-8": false, "2-3-5": false,
	} {
		if l := mustParseLeave(t, text); l.Split() != want || l.String() != text {
			t.Errorf("%s: split is %t", l, l.Split())
		}
	}
}

func TestPinsAndCountsMix(t *testing.T) {
	var game bowling.Game
	leaving := func(text string) error {
		ball, err := game.Current().Rack().Leaving(mustParseLeave(t, text))
		if err != nil {
			return err
		}
		return game.Roll(ball)
	}
	if err := leaving("4-7-10"); err != nil {
		t.Fatal(err)
	}
	if err := leaving("6"); !errors.Is(err, bowling.ErrLeave) {
		t.Errorf("a fallen pin stood up again: %v", err)
	}
	if err := errors.Join(leaving("7-10"), game.Roll(bowling.Ball{Pins: 8})); err != nil {
		t.Fatal(err)
	}
	if err := leaving("1-2-3"); !errors.Is(err, bowling.TooManyPinsError{Standing: 2}) {
		t.Errorf("three of two pins: %v", err)
	}
	if err := leaving("10"); err != nil || game.String() != "(7)1 81" {
		t.Errorf("got %q, %v", game.String(), err)
	}
}
