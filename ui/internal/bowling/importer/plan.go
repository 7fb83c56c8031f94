package importer

import (
	"fmt"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

const keptApartNote = "Kept new rows apart from the stored games of their night, so they win no points. " +
	"To join them, delete those and import again."

// Plan is what importing a file would do.
type Plan struct {
	// New holds the games to add.
	New []store.Import
	// Edited holds the stored games from which the file differs, with the file's changes applied.
	Edited []store.Replacement
	// Notes tell the user how the first few edited games differ, and whether new rows were kept
	// apart from the stored games of their night.
	Notes []string
	// Added and AlreadyStored count the file's games. Rows that share a game_id count as one game.
	Added, AlreadyStored int
}

// HasLeague reports whether any of the file's games is in a league. If none is, [File.Plan]
// can be given an empty directory.
func (f *File) HasLeague() bool {
	inLeague := func(s sheet) bool { return s.games[0].League != "" }
	return f.options.League != "" || slices.ContainsFunc(f.sheets, inLeague)
}

// Plan compares the file with the history. A game counts as stored already if the history has
// its ID, or has the same bowler bowling the same game at the same time. The directory supplies
// the terms of leagues.
func (f *File) Plan(history export.Games, directory *match.Directory) (Plan, error) {
	index := newHistoryIndex(history, f.sheets)
	var plan Plan
	for _, s := range f.sheets {
		var err error
		if stored := index.bySheetID[s.id]; stored != nil {
			err = f.planEdit(&plan, s, stored, directory)
		} else {
			err = f.planNew(&plan, s, index, directory)
		}
		if err != nil {
			return plan, fmt.Errorf("%s: %w", s.games[0].pos, err)
		}
	}
	return plan, nil
}

// planNew plans a sheet whose ID is not in the history. It leaves out the games that are stored
// under other IDs, except that a sheet with a game_id is added whole if any of its games is new.
func (f *File) planNew(plan *Plan, whole sheet, index *historyIndex, directory *match.Directory) error {
	added := whole
	added.games = nil
	for _, g := range whole.games {
		if !index.claim(g, whole.played) {
			added.games = append(added.games, g)
		}
	}
	if len(added.games) > 0 && added.games[0].GameID != "" {
		added = whole
	}
	plan.Added += added.gameCount()
	plan.AlreadyStored += whole.gameCount() - added.gameCount()
	if len(added.games) == 0 {
		return nil
	}
	if len(added.games) < len(whole.games) {
		// Under the whole sheet's ID, this part would look like an edited game at the next import.
		added.id = added.games[0].id
		if !slices.Contains(plan.Notes, keptApartNote) {
			plan.Notes = append(plan.Notes, keptApartNote)
		}
	}
	record, err := added.record(f.options.League, directory)
	plan.New = append(plan.New, store.Import{ID: added.id, Played: added.played, Game: record})
	return err
}

// historyIndex holds what is needed to recognise a file's games in the history.
type historyIndex struct {
	// bySheetID has a key for each of the file's sheets. The value is the stored game with that ID, or nil.
	bySheetID map[store.ID]*storedGame
	// otherIDs holds the IDs of all the other stored games.
	otherIDs map[store.ID]bool
	// unclaimed counts, by gameKey, the bowlers' games within those other stored games that no
	// game of the file has been matched to yet.
	unclaimed map[string]int
}

type storedGame struct {
	store.Entry
	record *match.Record
}

func newHistoryIndex(history export.Games, sheets []sheet) *historyIndex {
	index := &historyIndex{
		bySheetID: map[store.ID]*storedGame{},
		otherIDs:  map[store.ID]bool{},
		unclaimed: map[string]int{},
	}
	for _, s := range sheets {
		index.bySheetID[s.id] = nil
	}
	for entry, record := range history {
		if _, inFile := index.bySheetID[entry.ID]; inFile {
			index.bySheetID[entry.ID] = &storedGame{Entry: entry, record: record}
			continue
		}
		index.otherIDs[entry.ID] = true
		for _, b := range record.Session.Bowlers() {
			index.unclaimed[gameKey(entry.Played, b.Name, &b.Game)]++
		}
	}
	return index
}

// claim reports whether a bowler's game is stored already. Each stored game matches only one
// game of the file, since the same game can be bowled twice.
func (h *historyIndex) claim(g *checkedGame, played dates.When) bool {
	key := gameKey(played, g.Player, &g.game)
	h.unclaimed[key]--
	return h.unclaimed[key] >= 0 || h.otherIDs[g.id]
}

// gameKey is the same for the same bowler bowling the same game at the same time.
func gameKey(played dates.When, bowler string, game *bowling.Game) string {
	return fmt.Sprint(formatWhen(played), bowling.FoldName(bowler), game.Rules(), game.String(), game.Score())
}

// formatWhen returns the same text for a time however it was written, and for a date in
// whatever time zone it was imported.
func formatWhen(when dates.When) string {
	if when.DateOnly {
		return when.At.Format(time.DateOnly)
	}
	return when.At.UTC().Format(time.DateTime)
}
