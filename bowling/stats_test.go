package bowling_test

import (
	"slices"
	"testing"

	"arcade/bowling"
)

func TestStatsCountEveryRack(t *testing.T) {
	var stats bowling.Stats
	for _, text := range []string{"X 7/ 9- X (8)1 (8)/ F6 9/ X X8/", "X X X X X X X X X XX9"} {
		game, err := bowling.Parse(text, bowling.Traditional)
		if err != nil {
			t.Fatal(err)
		}
		stats.Add(&game)
	}
	got := []bowling.Rate{stats.Strikes, stats.Spares, stats.Opens, stats.Clean, stats.SinglePins, stats.Splits}
	want := []bowling.Rate{
		{Made: 15, Of: 23}, {Made: 4, Of: 7}, {Made: 3, Of: 22}, {Made: 1, Of: 2}, {Made: 1, Of: 2}, {Made: 1, Of: 2},
	}
	if !slices.Equal(got, want) || stats.FirstBall() != 208.0/23 {
		t.Errorf("got %v and a first ball of %v, want %v", got, stats.FirstBall(), want)
	}
}
