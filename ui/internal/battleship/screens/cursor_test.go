package screens

import (
	"errors"
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

func (c *cursor) typeKeys(keys string) {
	for _, char := range keys {
		k, _ := kit.Normalise(tea.KeyPressMsg{Code: char, Text: string(char)})
		_, _ = c.press(k)
	}
}

func TestCursorFiresASalvoOnlyOnceItIsWhole(t *testing.T) {
	var c cursor
	view := &match.View{Phase: match.Firing, Volley: 3}
	for _, cell := range []string{"a1", "b2", "b2", "c3", "d4"} { // The second B2 takes its mark off.
		c.typeKeys(cell)
		volley, err := c.choose(view)
		if cell != "d4" && (volley != nil || err != nil) {
			t.Fatalf("at %s: %v, %v", cell, volley, err)
		}
		if cell == "d4" && !slices.Equal(volley, []battleship.Cell{0, 22, 33}) {
			t.Fatalf("fired %v", volley)
		}
	}
	if c.unmarkLatest() {
		t.Error("a mark is left after firing")
	}
}

func TestCursorMovesButMarksNothingOutOfTurn(t *testing.T) {
	var c cursor
	c.typeKeys("j10")
	_, err := c.choose(&match.View{Phase: match.Firing, Volley: 3, Wait: match.WaitForPerson})
	if !errors.Is(err, match.ErrNotNow) || c.String() != "J10" || c.onMark() {
		t.Errorf("got %v, with the cursor at %s", err, &c)
	}
}
