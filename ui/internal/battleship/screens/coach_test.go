package screens

import (
	"testing"

	"arcade/battleship"
)

func TestCoachKeepsOnlyTheOddsOfThePositionNow(t *testing.T) {
	var c coach
	before := battleship.Intel{}
	now := before.With(battleship.Shot{Cell: 44})
	if c.refresh(before) != nil {
		t.Error("it works while it is off")
	}
	c.toggle()
	c.receive(c.refresh(before)().(oddsComputed), now)
	if !c.stale(now) {
		t.Fatal("it took stale odds")
	}
	c.receive(c.refresh(now)().(oddsComputed), now)
	if c.stale(now) || c.latest.odds[44] != 0 || c.latest.odds[55] == 0 {
		t.Errorf("the odds are %v", c.latest)
	}
}
