// Package importer reads games of bowling from files, and plans how to add them to the history.
// A file may be one that package export wrote, someone's own table in CSV, JSON or a workbook,
// or lines of "Name: marks".
//
// [Read] first finds a table's layout, from its titles and a sample of its values. It then turns the
// file into a rawGame for each bowler's game, checks each of those into a checkedGame, and arranges
// the checked games on sheets. One sheet becomes one stored game. [File.Plan] then compares the sheets
// with the history. Nothing here stores anything: the caller carries out the [Plan].
package importer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/dates"
)

var errWeekWithoutDate = errors.New("each week needs its date, since averages go by the date")

// Options supply what a file may leave out.
type Options struct {
	// Dates says whether the day or the month comes first in a date such as 01/02/2026.
	Dates dates.Order
	// Rules, Player and League are used for rows that name none.
	Rules          bowling.Rules
	Player, League string
	// Now is the date given to rows that have none.
	Now time.Time
	// Zone is the time zone of times that name none.
	Zone *time.Location
	// Columns say what some of a table's columns hold.
	Columns []ColumnChoice
	// SkipBadRows reads the good rows of a file that has bad ones.
	SkipBadRows bool
}

// File holds the games of a file's good rows.
type File struct {
	// Notes tell the user what was read from where, what was assumed, and what was ignored.
	Notes []string
	// Skipped has an error for each bad row. Each starts with its row's position.
	Skipped []error
	sheets  []*sheet
	options Options
}

// Read returns the games in a file. If bad rows keep it from being read, the error is a [*BadRowsError].
func Read(data []byte, options Options) (*File, error) {
	file, err := open(data, options)
	if err != nil {
		return nil, err
	}
	count, dateTexts, err := scan(file)
	if err != nil {
		return nil, err
	}
	if options.Dates == dates.EitherOrder {
		options.Dates = dates.InferOrder(dateTexts)
	}

	var notes noteList
	var bad badRows
	games := newChecker(options, count).checkAll(file.games(&notes), &notes, &bad)
	if err := cmp.Or(bad.refusal(options, len(games)), checkWeeksHaveDates(games)); err != nil {
		return nil, err
	}
	var sheets []*sheet
	for _, s := range arrange(games, &notes) {
		if err := s.check(); err != nil {
			for _, g := range s.games {
				bad.add(g.pos, err)
			}
		} else {
			sheets = append(sheets, s)
		}
	}
	if err := bad.refusal(options, len(sheets)); err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, errNoGames
	}
	return &File{Notes: notes.sentences(), Skipped: bad.errs, sheets: sheets, options: options}, nil
}

// checkWeeksHaveDates refuses to give today's date to several weeks of a league. Averages go by
// the date, so every week would have the first one's handicaps.
func checkWeeksHaveDates(games []*checkedGame) error {
	week := 0
	for _, g := range games {
		if g.Date != "" || g.Fixture.Week == 0 || !g.hasScore() {
			continue
		}
		if week != 0 && g.Fixture.Week != week {
			return fmt.Errorf("%s: %w", g.pos, errWeekWithoutDate)
		}
		week = g.Fixture.Week
	}
	return nil
}

// scan counts a file's games and collects its distinct dates, as written. It keeps no game,
// so that a file past the limit is refused in little memory.
func scan(file gameFile) (count int, dateTexts []string, err error) {
	seen := map[string]bool{}
	for raw := range file.games(&noteList{}) {
		count++
		if count > maxGames && !file.isExport() {
			return 0, nil, errTooManyGames
		}
		seen[raw.Date] = true
	}
	if count == 0 {
		return 0, nil, errNoGames
	}
	return count, slices.Collect(maps.Keys(seen)), nil
}
