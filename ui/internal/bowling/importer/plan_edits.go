package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// planEdit plans a sheet whose ID is that of a stored game. It lays the sheet's rows over the
// stored rows, and plans a replacement if that changes anything. What the file lacks is kept.
func (f *File) planEdit(plan *Plan, s sheet, stored *storedGame, directory *match.Directory) error {
	record, err := s.record(f.options.League, directory)
	if err != nil {
		return err
	}
	incoming := export.RowsOf(s.id, s.played, record)
	rows := export.RowsOf(stored.ID, stored.Played, stored.record)

	var edits []string
	fileDate, storedDate := formatWhen(s.played), formatWhen(stored.Played)
	if first := s.games[0]; first.Date != "" && fileDate != storedDate {
		stored.Played = s.played
		edits = append(edits, fmt.Sprintf("%s: the date is %s, and %s in the records", first.pos, fileDate, storedDate))
	}
	for i, seat := range matchBowlers(incoming, rows) {
		g, row := s.games[i], &incoming[i]
		if seat < 0 {
			rows = append(rows, *row)
			edits = append(edits, fmt.Sprintf("%s: %.40q is not in this game in the records", g.pos, row.Player))
		} else if changes := overlay(&rows[seat], row, g.hasColumn); changes != nil {
			edits = append(edits, fmt.Sprintf("%s: %s", g.pos, strings.Join(changes, "; ")))
		}
	}
	if edits == nil {
		plan.AlreadyStored += s.gameCount()
		return nil
	}
	for _, edit := range edits {
		if len(plan.Notes) < maxListed {
			plan.Notes = append(plan.Notes, edit)
		}
	}

	merged, err := f.sheetFromRows(rows, stored.Played, incoming[0].League)
	if err != nil {
		return err
	}
	record, err = merged.record("", directory)
	plan.Edited = append(plan.Edited, store.Replacement{Entry: stored.Entry, Game: record.MergeStored(stored.record)})
	return err
}

// sheetFromRows checks the rows of an edited game, and puts them on a sheet. Unless leagueName
// is "", it moves every row to that league.
func (f *File) sheetFromRows(rows []export.Row, played dates.When, leagueName string) (sheet, error) {
	s := sheet{series: rows[0].SeriesID, number: rows[0].GameNumber}
	checker := newChecker(f.options, s.number)
	for _, row := range rows {
		row.League = cmp.Or(leagueName, row.League)
		row.GameNumber = 0 // The sheet keeps its stored number, so a row's own needs no check.
		g, err := checker.check(rawGame{Row: row})
		if err != nil {
			return sheet{}, err
		}
		g.played = played
		s.games = append(s.games, g)
	}
	return s, s.check()
}

// matchBowlers returns, for each incoming row, the index of the stored row with the same bowler,
// or -1. If the same number of bowlers is left unmatched on each side, they are taken to have been
// renamed, and are matched in order.
func matchBowlers(incoming, stored []export.Row) []int {
	seats := make([]int, len(incoming))
	var freeSeats, unmatched []int
	for seat := range stored {
		freeSeats = append(freeSeats, seat)
	}
	for i, row := range incoming {
		name := bowling.FoldName(row.Player)
		at := slices.IndexFunc(freeSeats, func(seat int) bool { return bowling.FoldName(stored[seat].Player) == name })
		if at < 0 {
			seats[i] = -1
			unmatched = append(unmatched, i)
			continue
		}
		seats[i] = freeSeats[at]
		freeSeats = slices.Delete(freeSeats, at, at+1)
	}
	if len(unmatched) == len(freeSeats) {
		for n, i := range unmatched {
			seats[i] = freeSeats[n]
		}
	}
	return seats
}

// overlay copies into a stored row what the file says of it, and describes each change.
// hasColumn holds the names of the columns that the file has.
func overlay(stored, incoming *export.Row, hasColumn map[string]bool) (changes []string) {
	for _, c := range columns {
		oldCell, newCell := c.Cell(stored), c.Cell(incoming)
		if oldCell == newCell {
			continue
		}
		var replace bool
		switch c.Name {
		case "date", "game_id", "series_id", "series_game":
			replace = false // These belong to the sheet, and not to one row.
		case "marks", "score":
			replace = true // Either follows from the other, whichever the file has.
		case "leaves":
			// The stored leaves may not fit the new marks.
			replace = len(changes) > 0 || hasColumn[c.Name] || newCell != ""
		case "rules":
			replace = hasColumn[c.Name] // Without the column, the rules are only a default.
		default:
			// Even without its column a cell can have a value, as a team's letter has from its name.
			// A league's terms, though, are then only defaults.
			isTerm := strings.HasPrefix(c.Name, export.TermPrefix)
			replace = hasColumn[c.Name] || (!isTerm && newCell != c.Cell(&export.Row{}))
		}
		if replace {
			_ = c.set(stored, newCell) // A column can always read a cell that it wrote.
			changes = append(changes, fmt.Sprintf("%s is %.60q, and %.60q in the records", c.Name, newCell, oldCell))
		}
	}
	return changes
}
