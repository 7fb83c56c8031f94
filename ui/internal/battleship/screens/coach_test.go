package screens

import (
	"testing"

	"arcade/battleship"
)

func TestCoachKeepsOnlyTheOddsOfThePositionNow(t *testing.T) {
	var c coach
	before := battleship.Intel{}
	now := before.With(battleship.Shot{Cell: 44})
	if c.catchUp(before) != nil {
		t.Error("it works while it is off")
	}
	c.toggle()
	c.receive(c.catchUp(before)().(oddsReady), now)
	if !c.behind(now) {
		t.Fatal("it took stale odds")
	}
	c.receive(c.catchUp(now)().(oddsReady), now)
	if c.behind(now) || c.latest.odds[44] != 0 || c.latest.odds[55] == 0 {
		t.Errorf("the odds are %v", c.latest)
	}
}
