package table_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

var errOutOfTurn = errors.New("out of turn")

// chain is a game in which two places take turns to add a letter.
type chain struct {
	Text string
}

func (c *chain) Play(by table.Places, letter rune) error {
	if !by.Has(table.Place(len(c.Text) % 2)) {
		return errOutOfTurn
	}
	c.Text += string(letter)
	return nil
}

func (c *chain) View(table.Places) string { return c.Text }
func (c *chain) Record() store.Game       { return c }
func (c *chain) Kind() store.Kind         { return "chain" }
func (c *chain) Finished() bool           { return false }
func (c *chain) Empty() bool              { return c.Text == "" }
func (c *chain) Extends(store.Game) bool  { return false }
func (c *chain) Encode() ([]byte, error)  { return store.Marshal(c) }

type seat = *table.Seat[rune, string]

func newTable(t *testing.T) (*table.Table[rune, string], *store.Store) {
	t.Helper()
	decode := func(_ store.Version, data []byte) (store.Game, error) {
		c := &chain{}
		return c, store.Unmarshal(data, c)
	}
	s := store.New(t.TempDir(), time.UTC, store.Codec{Kind: "chain", Decode: decode})
	t.Cleanup(func() { _ = s.Close() })
	return table.New(&chain{}, s.NewSlot("chain")), s
}

func sit(t *testing.T, at *table.Table[rune, string], places table.Places) seat {
	t.Helper()
	s, err := at.Sit(places)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Leave)
	return s
}

func play(t *testing.T, s seat, letters string) {
	t.Helper()
	for _, letter := range letters {
		if _, err := s.Play(s.Latest().Revision, letter); err != nil {
			t.Fatal(err)
		}
	}
}

func TestStaleRepeatedAndUntimelyMovesAreRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at, _ := newTable(t)
		both := sit(t, at, table.Everyone)
		first := sit(t, at, table.Only(0))
		watcher := sit(t, at, table.Watching)
		gone := sit(t, at, table.Only(1))
		gone.Leave()
		play(t, both, "a")
		for want, try := range map[error]struct {
			by      seat
			answers table.Revision
		}{
			table.ErrStale:    {by: both, answers: 0},
			errOutOfTurn:      {by: first, answers: 1},
			table.ErrWatching: {by: watcher, answers: 1},
			table.ErrLeft:     {by: gone, answers: 1},
		} {
			if _, err := try.by.Play(try.answers, 'x'); !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
		}
		if got := watcher.Latest(); got.View != "a" || got.Revision != 1 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestSlowReaderGetsTheNewestViewAndNobodyIsWokenByTheirOwnMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at, _ := newTable(t)
		player, watcher := sit(t, at, table.Everyone), sit(t, at, table.Watching)
		play(t, player, "abc")
		if got, err := watcher.Next(t.Context()); got.View != "abc" || err != nil {
			t.Errorf("got %+v, %v", got, err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		if got, err := player.Next(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestLeavingWakesTheSeatAndTheLastToLeaveClosesTheFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at, s := newTable(t)
		first, second := sit(t, at, table.Only(0)), sit(t, at, table.Only(1))
		play(t, first, "a")
		listing, _ := store.List(t.Context(), s, store.Query{}, func(store.Entry, store.Game) bool { return true })
		go first.Leave()
		if _, err := first.Next(t.Context()); !errors.Is(err, table.ErrLeft) {
			t.Errorf("waiting in a seat that is left: %v", err)
		}
		first.Leave()
		if _, _, err := s.Open(listing.Games[0].Entry); !errors.Is(err, store.ErrInUse) {
			t.Errorf("claiming with a seat still taken: %v", err)
		}
		play(t, second, "b")
		second.Leave()
		if _, game, err := s.Open(listing.Games[0].Entry); err != nil || game.(*chain).Text != "ab" {
			t.Errorf("got %v, %v", game, err)
		}
		if _, err := at.Sit(table.Watching); !errors.Is(err, table.ErrClosed) {
			t.Errorf("sitting at a closed table: %v", err)
		}
	})
}

func TestComputerThinksAgainIfTheGameMovesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at, _ := newTable(t)
		person := sit(t, at, table.Everyone)
		at.SeatComputer(table.Only(1), func(text string) (rune, bool) {
			if len(text)%2 == 0 {
				return 0, false
			}
			time.Sleep(time.Second)
			return rune('0' + len(text)), true
		})
		play(t, person, "a")
		time.Sleep(time.Second / 2)
		play(t, person, "bc")
		if got, err := person.Next(t.Context()); got.View != "abc3" || err != nil {
			t.Errorf("got %+v, %v", got, err)
		}
	})
}

func TestComputersPanicReachesThePeople(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at, _ := newTable(t)
		person := sit(t, at, table.Only(0))
		person.Latest()
		at.SeatComputer(table.Only(1), func(string) (rune, bool) { panic("a fault on purpose") })
		_, err := person.Next(t.Context())
		computerErr, ok := errors.AsType[*table.ComputerError](err)
		if !ok || !strings.Contains(computerErr.Cause, "on purpose") {
			t.Errorf("got %v", err)
		}
	})
}

// note is a move that either place may make at any time.
type note rune

func (note) Unordered() {}

// notes is a game of nothing but unordered moves.
type notes struct{ chain }

func (n *notes) Play(_ table.Places, move note) error {
	n.Text += string(move)
	return nil
}

func TestUnorderedMoveMayAnswerAnOldViewButNotTwice(t *testing.T) {
	s := store.InMemory(time.UTC)
	t.Cleanup(func() { _ = s.Close() })
	at := table.New(&notes{}, s.NewSlot("chain"))
	first, _ := at.Sit(table.Only(0))
	second, _ := at.Sit(table.Only(1))
	for _, seat := range []*table.Seat[note, string]{first, second} {
		if _, err := seat.Play(0, 'a'); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := second.Play(0, 'a'); !errors.Is(err, table.ErrStale) {
		t.Errorf("the repeated move: %v", err)
	}
	if got := first.Latest().View; got != "aa" {
		t.Errorf("got %q", got)
	}
}

func TestSharedMoveIsOnDiskBeforeAnyoneElseSeesIt(t *testing.T) {
	dir := t.TempDir()
	s := store.New(dir, time.UTC)
	t.Cleanup(func() { _ = s.Close() })
	at := table.New(&chain{}, s.NewSlot("chain"))
	at.ShowOnlySavedMoves(func() {})
	seats := []seat{sit(t, at, table.Only(0)), sit(t, at, table.Only(1))}
	seats[1].Latest()
	for i, letter := range "abcdefghijkl" {
		play(t, seats[i%2], string(letter))
		seen, err := seats[1-i%2].Next(t.Context())
		files, _ := filepath.Glob(filepath.Join(dir, "saves", "*.json"))
		if err != nil || len(files) != 1 {
			t.Fatal(err, files)
		}
		if saved, _ := os.ReadFile(files[0]); !strings.Contains(string(saved), `"`+seen.View+`"`) {
			t.Fatalf("%q was seen, and the disk has %s", seen.View, saved)
		}
	}
}

// glances is a game that takes any move.
type glances struct{ chain }

// glance is a move that is not saved.
type glance struct{}

func (glance) Unsaved() {}

func (*glances) Play(table.Places, any) error { return nil }

func TestAnUnsavedMoveIsShownAndMakesNobodyStale(t *testing.T) {
	s := store.InMemory(time.UTC)
	at := table.New[any, string](&glances{}, s.NewSlot("chain"))
	first, _ := at.Sit(table.Only(0))
	second, _ := at.Sit(table.Only(1))
	before := second.Latest().Revision
	if _, err := first.Play(first.Latest().Revision, glance{}); err != nil || s.Generation() != 0 {
		t.Fatal(err, s.Generation())
	}
	if update, err := second.Next(t.Context()); err != nil || update.Revision == before {
		t.Errorf("the other seat got %v, %v", update, err)
	}
	if _, err := second.Play(before, 'a'); err != nil {
		t.Errorf("got %v", err)
	}
}
