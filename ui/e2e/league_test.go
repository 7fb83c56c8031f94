//go:build unix

package e2e_test

import (
	"strconv"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/testkit"
)

func TestThreeGameHandicapSeriesWithACorrectionAndALateBowler(t *testing.T) {
	home := t.TempDir()
	term := startIn(t, home, "bowling")
	term.WaitFor("Who is bowling?")
	term.Send(testkit.Up + testkit.Right + testkit.Down + enter + "Ann\r10\rBo\r40\r" + enter)
	waitForAll(term, "+10", "+40")

	term.Send(strings.Repeat("9-"+"7-", 10))
	waitForAll(term, "Game Complete", "Bo wins.", "110")

	// Ann's first frame was really a strike, and Cy turns up after two frames.
	correctToStrike := strings.Repeat(testkit.Left, 4) + "x"
	addCy := "baCy\r20\r\r"
	term.Send("n" + "9-7-9-7-" + correctToStrike + addCy + "8-8-" + strings.Repeat("9-7-8-", 8))
	waitForAll(term, "Game 2", "It is a tie at 110.")

	term.Send("n" + strings.Repeat("9-7-8-", 10))
	term.WaitUntil("the series table", func(screen string) bool {
		words := strings.Join(strings.Fields(screen), " ")
		return strings.Contains(words, "Bo 70 70 70 210 120 330 Ann 90 100 90 280 30 310 Cy - 80 80 160 40 200")
	})
	term.Send("q")
	wantCleanExit(t, term, 0)
	if got := pipeIn(t, home, "", "bowling", "stats", "ann").out; !strings.Contains(got, "High series   280") {
		t.Errorf("got:\n%s", got)
	}
}

func TestReferenceSplits(t *testing.T) {
	check := func(pins string, want bool) {
		if leave, err := bowling.ParseLeave(pins); err != nil || leave.Split() != want {
			t.Errorf("%s: split should be %t (%v)", pins, want, err)
		}
	}
	for _, row := range referenceRows(t, "splits.tsv") {
		check(row[0], row[1] == "1")
	}
	for _, row := range referenceRows(t, "leaves.tsv") {
		left, _ := strconv.Atoi(row[1])
		flagged, _ := strconv.Atoi(row[2])
		if 2*flagged != left {
			check(row[0], 2*flagged > left)
		}
	}
}
