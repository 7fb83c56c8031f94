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

const keptApartNote = "Kept new rows apart from the stored games of their night, so they win no points. To join them, delete those and import again."

// Plan is what importing a file would do. Its counts take rows that share a game_id for one game.
type Plan struct {
	New []store.Import
	// Edited are the stored games that the file has otherwise, as it has them.
	Edited []store.Replacement
	// Notes say how the first few differ.
	Notes                []string
	Added, AlreadyStored int
}

// HasLeague reports whether any game is in one, and so whether Plan needs a directory.
func (f *File) HasLeague() bool {
	return f.options.League != "" || slices.ContainsFunc(f.sheets, func(s sheet) bool { return s.games[0].League != "" })
}

type storedGame struct {
	store.Entry
	record *match.Record
}

// Plan sets the file beside the history. A game is known by its identity, or by the
// same bowler having the same game at the same time.
func (f *File) Plan(history export.Games, known *match.Directory) (Plan, error) {
	stored, imported, unmatched := map[store.ID]*storedGame{}, map[store.ID]bool{}, map[string]int{}
	for _, s := range f.sheets {
		stored[s.id] = nil
	}
	for entry, record := range history {
		if _, incoming := stored[entry.ID]; incoming {
			stored[entry.ID] = &storedGame{entry, record}
			continue
		}
		imported[entry.ID] = true
		for _, b := range record.Session.Bowlers() {
			unmatched[gameKey(entry.Played, b.Name, &b.Game)]++
		}
	}
	var plan Plan
	for _, s := range f.sheets {
		var err error
		if before := stored[s.id]; before != nil {
			err = f.planEdit(&plan, s, before, known)
		} else {
			err = f.planNew(&plan, s, known, func(c *checkedGame) bool {
				key := gameKey(s.played, c.Player, &c.game)
				unmatched[key]--
				return unmatched[key] >= 0 || imported[c.id]
			})
		}
		if err != nil {
			return plan, fmt.Errorf("%s: %w", s.games[0].pos, err)
		}
	}
	return plan, nil
}

func gameKey(played dates.When, name string, game *bowling.Game) string {
	return fmt.Sprint(formatWhen(played), bowling.FoldName(name), game.Rules(), game.String(), game.Score())
}

// formatWhen is the same for a time however it is written, and for a date in whatever zone it was imported.
func formatWhen(when dates.When) string {
	if when.DateOnly {
		return when.At.Format(time.DateOnly)
	}
	return when.At.UTC().Format(time.DateTime)
}

func (s sheet) gameCount() int {
	if len(s.games) > 0 && s.games[0].GameID != "" {
		return 1
	}
	return len(s.games)
}

func (f *File) planNew(plan *Plan, s sheet, known *match.Directory, isStored func(*checkedGame) bool) error {
	whole := s
	s.games = slices.DeleteFunc(slices.Clone(s.games), isStored)
	if len(s.games) > 0 && s.games[0].GameID != "" {
		s = whole
	}
	plan.Added, plan.AlreadyStored = plan.Added+s.gameCount(), plan.AlreadyStored+whole.gameCount()-s.gameCount()
	if len(s.games) == 0 {
		return nil
	}
	if len(s.games) < len(whole.games) {
		s.id = s.games[0].id // The whole sheet's would pass for an edited one next time.
		if !slices.Contains(plan.Notes, keptApartNote) {
			plan.Notes = append(plan.Notes, keptApartNote)
		}
	}
	record, err := s.record(f.options.League, known)
	plan.New = append(plan.New, store.Import{ID: s.id, Played: s.played, Game: record})
	return err
}
