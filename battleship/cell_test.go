package battleship_test

import (
	"errors"
	"testing"

	"arcade/battleship"
)

func TestParseCell(t *testing.T) {
	for text, want := range map[string]battleship.Cell{"A1": 0, "J1": 9, "A2": 10, "e5": 44, " a10 ": 90, "J10": 99} {
		if got, err := battleship.ParseCell(text); got != want || err != nil {
			t.Errorf("ParseCell(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestParseCellRefusals(t *testing.T) {
	texts := []string{"", " ", "A", "5", "A0", "A11", "A257", "K1", "@1", "1A", "A-1", "A+1", "A 1", "AA1", "É1"}
	for _, text := range texts {
		if got, err := battleship.ParseCell(text); !errors.Is(err, battleship.ErrOffBoard) {
			t.Errorf("ParseCell(%q) = %v, %v; want %v", text, got, err, battleship.ErrOffBoard)
		}
	}
}

func TestEveryCellRoundTrips(t *testing.T) {
	for c := range battleship.Cell(battleship.CellCount) {
		byName := cell(c.String())
		byPosition := battleship.CellAt(c.Column(), c.Row())
		if byName != c || byPosition != c {
			t.Errorf("cell %d came back as %d by name and %d by position", c, byName, byPosition)
		}
	}
}

func TestShiftStopsAtTheEdges(t *testing.T) {
	tests := []struct {
		from          string
		columns, rows int
		want          string
	}{
		{"E5", 1, 0, "F5"},
		{"E5", 0, 1, "E6"},
		{"E5", -1, -1, "D4"},
		{"A5", -1, 0, "A5"},
		{"J5", 1, 0, "J5"},
		{"E1", 1, -1, "F1"},
		{"E5", 300, 300, "J10"},
	}
	for _, test := range tests {
		if got := cell(test.from).Shift(test.columns, test.rows); got.String() != test.want {
			t.Errorf("%s shifted by %d,%d = %s, want %s", test.from, test.columns, test.rows, got, test.want)
		}
	}
}
