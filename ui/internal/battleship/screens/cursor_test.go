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

func (s *cursor) typeKeys(keys string) {
	for _, char := range keys {
		k, _ := kit.Normalise(tea.KeyPressMsg{Code: char, Text: string(char)})
		_, _ = s.press(k)
	}
}

func TestSightFiresASalvoOnlyOnceItIsWhole(t *testing.T) {
	var s cursor
	view := &match.View{Phase: match.Firing, Volley: 3}
	for _, cell := range []string{"a1", "b2", "b2", "c3", "d4"} { // The second B2 takes its mark off.
		s.typeKeys(cell)
		volley, err := s.choose(view)
		if cell != "d4" && (volley != nil || err != nil) {
			t.Fatalf("at %s: %v, %v", cell, volley, err)
		}
		if cell == "d4" && !slices.Equal(volley, []battleship.Cell{0, 22, 33}) {
			t.Fatalf("fired %v", volley)
		}
	}
	if s.unmarkLatest() {
		t.Error("a mark is left after firing")
	}
}

func TestSightMovesButMarksNothingOutOfTurn(t *testing.T) {
	var s cursor
	s.typeKeys("j10")
	if _, err := s.choose(&match.View{Phase: match.Firing, Volley: 3, Awaited: match.APerson}); !errors.Is(err, match.ErrNotNow) || s.String() != "J10" || s.onMark() {
		t.Errorf("got %v, with the sight at %s", err, &s)
	}
}
