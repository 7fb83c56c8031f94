package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

const keptApart = "Kept new rows apart from the stored games of their night, so they win no points. To join them, delete those and import again."

// Plan is what importing a file would do. Its counts take rows that share a game_id for one game.
type Plan struct {
	New []store.Import
	// Edited are the stored games that the file has otherwise, as it has them.
	Edited []store.Replacement
	// Edits say how the first few differ.
	Edits          []string
	Added, Already int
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
			unmatched[keyOf(entry.Played, b.Name, &b.Game)]++
		}
	}
	var plan Plan
	for _, s := range f.sheets {
		var err error
		if before := stored[s.id]; before != nil {
			err = f.compare(&plan, s, before, known)
		} else {
			err = f.add(&plan, s, known, func(c *checked) bool {
				key := keyOf(s.played, c.Player, &c.game)
				unmatched[key]--
				return unmatched[key] >= 0 || imported[c.id]
			})
		}
		if err != nil {
			return plan, fmt.Errorf("%s: %w", s.games[0].at, err)
		}
	}
	return plan, nil
}

func keyOf(played dates.When, name string, game *bowling.Game) string {
	return fmt.Sprint(moment(played), bowling.FoldName(name), game.Rules(), game.String(), game.Score())
}

// moment is the same for a time however it is written, and for a date in whatever zone it was imported.
func moment(when dates.When) string {
	if when.DateOnly {
		return when.At.Format(time.DateOnly)
	}
	return when.At.UTC().Format(time.DateTime)
}

func (s sheet) count() int {
	if len(s.games) > 0 && s.games[0].GameID != "" {
		return 1
	}
	return len(s.games)
}

func (f *File) add(plan *Plan, s sheet, known *match.Directory, isStored func(*checked) bool) error {
	whole := s
	s.games = slices.DeleteFunc(slices.Clone(s.games), isStored)
	if len(s.games) > 0 && s.games[0].GameID != "" {
		s = whole
	}
	plan.Added, plan.Already = plan.Added+s.count(), plan.Already+whole.count()-s.count()
	if len(s.games) == 0 {
		return nil
	}
	if len(s.games) < len(whole.games) {
		s.id = s.games[0].id // The whole sheet's would pass for an edited one next time.
		if !slices.Contains(plan.Edits, keptApart) {
			plan.Edits = append(plan.Edits, keptApart)
		}
	}
	record, err := s.record(f.options.League, known)
	plan.New = append(plan.New, store.Import{ID: s.id, Played: s.played, Game: record})
	return err
}

// compare lays the file's rows over those of a stored game. What the file does not have stays.
func (f *File) compare(plan *Plan, s sheet, before *storedGame, known *match.Directory) error {
	record, err := s.record(f.options.League, known)
	if err != nil {
		return err
	}
	rows, played := export.RowsOf(before.ID, before.Played, before.record), before.Played
	var edits []string
	if s.games[0].Date != "" && moment(s.played) != moment(played) {
		edits, played = append(edits, fmt.Sprintf("%s: the date is %s, and %s in the records", s.games[0].at, moment(s.played), moment(played))), s.played
	}
	incoming := export.RowsOf(s.id, s.played, record)
	for i, seat := range seatsFor(incoming, rows) {
		if seat < 0 {
			rows, edits = append(rows, incoming[i]), append(edits, fmt.Sprintf("%s: %.40q is not in this game in the records", s.games[i].at, incoming[i].Player))
		} else if changes := overlay(&rows[seat], &incoming[i], s.games[i].given); changes != nil {
			edits = append(edits, fmt.Sprintf("%s: %s", s.games[i].at, strings.Join(changes, "; ")))
		}
	}
	if edits == nil {
		plan.Already += s.count()
		return nil
	}
	plan.Edits = append(plan.Edits, edits[:min(len(edits), max(mostListed-len(plan.Edits), 0))]...)

	merged, checker := sheet{series: rows[0].SeriesID, number: rows[0].GameNumber}, newChecker(f.options, rows[0].GameNumber)
	for _, row := range rows {
		row.League, row.GameNumber = cmp.Or(incoming[0].League, row.League), 0
		c, err := checker.check(line{Row: row})
		if err != nil {
			return err
		}
		c.played, merged.games = played, append(merged.games, c)
	}
	if err := merged.fits(); err != nil {
		return err
	}
	record, err = merged.record("", known)
	before.Played = played
	plan.Edited = append(plan.Edited, store.Replacement{Entry: before.Entry, Game: record.Replacing(before.record)})
	return err
}

// seatsFor finds each row's bowler among the stored ones, or -1. If as many are left
// over on each side, they have been renamed.
func seatsFor(incoming, stored []export.Row) []int {
	seats := make([]int, len(incoming))
	var free, lost []int
	for seat := range stored {
		free = append(free, seat)
	}
	for i, row := range incoming {
		at := slices.IndexFunc(free, func(seat int) bool { return bowling.FoldName(stored[seat].Player) == bowling.FoldName(row.Player) })
		if at < 0 {
			seats[i], lost = -1, append(lost, i)
		} else {
			seats[i] = free[at]
			free = slices.Delete(free, at, at+1)
		}
	}
	for n, i := range lost {
		if len(lost) == len(free) {
			seats[i] = free[n]
		}
	}
	return seats
}

// overlay gives a stored row what the file says of it, and tells what that changed.
func overlay(stored, incoming *export.Row, given map[string]bool) (changes []string) {
	for _, c := range columns {
		was, is := c.Cell(stored), c.Cell(incoming)
		switch {
		case was == is, slices.Contains([]string{"date", "game_id", "series_id", "series_game"}, c.Name):
			continue
		case c.Name == "marks", c.Name == "score":
		case c.Name == "leaves" && len(changes) > 0: // They may not fit the new marks.
		case !given[c.Name] && (is == c.Cell(&export.Row{}) || c.Name == "rules" || strings.HasPrefix(c.Name, export.TermPrefix)):
			continue
		}
		_ = c.set(stored, is) // It takes what it gave.
		changes = append(changes, fmt.Sprintf("%s is %.60q, and %.60q in the records", c.Name, is, was))
	}
	return changes
}
