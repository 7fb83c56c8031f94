package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/bowling"
	store "arcade/ui/internal/oldstore"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func strikes(tb testing.TB, n int) store.Bowling {
	tb.Helper()
	session, err := bowling.NewSession(bowling.Setup{Players: []bowling.Player{{Name: "Ann"}}})
	must(tb, err)
	for range n {
		must(tb, session.Play(bowling.Roll{Ball: bowling.Ball{Pins: 10}}))
	}
	return store.Bowling{Session: session}
}

// saved stores a game and lets go of it.
func saved(tb testing.TB, s *store.Store, game store.Game) store.ID {
	tb.Helper()
	slot := s.NewSlot(game.Kind())
	slot.Save(game)
	slot.Close()
	must(tb, s.Flush())
	return slot.ID()
}

func TestGameIsOpenInOneStoreAtATime(t *testing.T) {
	dir := t.TempDir()
	first, second := store.New(dir), store.New(dir)
	slot := first.NewSlot(store.BowlingKind)
	slot.Save(strikes(t, 1))
	must(t, first.Flush())

	if _, _, err := second.Claim(slot.ID()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("claiming an open game: %v", err)
	}
	if err := second.Delete(slot.ID()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("deleting an open game: %v", err)
	}
	slot.Save(strikes(t, 2))
	slot.Close()
	must(t, first.Flush())
	taken, entry, err := second.Claim(slot.ID())
	must(t, err)
	if played, _ := entry.Game.(store.Bowling).Session.Log(); len(played) != 2 {
		t.Errorf("got %d moves, want 2", len(played))
	}
	taken.Close()
	must(t, second.Delete(slot.ID()))
	if _, _, err := first.Claim(slot.ID()); !errors.Is(err, store.ErrGone) {
		t.Errorf("claiming a deleted game: %v", err)
	}
}

func TestCrashBeforeFilingStillCountsTheGameOnce(t *testing.T) {
	dir := t.TempDir()
	name := string(saved(t, store.New(dir), strikes(t, 12))) + ".json"
	must(t, os.Rename(filepath.Join(dir, "history", name), filepath.Join(dir, "saves", name)))
	must(t, os.WriteFile(filepath.Join(dir, "saves", name+"123"), []byte("{"), 0o600))

	s := store.New(dir)
	if history, saves := s.History(), s.Unfinished(); len(history.Entries) != 1 || len(saves.Entries)+len(saves.Problems) != 0 {
		t.Errorf("history %v, saves %v", history, saves)
	}
	if left, _ := os.ReadDir(filepath.Join(dir, "saves")); len(left) != 0 {
		t.Errorf("left in saves: %v", left)
	}
}

func TestUnusableFilesAreNamedAndLeftUntouched(t *testing.T) {
	const bowled = `{"version": 1, "bowling": {"players": [{}], "moves": [`
	for content, want := range map[string]error{
		"":                                 store.ErrDamaged,
		"null":                             store.ErrDamaged,
		`{"version": 1}`:                   store.ErrDamaged,
		bowled:                             store.ErrDamaged,
		bowled + `{}]}}`:                   store.ErrDamaged,
		bowled + `{"roll":{"pins":11}}]}}`: store.ErrDamaged,
		`{"version": 1, "battleship": {"fleets": [["Carrier J1 across"], []]}}`: store.ErrDamaged,
		`{"version": 2, "bowling": "of another shape"}`:                         store.ErrNewer,
		strings.Repeat(" ", 1<<20+1):                                            store.ErrTooLarge,
	} {
		dir := t.TempDir()
		s, path := store.New(dir), filepath.Join(dir, "saves", "odd.json")
		saved(t, s, strikes(t, 1))
		must(t, os.WriteFile(path, []byte(content), 0o600))

		saves := s.Unfinished()
		if len(saves.Entries) != 1 || len(saves.Problems) != 1 || !errors.Is(saves.Problems[0], want) ||
			!strings.Contains(saves.Problems[0].Error(), "odd.json") {
			t.Errorf("%.60q: got %v, want %v", content, saves, want)
		}
		err := s.Delete("odd")
		if after, _ := os.ReadFile(path); !errors.Is(err, want) || string(after) != content {
			t.Errorf("%.60q was touched: %v", content, err)
		}
	}
}

func TestTwoStoresKeepEachOthersSettings(t *testing.T) {
	dir := t.TempDir()
	first, second := store.New(dir), store.New(dir)
	first.Remember(func(s *store.Settings) { s.Battleship.InstructionsSeen = true })
	second.Remember(func(s *store.Settings) { s.Bowling.Players = []store.Player{{Name: "Ann"}} })
	must(t, errors.Join(first.Flush(), second.Flush()))
	if got, err := first.Settings(); err != nil || !got.Battleship.InstructionsSeen || len(got.Bowling.Players) != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestNewerSettingsAreNotOverwritten(t *testing.T) {
	const newer = `{"version": 9}`
	dir := t.TempDir()
	path, s := filepath.Join(dir, "settings.json"), store.New(dir)
	must(t, os.WriteFile(path, []byte(newer), 0o600))
	s.Remember(func(s *store.Settings) { s.Battleship.InstructionsSeen = true })
	must(t, s.Flush())
	_, err := s.Settings()
	if after, _ := os.ReadFile(path); !errors.Is(err, store.ErrNewer) || string(after) != newer {
		t.Errorf("got %s, %v", after, err)
	}
}
