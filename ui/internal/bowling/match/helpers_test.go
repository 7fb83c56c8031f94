package match_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// testLobby is a lobby on a data folder of its own.
type testLobby struct {
	*match.Lobby
	t     *testing.T
	dir   string
	store *store.Store
}

func newTestLobby(t *testing.T) testLobby {
	t.Helper()
	dir := t.TempDir()
	s := store.New(dir, time.UTC, record.Codec)
	t.Cleanup(func() { _ = s.Close() })
	lobby := match.NewLobby(s, s.Settings(), table.NewSharedRand(1))
	return testLobby{Lobby: lobby, t: t, dir: dir, store: s}
}

// must returns the value, or panics if there is an error.
func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func tryMove(seat *match.Seat, move match.Move) error {
	_, err := seat.Play(seat.Latest().Revision, move)
	return err
}

// play makes moves from a seat, and fails the test if any is refused.
func play(t *testing.T, seat *match.Seat, moves ...match.Move) {
	t.Helper()
	for _, move := range moves {
		if err := tryMove(seat, move); err != nil {
			t.Fatalf("%#v: %v", move, err)
		}
	}
}

func roll(pins bowling.Pins) match.Move {
	return match.SheetMove{Move: bowling.Roll{Ball: bowling.Ball{Pins: pins}}}
}

// finishGame knocks down the same number of pins with every ball that is left. It leaves the seat,
// and returns the final view.
func finishGame(t *testing.T, seat *match.Seat, pins bowling.Pins) match.View {
	t.Helper()
	for v := seat.Latest().View; !v.Complete(); v = seat.Latest().View {
		play(t, seat, roll(pins))
	}
	seat.Leave()
	return seat.Latest().View
}

func setupFor(names ...string) match.Setup {
	var setup match.Setup
	for _, name := range names {
		setup.Players = append(setup.Players, bowling.Player{Name: name})
	}
	return setup
}

// storedGames lists the stored games, in the order played.
func (lobby testLobby) storedGames() []store.Listed[record.Summary] {
	lobby.t.Helper()
	listing := must(store.List(lobby.t.Context(), lobby.store, store.Query{Kind: record.Kind}, record.Summarise))
	if len(listing.Problems) > 0 {
		lobby.t.Fatal(listing.Problems)
	}
	return listing.Games
}

// wantSeries checks the first bowler's score in each game that a view shows.
func wantSeries(t *testing.T, v match.View, want string) {
	t.Helper()
	var scores []bowling.Score
	for _, result := range v.Series.Of(0) {
		scores = append(scores, result.Scratch)
	}
	if got := fmt.Sprint(scores); got != want {
		t.Errorf("the series is %s, want %s", got, want)
	}
}

// resume takes the scorer's seat at a stored game.
func (lobby testLobby) resume(entry store.Entry) *match.Seat {
	tbl := must(lobby.Open(lobby.t.Context(), entry))
	return must(tbl.Sit(table.Everyone))
}

// writeFile writes a file into the lobby's data folder.
func (lobby testLobby) writeFile(file, contents string) {
	lobby.t.Helper()
	path := filepath.Join(lobby.dir, file)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		lobby.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		lobby.t.Fatal(err)
	}
}

// readFile reads a file from the lobby's data folder.
func (lobby testLobby) readFile(file string) string {
	return string(must(os.ReadFile(filepath.Join(lobby.dir, file))))
}

// writeVersion1 stores a finished game in file format 1, with copies of the earlier scores of its
// series. The one bowler knocks down the same number of pins with every ball.
func (lobby testLobby) writeVersion1(pins int, earlier ...int) {
	lobby.t.Helper()
	var copies []string
	for _, score := range earlier {
		copies = append(copies, fmt.Sprintf(`[{"scratch": %d, "bowled": true}]`, score))
	}
	ball := fmt.Sprintf(`{"roll": {"pins": %d}}`, pins)
	moves := slices.Repeat([]string{ball}, 20)
	second := len(earlier) // Each game of the series is a second later than the last.
	const layout = `{"version": 1, "updated": "2025-01-02T03:04:0%dZ", "bowling": {
		"players": [{"name": "Ann"}], "series_id": "night", "earlier_games": [%s], "moves": [%s]}}`
	contents := fmt.Sprintf(layout, second, strings.Join(copies, ","), strings.Join(moves, ","))
	lobby.writeFile(fmt.Sprintf("history/bowling-20250102-03040%d-abcdefgh.json", second), contents)
}

// finishNextGame opens the game that follows a finished game, and plays it out as finishGame does.
func (lobby testLobby) finishNextGame(finished match.View, pins bowling.Pins) match.View {
	lobby.t.Helper()
	seat := must(lobby.NextGame(lobby.t.Context(), finished))
	return finishGame(lobby.t, seat, pins)
}

// fileOf returns the file that a game has.
func (lobby testLobby) fileOf(id store.ID) string {
	return must(fs.Glob(os.DirFS(lobby.dir), "[sh]*/"+string(id)+".*"))[0]
}

// undo takes back the latest change.
func (lobby testLobby) undo() error { return lobby.store.Undo(lobby.store.Undoables()[0]) }
