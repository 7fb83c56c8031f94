//go:build unix

package e2e_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	battleshipmatch "arcade/ui/internal/battleship/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
	"arcade/ui/internal/testkit"
)

var (
	kills   = flag.Int("kills", 8, "how many times to kill the program")
	hurried = flag.Bool("hurried", false, "make each move as soon as the last is painted, without waiting for the disk")
)

const diskTimeout = 30 * time.Second

// storedMoves returns how many moves the player has made in the only game of a data folder.
func storedMoves(t *testing.T, home string) int {
	t.Helper()
	s := store.New(home, time.UTC, battleshipmatch.Codec, record.Codec)
	listing, _ := store.List(t.Context(), s, store.Query{}, func(_ store.Entry, game store.Game) int {
		if bowled, ok := game.(*record.Record); ok {
			played, _ := bowled.Session.Log()
			return len(played)
		}
		return max(battleshipmatch.Summarise(game, table.Everyone).Turn-1, 0)
	})
	if err := s.Settings().Problem(); len(listing.Problems) > 0 || len(listing.Games) > 1 || err != nil {
		t.Fatalf("%d games, problems %v, %v", len(listing.Games), listing.Problems, err)
	}
	if len(listing.Games) == 0 {
		return 0
	}
	return listing.Games[0].Summary
}

// script is a game's moves, each with the text that shows it was made.
type script struct {
	args        []string
	opening     string
	keys, shown []string
}

func scripts() []script {
	bowl := script{args: []string{"bowling", "--player", "Ann"}}
	for ball := range 12 {
		bowl.keys = append(bowl.keys, "x")
		bowl.shown = append(bowl.shown, fmt.Sprintf("frame %d · ball %d", min(ball+2, 10), max(ball-7, 1)))
	}
	bowl.shown[11] = "Game Complete"
	battle := script{args: []string{"battleship", "--level", "easy", "--no-animation"}, opening: "s" + enter + "a1"}
	for shot := range 9 {
		battle.keys = append(battle.keys, "6"+enter)
		battle.shown = append(battle.shown, fmt.Sprintf("turn %d", shot+2))
	}
	return []script{bowl, battle}
}

func TestKillLosesAtMostTheMoveInFlight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var lost int
	for i := range *kills {
		home := t.TempDir()
		game := scripts()[i%2]
		term := startIn(t, home, game.args...)
		term.WaitFor("? help")
		term.Send(game.opening)
		made := 1 + rng.IntN(len(game.keys))
		for move := range made - 1 {
			term.Send(game.keys[move])
			term.WaitFor(game.shown[move])
			// A person is slower than the disk; on a busy machine this test may not be.
			for deadline := time.Now().Add(diskTimeout); !*hurried && storedMoves(t, home) <= move; {
				if time.Now().After(deadline) {
					t.Fatalf("kill %d: move %d never reached the disk", i, move+1)
				}
			}
		}
		term.Send(game.keys[made-1])
		// The delay is random, so that the kill may come before, during or after the write.
		<-time.After(time.Duration(rng.IntN(3000)) * time.Microsecond)
		term.Signal(os.Kill)
		term.Wait()

		stored := storedMoves(t, home)
		if stored != made && stored != made-1 {
			t.Fatalf("kill %d: %d moves made, %d stored", i, made, stored)
		}
		lost += made - stored
	}
	t.Logf("%d kills; the move in flight was lost in %d", *kills, lost)
}

func TestEndingLosesNoMoveAndRestoresTheTerminal(t *testing.T) {
	for name, end := range map[string]struct {
		by   func(*testkit.Terminal)
		code int
	}{
		"q":       {func(term *testkit.Terminal) { term.Send("q") }, 0},
		"ctrl+c":  {func(term *testkit.Terminal) { term.Send(testkit.CtrlC) }, 0},
		"SIGTERM": {func(term *testkit.Terminal) { term.WaitFor("frame 10"); term.Signal(syscall.SIGTERM) }, 130},
		"SIGHUP":  {func(term *testkit.Terminal) { term.WaitFor("frame 10"); term.Signal(syscall.SIGHUP) }, 130},
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			term := startIn(t, home, "bowling", "--player", "Ann")
			term.WaitFor("▸ Ann")
			term.Send(strings.Repeat("x", 9))
			end.by(term)
			wantCleanExit(t, term, end.code)
			startIn(t, home, "bowling", "--continue").WaitFor("Ann · frame 10 · ball 1")
		})
	}
}

func TestEveryEndingWarnsOfUnsavedMoves(t *testing.T) {
	for name, end := range map[string]struct {
		by   func(*testkit.Terminal)
		code int
	}{
		"q":       {func(term *testkit.Terminal) { term.Send("q"); term.ClickOn("Quit anyway") }, 1},
		"ctrl+c":  {func(term *testkit.Terminal) { term.Send(testkit.CtrlC) }, 1},
		"SIGTERM": {func(term *testkit.Terminal) { term.Signal(syscall.SIGTERM) }, 130},
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			if err := os.WriteFile(filepath.Join(home, "saves"), nil, 0o600); err != nil {
				t.Fatal(err)
			}
			term := startIn(t, home, "bowling", "--player", "Ann")
			term.WaitFor("▸ Ann")
			term.Send("x")
			term.WaitFor("Game not saved")
			end.by(term)
			wantCleanExit(t, term, end.code)
			term.WaitFor("arcade: not saved: ")
		})
	}
}

func TestTwoProcessesShareAFolderButNotAGame(t *testing.T) {
	home := t.TempDir()
	ann := startIn(t, home, "bowling", "--player", "Ann")
	bo := startIn(t, home, "bowling", "--player", "Bo")
	ann.WaitFor("▸ Ann")
	bo.WaitFor("▸ Bo")
	ann.Send(game167[:5] + "q")
	wantCleanExit(t, ann, 0)
	ann = startIn(t, home, "bowling", "--continue")
	ann.WaitFor("▸ Ann")

	intruder := startIn(t, home, "bowling", "--continue")
	intruder.WaitFor("open in another arcade window")
	wantCleanExit(t, intruder, 1)

	ann.Send(game167[5:] + "q")
	bo.Send(strings.Repeat("x", 12) + "q")
	wantCleanExit(t, ann, 0)
	wantCleanExit(t, bo, 0)
	got := pipeIn(t, home, "", "bowling", "export").out
	if !strings.Contains(got, "X81,167") || !strings.Contains(got, "XXX,300") {
		t.Errorf("exported:\n%s", got)
	}
}
