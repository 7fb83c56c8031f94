// Package importer reads games of bowling from files, and plans how to add them to the history.
package importer

import (
	"bytes"
	"errors"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/dates"
)

// maxGames is more rows than an export of 16 MiB has.
const maxGames = 150_000

// maxLines is a little more than a spreadsheet can save, empty rows and all.
const maxLines = 1_100_000

// Reasons for refusing a whole file.
var (
	errUnknownFormat = errors.New(`this is not a form that arcade reads: it takes a table with a header row (CSV, .xlsx, or a list in JSON) ` +
		`that has marks, balls, frames or scores, or lines of "Name: marks"`)
	errOldWorkbook  = errors.New("this is an .xls workbook, or has a password: save it as .xlsx or CSV")
	errTooManyGames = errors.New("the file has more than 150,000 rows or games")
	errTooManyLines = errors.New("the file has more than 1,100,000 lines, which is no form that arcade reads")
	errNoGames      = errors.New("the file has no games")
)

// Options are what a file may leave unsaid.
type Options struct {
	Dates dates.Order
	Rules bowling.Rules
	// Player and League are those of rows that name none.
	Player, League string
	// Now is the date of rows that have none.
	Now time.Time
	// Zone is that of times that name none.
	Zone *time.Location
}

// File is the games of a file that has no fault.
type File struct {
	// Notes say what was read from where, what was assumed, and what was ignored.
	Notes   []string
	sheets  []sheet
	options Options
}

// source yields the games of a file, and can do so again. It tells notes what it makes of them.
type source func(*noteList) iter.Seq[rawGame]

// Read returns the games in a file. If any row is bad, the error is [*BadRowsError].
func Read(data []byte, options Options) (*File, error) {
	lines, err := open(data, options)
	if err != nil {
		return nil, err
	}
	// The first reading keeps nothing, so that a file past the limit is refused in little memory.
	count, written := 0, map[string]bool{}
	for l := range lines(&noteList{}) {
		count++
		if count > maxGames {
			return nil, errTooManyGames
		}
		written[l.Date] = true
	}
	if count == 0 {
		return nil, errNoGames
	}
	if options.Dates == dates.EitherOrder {
		options.Dates = dates.OrderShownBy(slices.Collect(maps.Keys(written)))
	}
	var (
		notes   noteList
		faults  BadRowsError
		games   []*checkedGame
		checker = newChecker(options, count)
	)
	for l := range lines(&notes) {
		switch c, err := checker.check(l); {
		case err != nil:
			faults.add(l.pos, err)
		case faults.count == 0:
			games = append(games, c)
		}
	}
	if faults.count > 0 {
		return nil, &faults
	}
	file := &File{sheets: arrange(games, &notes), options: options}
	for _, s := range file.sheets {
		if err := s.check(); err != nil {
			faults.add(s.games[0].pos, err)
		}
	}
	if faults.count > 0 {
		return nil, &faults
	}
	file.Notes = notes.sentences()
	return file, nil
}

// open tells the kinds of file apart.
func open(data []byte, options Options) (source, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return openWorkbook(data, options)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, errOldWorkbook
	case bytes.IndexByte(data, 0) >= 0:
		return nil, errUnknownFormat
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
	inside, isArray := strings.CutPrefix(strings.TrimSpace(text), "[")
	switch {
	case strings.TrimSpace(text) == "":
		return nil, errNoGames
	case isArray && strings.IndexAny(strings.TrimSpace(inside), "{]") == 0:
		return openJSON(text, options)
	case strings.Count(text, "\n") > maxLines:
		return nil, errTooManyLines
	}
	if lines, found := openTable(text, options); found {
		return lines, nil
	}
	return openNamedLines(text)
}
