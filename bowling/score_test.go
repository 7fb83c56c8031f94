package bowling_test

import (
	"slices"
	"strings"
	"testing"

	"arcade/bowling"
)

type totals = []bowling.Score

func TestCompleteGames(t *testing.T) {
	tests := []struct {
		name, balls string
		want        totals
	}{
		{"no pins", nineMisses + "0 0", totals{0, 0, 0, 0, 0, 0, 0, 0, 0, 0}},
		{"all fouls", strings.Repeat("F ", 20), totals{0, 0, 0, 0, 0, 0, 0, 0, 0, 0}},
		{"all nines", strings.Repeat("9 0 ", 10), totals{9, 18, 27, 36, 45, 54, 63, 72, 81, 90}},
		{"all fives", strings.Repeat("5 ", 21), totals{15, 30, 45, 60, 75, 90, 105, 120, 135, 150}},
		{"perfect", perfectGame, totals{30, 60, 90, 120, 150, 180, 210, 240, 270, 300}},
		{"Dutch 200", strings.Repeat("10 6 4 ", 5) + "10", totals{20, 40, 60, 80, 100, 120, 140, 160, 180, 200}},
		{"mixed", mixedGame, totals{20, 39, 48, 66, 74, 84, 90, 120, 148, 167}},
		{"fill balls count once", nineMisses + "10 10 10", totals{0, 0, 0, 0, 0, 0, 0, 0, 0, 30}},
		{
			"ninth strike takes two balls of the tenth",
			strings.Repeat("0 ", 16) + "10 10 3 4",
			totals{0, 0, 0, 0, 0, 0, 0, 0, 23, 40},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			game := gameOf(t, test.balls)
			if got := game.Totals(); !slices.Equal(got, test.want) {
				t.Errorf("Totals() = %v, want %v", got, test.want)
			}
			if final := test.want[9]; game.Score() != final || game.Max() != final {
				t.Errorf("Score() = %d and Max() = %d, want both %d", game.Score(), game.Max(), final)
			}
			if waiting := game.Waiting(); len(waiting) > 0 {
				t.Errorf("Waiting() = %v, want none", waiting)
			}
		})
	}
}

func TestGamesInProgress(t *testing.T) {
	type frames = []bowling.FrameNumber
	tests := []struct {
		balls      string
		totals     totals
		waiting    frames
		score, max bowling.Score
	}{
		{"", nil, nil, 0, 300},
		{"7", nil, nil, 7, 290},
		{"7 2", totals{9}, nil, 9, 279},
		{"7 3", nil, frames{1}, 10, 290},
		{"7 3 4", totals{14}, nil, 18, 274},
		{"10", nil, frames{1}, 10, 300},
		{"10 4", nil, frames{1}, 18, 280},
		{"10 4 3", totals{17, 24}, nil, 24, 264},
		{"10 4 6", totals{20}, frames{2}, 30, 280},
		{"10 10", nil, frames{1, 2}, 30, 300},
		{"10 10 4", totals{24}, frames{2}, 42, 274},
		{"10 10 10", totals{30}, frames{2, 3}, 60, 300},
		{"F", nil, nil, 0, 290},
		{"F 10 4", totals{14}, nil, 18, 274},
		{"7 3 F", totals{10}, nil, 10, 270},
		{"10 F 4", totals{14, 18}, nil, 18, 258},
		{"8 1  6 4  10  10  7", totals{9, 29, 56}, frames{4}, 80, 246},
		{nineMisses + "10 6", totals{0, 0, 0, 0, 0, 0, 0, 0, 0}, nil, 16, 20},
		{strings.Repeat("10 ", 10), totals{30, 60, 90, 120, 150, 180, 210, 240}, frames{9}, 270, 300},
	}
	for _, test := range tests {
		game := gameOf(t, test.balls)
		t.Run(game.String(), func(t *testing.T) {
			if got := game.Totals(); !slices.Equal(got, test.totals) {
				t.Errorf("Totals() = %v, want %v", got, test.totals)
			}
			var waiting frames
			for _, frame := range game.Waiting() {
				waiting = append(waiting, frame.Number())
			}
			if !slices.Equal(waiting, test.waiting) {
				t.Errorf("Waiting() = frames %v, want %v", waiting, test.waiting)
			}
			if game.Max() != test.max || game.Score() != test.score {
				t.Errorf("Score() = %d and Max() = %d, want %d and %d", game.Score(), game.Max(), test.score, test.max)
			}
		})
	}
}

func TestStrikeRun(t *testing.T) {
	for balls, want := range map[string]int{
		"":                     0,
		"10":                   1,
		"10 10 10":             3,
		"10 10 7":              0,
		"10 0 10":              0,
		"10 7 2 10 10":         2,
		nineMisses + "7 3 10":  1,
		nineMisses + "10 0 10": 0,
		perfectGame:            12,
	} {
		if got := gameOf(t, balls).StrikeRun(); got != want {
			t.Errorf("StrikeRun() after %q = %d, want %d", balls, got, want)
		}
	}
}
