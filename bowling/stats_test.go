package bowling_test

import (
	"slices"
	"strings"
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

func TestALeaveCountsEachTimeItStoodAndEachShotAtIt(t *testing.T) {
	ten := bowling.Ball{Pins: 9, Left: bowling.LeaveOf(10)}
	// The last of these is a fill ball, so nobody shoots at what it leaves.
	balls := append(parseBalls(t, strings.Repeat("0 0 ", 8)), ten, bowling.Ball{}, ten, bowling.Ball{Pins: 1}, ten)
	var game bowling.Game
	for _, ball := range balls {
		if err := game.Roll(ball); err != nil {
			t.Fatal(err)
		}
	}
	var stats bowling.Stats
	stats.Add(&game)
	leaves, firstBalls := stats.Leaves()
	if len(leaves) != 1 || firstBalls != 3 {
		t.Fatalf("%d first balls left %+v", firstBalls, leaves)
	}
	want(t, "the ten pin", leaves[0], bowling.LeaveStats{Leave: ten.Left, Left: 3, Spare: bowling.Rate{Made: 1, Of: 2}})
	want(t, "the share made", leaves[0].Spare.Share(), 0.5)
}
