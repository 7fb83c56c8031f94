package cli_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"arcade/battleship"
	"arcade/ui/cli"
)

func TestAssistSinksAFleetOnTheTable(t *testing.T) {
	calls, out := io.Pipe()
	in, answers := io.Pipe()
	exit := make(chan cli.ExitCode)
	go func() {
		exit <- cli.Run([]string{"battleship", "assist", "--seed", "1"}, cli.Streams{In: in, Out: out, Err: io.Discard})
	}()
	fleet := battleship.RandomFleet(battleship.Rules{}, rand.New(rand.NewPCG(1, 1)))
	lines := bufio.NewScanner(calls)
	var intel battleship.Intel
	for intel.Afloat() > 0 && lines.Scan() {
		cell, err := battleship.ParseCell(lines.Text())
		if err != nil {
			t.Fatal(err)
		}
		shot := fleet.Answer(cell, intel)
		intel = intel.With(shot)
		answerByOutcome := []string{"m", " HIT ", "Sunk " + shot.Ship.String()[:3]}
		fmt.Fprint(answers, answerByOutcome[shot.Outcome]+"\r\n")
	}
	lines.Scan()
	if lines.Text() != fmt.Sprintf("won in %d shots", intel.Shots()) || <-exit != 0 {
		t.Errorf("after %d shots it said %q", intel.Shots(), lines.Text())
	}
}

func TestAssistRefusesAndUndoes(t *testing.T) {
	got := runLine("undo\nmaybe\nsunk\nsunk c\nsunk carrier\nhit\nundo\n", "battleship assist --seed 1")
	wantInOrder(t, got.err,
		"Carrier 5, Battleship 4",
		"no answer to undo",
		"Answer miss, hit",
		"Say which ship",
		"Carrier, Cruiser",
		"needs 5 hits in a line",
		"Shot 2",
		"Shot 1",
		"input ended")
	calls := strings.Fields(got.out)
	if got.code != 1 || len(calls) != 3 || calls[0] != calls[2] || calls[0] == calls[1] {
		t.Errorf("got %+v", got)
	}
}
