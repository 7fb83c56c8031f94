package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/store"
)

// planEdit lays the file's rows over those of a stored game. What the file does not have stays.
func (f *File) planEdit(plan *Plan, s sheet, before *storedGame, known *match.Directory) error {
	record, err := s.record(f.options.League, known)
	if err != nil {
		return err
	}
	rows, played := export.RowsOf(before.ID, before.Played, before.record), before.Played
	var edits []string
	if s.games[0].Date != "" && formatWhen(s.played) != formatWhen(played) {
		edits, played = append(edits, fmt.Sprintf("%s: the date is %s, and %s in the records", s.games[0].pos, formatWhen(s.played), formatWhen(played))), s.played
	}
	incoming := export.RowsOf(s.id, s.played, record)
	for i, seat := range matchBowlers(incoming, rows) {
		if seat < 0 {
			rows, edits = append(rows, incoming[i]), append(edits, fmt.Sprintf("%s: %.40q is not in this game in the records", s.games[i].pos, incoming[i].Player))
		} else if changes := overlay(&rows[seat], &incoming[i], s.games[i].hasColumn); changes != nil {
			edits = append(edits, fmt.Sprintf("%s: %s", s.games[i].pos, strings.Join(changes, "; ")))
		}
	}
	if edits == nil {
		plan.AlreadyStored += s.gameCount()
		return nil
	}
	plan.Notes = append(plan.Notes, edits[:min(len(edits), max(maxListed-len(plan.Notes), 0))]...)

	merged, checker := sheet{series: rows[0].SeriesID, number: rows[0].GameNumber}, newChecker(f.options, rows[0].GameNumber)
	for _, row := range rows {
		row.League, row.GameNumber = cmp.Or(incoming[0].League, row.League), 0
		c, err := checker.check(rawGame{Row: row})
		if err != nil {
			return err
		}
		c.played, merged.games = played, append(merged.games, c)
	}
	if err := merged.check(); err != nil {
		return err
	}
	record, err = merged.record("", known)
	before.Played = played
	plan.Edited = append(plan.Edited, store.Replacement{Entry: before.Entry, Game: record.Replacing(before.record)})
	return err
}

// matchBowlers finds each row's bowler among the stored ones, or -1. If as many are left
// over on each side, they have been renamed.
func matchBowlers(incoming, stored []export.Row) []int {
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
