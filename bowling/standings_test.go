package bowling_test

import (
	"fmt"
	"slices"
	"testing"

	"arcade/bowling"
)

func TestStandings(t *testing.T) {
	type seats = []bowling.Seat
	tests := []struct {
		name, balls string
		seats       seats
		places      []int
	}{
		{"no ties", "1 0  4 0  2 0  3 0", seats{1, 3, 2, 0}, []int{1, 2, 3, 4}},
		{"a tie for first", "1 0  4 5  2 0  9 0", seats{1, 3, 2, 0}, []int{1, 1, 3, 4}},
		{"a tie in the middle", "5 0  1 0  5 0  9 0", seats{3, 0, 2, 1}, []int{1, 2, 2, 4}},
		{"two ties", "1 0  5 0  1 0  5 0", seats{1, 3, 0, 2}, []int{1, 1, 3, 3}},
		{"everyone level", "", seats{0, 1, 2, 3}, []int{1, 1, 1, 1}},
		{"an unsettled strike counts", "9 0  10", seats{1, 0, 2, 3}, []int{1, 2, 3, 3}},
	}
	for _, test := range tests {
		var order seats
		var places []int
		for _, standing := range sessionOf(t, 4, test.balls).Standings() {
			order = append(order, standing.Seat)
			places = append(places, standing.Place)
		}
		if !slices.Equal(order, test.seats) || !slices.Equal(places, test.places) {
			t.Errorf("%s: seats %v in places %v, want %v in %v", test.name, order, places, test.seats, test.places)
		}
	}
}

func TestSeriesIsRankedWithHandicapAndNamesItsTeams(t *testing.T) {
	series := bowling.Series{
		{{Scratch: 200}, {Scratch: 150, Handicap: 40, Team: bowling.TeamB}},
		{{Scratch: 100}, {Scratch: 100, Handicap: 40, Team: bowling.TeamB}, {Scratch: 300}},
	}
	if got := fmt.Sprint(series.Ranking(), series.Teams()); got != "[1 0 2] [B]" {
		t.Errorf("got %s", got)
	}
}
