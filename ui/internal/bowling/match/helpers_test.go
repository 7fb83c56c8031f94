package match_test

import (
	"fmt"
	"testing"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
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
	s := store.New(dir, time.UTC, match.Codec)
	t.Cleanup(func() { _ = s.Close() })
	return testLobby{match.NewLobby(s, s.Settings(), table.NewSharedRand(1)), t, dir, s}
}

// must returns a value that came with no error.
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

// finishGame knocks down so many pins with every ball that is left, and leaves the seat.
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

// storedGames returns what is stored, in the order played.
func (lobby testLobby) storedGames() []store.Listed[match.Summary] {
	lobby.t.Helper()
	listing := must(store.List(lobby.t.Context(), lobby.store, store.Query{Kind: match.Kind}, match.Summarise))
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
	return must(must(lobby.Open(lobby.t.Context(), entry)).Sit(table.Everyone))
}
