package cli_test

import (
	"strings"
	"testing"
)

func TestPromptKeepsScoreForTwo(t *testing.T) {
	var input strings.Builder
	input.WriteString("\ufefftwo\n0\n10\n 2 \r\nAnn\n\n5,5\n")
	for frame := range strings.FieldsSeq("X 7,/ 9,0 x -,8 8,/ 0,6 X X X,8,1") {
		input.WriteString(frame + "\n9 , -\n")
	}
	got := runLine(input.String(), "bowling prompt")
	if got.code != 0 || got.err != "" || strings.Count(got.out, "from 1 to 9.") != 3 {
		t.Fatalf("got %+v", got)
	}
	wantInOrder(t, got.out,
		"write 5,/", "Frame 1, Ann?", "Ann completed frame 1.\nThe current score is unavailable",
		"Player 2 completed frame 1.\nCurrent Score: 9\nCompleted frame 1 for all players.\n",
		"Ann completed frame 3.\nCurrent Score: 48\n", "Final Score: 167\n",
		"Final Score: 90\nCompleted frame 10 for all players.\nGame Complete.\nAnn: 167\nPlayer 2: 90\n")
}

func TestPromptForOneSaysNothingOfAllPlayers(t *testing.T) {
	got := runLine("1\nAnn\n"+strings.Repeat("X\n", 9)+"X,X,X", "bowling prompt")
	finished := strings.HasSuffix(got.out, "Game Complete.\nAnn: 300\n")
	if got.code != 0 || strings.Contains(got.out, "all players") || !finished {
		t.Errorf("got %+v", got)
	}
}

func TestPromptStopsWhenInputEnds(t *testing.T) {
	for _, input := range []string{"", "nine\n", "2\nAnn\n", "1\nAnn\nX\n7"} {
		got := runLine(input, "bowling prompt")
		if got.code != 1 || got.err != "arcade: the input ended before the game did\n" {
			t.Errorf("%q: got %+v", input, got)
		}
	}
}
