package screens

import (
	"testing"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

func TestCoachKeepsOnlyTheOddsOfThePositionNow(t *testing.T) {
	var c coach
	before := battleship.Intel{}
	now := before.With(battleship.Shot{Cell: 44})
	if c.refresh(t.Context(), before) != nil {
		t.Error("it works while it is off")
	}
	c.toggle()
	stale := c.refresh(t.Context(), before)
	fresh := c.refresh(t.Context(), now)
	stale().(kit.Reply)()
	if !c.loader.Loading() || c.latest != nil {
		t.Fatal("it took stale odds")
	}
	fresh().(kit.Reply)()
	if c.loader.Loading() || c.latest[44] != 0 || c.latest[55] == 0 {
		t.Errorf("the odds are %v", c.latest)
	}
}
