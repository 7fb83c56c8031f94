// Package importer reads games of bowling from files. A file may be one that package export wrote,
// someone's own table in CSV, JSON or a workbook, or lines of "Name: marks".
//
// [Read] first finds a table's layout, from its titles and a sample of its values. It then reads a
// [Game] for each bowler's game, checks those, and arranges them on sheets. It knows nothing of what
// is stored: package merge compares the sheets with that.
package importer

import (
	"cmp"
	"maps"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/dates"
)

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
	// Sheets has the oldest first.
	Sheets []*Sheet
}

// Read returns the games in a file. If bad rows keep it from being read, the error is a [*BadRowsError].
func Read(contents string, options Options) (*File, error) {
	r := &reader{options: options, notes: &noteList{}}
	if err := r.readFile(contents); err != nil {
		return nil, err
	}
	bad := &badRows{has: map[Position]bool{}, pairs: map[string]bool{}}
	games := r.checkGames(bad)
	if err := cmp.Or(bad.refusal(options, len(games)), checkNights(games)); err != nil {
		return nil, err
	}
	sheets, err := arrange(games, bad, r.notes)
	if err := cmp.Or(err, bad.refusal(options, len(sheets))); err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, errNoGames
	}
	return &File{Notes: r.notes.sentences(), Skipped: bad.errs, Sheets: sheets}, nil
}

// reader collects the games of one file, and the notes about it.
type reader struct {
	options Options
	notes   *noteList
	games   []*Game
}

// add refuses a game past the limit, to which an export is not held.
func (r *reader) add(g Game, isExport bool) error {
	last := len(r.games) - 1
	// The rows of a league's export repeat its terms, which would take more memory than all else.
	if last >= 0 && maps.Equal(g.Terms, r.games[last].Terms) {
		g.Terms = r.games[last].Terms
	}
	r.games = append(r.games, &g)
	if len(r.games) > maxGames && !isExport {
		return errTooManyGames
	}
	return nil
}
