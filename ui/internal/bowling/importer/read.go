// Package importer reads games of bowling from files, and plans how to add them to the history.
// A file may be one that package export wrote, someone's own table in CSV, JSON or a workbook,
// or lines of "Name: marks".
//
// [Read] works in three steps. It turns the file into a rawGame for each bowler's game, checks
// each of those into a checkedGame, and arranges the checked games on sheets. One sheet becomes
// one stored game. [File.Plan] then compares the sheets with the history. Nothing here stores
// anything: the caller carries out the [Plan].
package importer

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/dates"
)

const (
	// maxGames is the most games that a file may hold. An export of 16 MiB has fewer rows than this.
	maxGames = 150_000
	// maxLines is a little more than the lines that a spreadsheet can save, empty rows included.
	maxLines = 1_100_000
)

// Reasons for refusing a whole file.
var (
	errUnknownFormat = errors.New("this is not a form that arcade reads: " +
		"it takes a table with a header row (CSV, .xlsx, or a list in JSON) " +
		`that has marks, balls, frames or scores, or lines of "Name: marks"`)
	errOldWorkbook  = errors.New("this is an .xls workbook, or has a password: save it as .xlsx or CSV")
	errTooManyGames = errors.New("the file has more than 150,000 rows or games")
	errTooManyLines = errors.New("the file has more than 1,100,000 lines, which is no form that arcade reads")
	errNoGames      = errors.New("the file has no games")

	errWeekWithoutDate = errors.New("each week needs its date, since averages go by the date")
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
}

// File holds the games of a file in which every row is good.
type File struct {
	// Notes tell the user what was read from where, what was assumed, and what was ignored.
	Notes   []string
	sheets  []*sheet
	options Options
}

// source yields the games of a file, and may be called again to read them again. It records
// in the list of notes how it understood the file.
type source func(*noteList) iter.Seq[rawGame]

// Read returns the games in a file. If any row is bad, the error is a [*BadRowsError].
func Read(data []byte, options Options) (*File, error) {
	rawGames, err := open(data, options)
	if err != nil {
		return nil, err
	}
	count, dateTexts, err := scan(rawGames)
	if err != nil {
		return nil, err
	}
	if options.Dates == dates.EitherOrder {
		options.Dates = dates.InferOrder(dateTexts)
	}

	var (
		notes   noteList
		badRows BadRowsError
		games   []*checkedGame
	)
	checker := newChecker(options, count)
	for raw := range rawGames(&notes) {
		if raw.Blind && !raw.hasScore() && !raw.inLeagueTeam(options) && raw.err == nil {
			notes.addRow("Passed over an absent bowler who has no score, and no team in a league")
			continue
		}
		game, err := checker.check(raw)
		if err != nil {
			badRows.add(raw.pos, err)
		} else if badRows.count == 0 {
			games = append(games, game)
		}
	}
	if badRows.count > 0 {
		return nil, &badRows
	}

	if err := checkWeeksHaveDates(games); err != nil {
		return nil, err
	}
	sheets := arrange(games, &notes)
	if len(sheets) == 0 {
		return nil, errNoGames
	}
	for _, s := range sheets {
		if err := s.check(); err != nil {
			badRows.add(s.games[0].pos, err)
		}
	}
	if badRows.count > 0 {
		return nil, &badRows
	}
	return &File{Notes: notes.sentences(), sheets: sheets, options: options}, nil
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
func scan(rawGames source) (count int, dateTexts []string, err error) {
	seen := map[string]bool{}
	for raw := range rawGames(&noteList{}) {
		count++
		if count > maxGames {
			return 0, nil, errTooManyGames
		}
		seen[raw.Date] = true
	}
	if count == 0 {
		return 0, nil, errNoGames
	}
	return count, slices.Collect(maps.Keys(seen)), nil
}

// The first bytes of the binary formats.
const (
	// zipMagic starts a zip archive, and so an .xlsx workbook.
	zipMagic = "PK\x03\x04"
	// oleMagic starts an .xls workbook, or an .xlsx workbook that has a password.
	oleMagic = "\xd0\xcf\x11\xe0"
)

// open works out a file's format from its contents, and returns the source for that format.
func open(data []byte, options Options) (source, error) {
	switch {
	case bytes.HasPrefix(data, []byte(zipMagic)):
		return openWorkbook(data, options)
	case bytes.HasPrefix(data, []byte(oleMagic)):
		return nil, errOldWorkbook
	case bytes.IndexByte(data, 0) >= 0:
		return nil, errUnknownFormat
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	switch {
	case strings.TrimSpace(text) == "":
		return nil, errNoGames
	case startsJSONList(text):
		return openJSON(text, options)
	case strings.Count(text, "\n") > maxLines:
		return nil, errTooManyLines
	}
	if rawGames, found := openTable(text, options); found {
		return rawGames, nil
	}
	return openNamedLines(text)
}
