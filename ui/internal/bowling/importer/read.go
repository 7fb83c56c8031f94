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
	"math"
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
	file, err := open(contents, options)
	if err != nil {
		return nil, err
	}
	var notes noteList
	var games []*Game
	limit := maxGames
	if file.isExport() {
		limit = math.MaxInt
	}
	for g := range file.games(&notes) {
		if len(games) == limit {
			return nil, errTooManyGames
		}
		g.Rules = cmp.Or(g.Rules, options.Rules.String())
		// The rows of a league's export repeat its terms, which would take more memory than all else.
		if last := len(games) - 1; last >= 0 && maps.Equal(g.Terms, games[last].Terms) {
			g.Terms = games[last].Terms
		}
		games = append(games, &g)
	}

	bad := &badRows{has: map[Position]bool{}, pairs: map[string]bool{}}
	games = newChecker(options, games).checkAll(games, &notes, bad)
	if err := cmp.Or(bad.refusal(options, len(games)), checkNights(games)); err != nil {
		return nil, err
	}
	sheets, err := arrange(games, bad, &notes)
	if err := cmp.Or(err, bad.refusal(options, len(sheets))); err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, errNoGames
	}
	return &File{Notes: notes.sentences(), Skipped: bad.errs, Sheets: sheets}, nil
}
