package store_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"arcade/ui/internal/store"
)

// describe says what every game and club is.
func (h home) describe() string {
	var all []string
	for _, game := range h.list(store.AnyStage).Games {
		all = append(all, fmt.Sprint(game.ID, game.Summary))
	}
	for _, game := range h.list(store.Unfinished).Games {
		all = append(all, game.Summary)
	}
	items, _ := clubs.Read(h.Store)
	for _, item := range items {
		all = append(all, fmt.Sprint(item.Value, len(item.OtherVersions)))
	}
	slices.Sort(all)
	return strings.Join(all, "\n")
}

func TestNoBackupChangesWhatHasNotBeenDeleted(t *testing.T) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		h := newHome(t)
		h.saveNew("a")
		h.write(inSaves("word-20250102-030405-abcdefgh"), version1("2025-01-02T03:04:05Z", "b"))
		h.write("clubs/a.json", format3Club(1, 1))
		must(t, h.add(store.Addition{ID: "word-1", Game: word{"c."}}))
		backups := []backup{h.backUp()}
		for step := range 40 {
			game := h.list(store.AnyStage).Games[random.IntN(3)]
			switch random.IntN(5) {
			case 0:
				slot, _, err := h.Open(game.Entry)
				must(t, err)
				for move := range 3 {
					slot.Save(word{fmt.Sprint(step, move, strings.Repeat(".", random.IntN(2)))})
					must(t, h.Flush())
					backups = append(backups, h.backUp())
				}
				slot.Close()
			case 1:
				next := store.Replacement{Entry: game.Entry, Game: word{"x" + game.Summary}}
				must(t, h.Apply(store.Change{Replace: []store.Replacement{next}, Undoable: "it"}))
			case 2:
				items, _ := clubs.Read(h.Store)
				put := clubs.Put(items[0], club{Name: fmt.Sprint(random.IntN(2)), Size: step})
				must(t, h.Apply(store.Change{Items: []store.ItemChange{put}, Undoable: "it"}))
			case 3:
				_ = h.undo() // It may be refused.
			case 4:
				must(t, h.delete(game.Entry))
				must(t, h.undo())
			}
			want := h.describe()
			backups = append(backups, h.backUp())
			h.restore(backups[random.IntN(len(backups))])
			if got := h.describe(); got != want {
				t.Fatalf("seed %d, step %d: got\n%s\nwant\n%s", seed, step, got, want)
			}
		}
	}
}

func TestAGameStaysInSightWhileAnotherProgramSavesIt(t *testing.T) {
	h := newHome(t)
	id := h.saveNew("a")
	first := h.entry("a")
	other := h.reopen()
	slot, _, err := other.Open(other.entry("a"))
	must(t, err)
	done := make(chan struct{})
	var saver sync.WaitGroup
	defer saver.Wait()
	saver.Go(func() {
		defer close(done)
		for move := range 150 {
			slot.Save(word{fmt.Sprint(move, strings.Repeat(".", move%3/2))})
			_ = other.Flush()
		}
	})
	for {
		for _, query := range []store.Query{{}, {IDs: []store.ID{id}}} {
			if listing, _ := store.List(t.Context(), h.Store, query, store.NoSummary); len(listing.Games) != 1 {
				t.Fatalf("%+v lists %v", query, listing)
			}
		}
		_, err := first.Read()
		must(t, err)
		select {
		case <-done:
			return
		default:
		}
	}
}

func TestAListingStartsAgainIfAFileGoesBeforeItIsRead(t *testing.T) {
	h := newHome(t)
	h.saveNew("a")
	h.saveNew("b.")
	correct := sync.OnceFunc(func() { h.reopen().resume("b.", "c.") })
	listing, err := store.List(t.Context(), h.Store, store.Query{}, func(_ store.Entry, g store.Game) string {
		correct()
		return g.(word).Text
	})
	if err != nil || len(listing.Games) != 2 || listing.Games[1].Summary != "c." {
		t.Errorf("got %v, %v", listing, err)
	}
}

func TestTheRecentGamesAreInTheirLatestStates(t *testing.T) {
	h := newHome(t)
	id := h.saveNew("a.")
	old := h.read(h.fileOf(id))
	h.resume("a.", "b.")
	h.write(inHistory(id+".zzzzzzzzz"), old)
	for _, game := range h.Recent("word") {
		if game != (word{"b."}) {
			t.Errorf("got %v", game)
		}
	}
}

func TestListingByIDFollowsItsOwnSavesWithoutReadingTheFolder(t *testing.T) {
	h := newHome(t)
	id := h.saveNew("a")
	wantListed := func(want string) {
		t.Helper()
		summarise := func(_ store.Entry, g store.Game) string { return g.(word).Text }
		listing, err := store.List(t.Context(), h.Store, store.Query{IDs: []store.ID{id}}, summarise)
		if err != nil || len(listing.Games) != 1 || listing.Games[0].Summary != want || listing.Problems != nil {
			t.Errorf("got %v, %v, want %s", listing, err, want)
		}
	}
	wantListed("a")
	h.resume("a", "ab.")
	h.write(inSaves(id), "{") // Reading the folder would find this.
	wantListed("ab.")
}
