package cli_test

import (
	"strings"
	"testing"
	"time"

	"arcade/bowling"
	"arcade/ui/cli"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

type outcome struct {
	out, err string
	code     cli.ExitCode
}

// tempHome gives a test a data folder of its own.
func tempHome(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("ARCADE_HOME", dir)
	return dir
}

// run carries out a command line in this process, with input as its standard input.
func run(input string, args ...string) outcome {
	var out, err strings.Builder
	code := cli.Run(args, cli.Streams{In: strings.NewReader(input), Out: &out, Err: &err})
	return outcome{out.String(), err.String(), code}
}

// runLine is run for a command line whose arguments are separated by spaces.
func runLine(input, line string) outcome { return run(input, strings.Fields(line)...) }

// wantInOrder fails the test unless text contains each of parts, one after another.
func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

// storeGame stores a game in which everyone bowled the same marks.
func storeGame(t *testing.T, dir, marks string, names ...string) {
	t.Helper()
	var setup bowling.Setup
	for _, name := range names {
		setup.Players = append(setup.Players, bowling.Player{Name: name})
	}
	game, err := bowling.ParsePartial(marks, bowling.Traditional)
	if err != nil {
		t.Fatal(err)
	}
	var moves []bowling.Move
	for n := range game.Finished() {
		for range names {
			for _, d := range game.Frame(n + 1).Deliveries() {
				moves = append(moves, bowling.Roll{Ball: d.Ball})
			}
		}
	}
	session, err := bowling.Replay(setup, moves, nil)
	if err != nil {
		t.Fatal(err)
	}
	s := store.New(dir, time.UTC)
	s.NewSlot(record.Kind).Save(&record.Record{Session: session, Number: 1})
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
}
