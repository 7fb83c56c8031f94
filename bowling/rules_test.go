package bowling_test

import (
	"errors"
	"testing"

	"arcade/bowling"
)

func TestOtherRules(t *testing.T) {
	for _, c := range []struct {
		rules bowling.Rules
		text  string
		want  bowling.Score
	}{
		{bowling.CurrentFrame, "X X X X X X X X X X", 300},
		{bowling.CurrentFrame, "X 7/ 9- X -8 8/ F/ X X 9/", 30 + 17 + 9 + 30 + 8 + 18 + 10 + 30 + 30 + 19},
		{bowling.NoTap, "9 9 9 9 9 9 9 9 9 9 9 9", 300},
		{bowling.NoTap, "9 81 -9 -- -- -- -- -- -- 8/9", 19 + 9 + 9 + 20},
	} {
		if game, err := bowling.Parse(c.text, c.rules); err != nil || game.Score() != c.want {
			t.Errorf("%s %q: got %d, %v; want %d", c.rules, c.text, game.Score(), err, c.want)
		}
	}
	for text, rules := range map[string]bowling.Rules{
		"X X X X X X X X X XX":   bowling.CurrentFrame,
		"9/ X X X X X X X X XXX": bowling.NoTap,
	} {
		if _, err := bowling.Parse(text, rules); err == nil {
			t.Errorf("%s %q was accepted", rules, text)
		}
	}
}

func TestHandicap(t *testing.T) {
	for average, want := range map[bowling.Score]bowling.Score{133: 87, 159: 63, 194: 32, 230: 0, 245: 0} {
		if got := bowling.Handicap(average, 230, 90); got != want {
			t.Errorf("90%% of 230 on %d: got %d, want %d", average, got, want)
		}
	}
}

func TestRulesAreReadInAnyCaseWithOrWithoutTheirHyphen(t *testing.T) {
	for name, rules := range map[string]bowling.Rules{
		"Traditional": bowling.Traditional, "current frame": bowling.CurrentFrame,
		"no-tap": bowling.NoTap, "NO_TAP": bowling.NoTap, "notap": bowling.NoTap,
	} {
		if got, err := bowling.ParseRules(name); got != rules || err != nil {
			t.Errorf("%q gave %v, %v", name, got, err)
		}
	}
	if _, err := bowling.ParseRules("candlepin"); !errors.Is(err, bowling.ErrUnknownRules) {
		t.Errorf("candlepin gave %v", err)
	}
}

func TestOnlyKnownRulesAreWritten(t *testing.T) {
	if text, err := bowling.NoTap.MarshalText(); string(text) != "no-tap" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	if _, err := (bowling.NoTap + 1).MarshalText(); !errors.Is(err, bowling.ErrUnknownRules) {
		t.Errorf("unknown rules gave %v", err)
	}
}
