package importer

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"arcade/ui/internal/bowling/export"
)

var errMoreCells = errors.New(
	"more cells than the header has: give each column a title, and put quotes round a cell with the separator in it")

// table is rows of cells under a header, from delimited text such as CSV, from JSON or from a worksheet.
type table struct {
	// worksheet is set only in a workbook that has several.
	worksheet string
	rows      iter.Seq[tableRow]
	// isText is set for delimited text. There a cell may start with [export.TextPrefix], and cells
	// beyond the header are an error, since they show that a separator was left unquoted.
	isText   bool
	from1904 bool

	// header, headerLine and rank are set by findHeader, and the rest by findLayout.
	header     header
	headerLine int
	rank       headerRank
	layout     *layout
	options    Options
}

type tableRow struct {
	pos   Position
	cells []string
	// err, if set, is why the row could not be read.
	err error
}

func (r tableRow) empty() bool { return r.err == nil && !slices.ContainsFunc(r.cells, hasText) }

func hasText(cell string) bool { return strings.TrimSpace(cell) != "" }

// findLayout works out what the columns under the header hold. If it cannot, a row that could not be
// read is the likeliest cause.
func (t *table) findLayout(options Options) error {
	var rows sample
	var unreadable error
	if !t.header.isOfExport() {
		seen := 0
		goodRows := func(yield func(tableRow) bool) {
			for row := range t.body(&noteList{}) {
				seen++
				if row.err != nil && unreadable == nil {
					unreadable = fmt.Errorf("%s: %w", row.pos, row.err)
				}
				if seen > maxGames || (row.cells != nil && !yield(row)) {
					return
				}
			}
		}
		rows = takeSample(goodRows, len(t.header.titles))
		if seen > maxGames {
			return errTooManyGames
		}
	}
	var err error
	t.options = options
	t.layout, err = newLayout(t.header, rows, options)
	if err != nil {
		return cmp.Or(unreadable, err)
	}
	return err
}

// checkChoices returns an error if the user has named a column that none of some tables has.
func checkChoices(tables []*table) error {
	h := tables[0].header
	for _, choice := range h.unmatched {
		if !slices.ContainsFunc(tables, func(t *table) bool { return t.header.indexOf(choice.Title) >= 0 }) {
			return fmt.Errorf("no column is titled %.40q. The titles are %s", choice.Title, h.quoteAll(h.allColumns()))
		}
	}
	return nil
}

func (t *table) isExport() bool { return t.layout.isExport }

// games yields the games in a table whose layout has been found.
func (t *table) games(notes *noteList) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		t.layout.describe(t.worksheet, notes)
		reader := rowReader{
			layout:     t.layout,
			dateReader: dateReader{from1904: t.from1904, zone: t.options.Zone},
			options:    t.options,
			notes:      notes,
		}
		for row := range t.body(notes) {
			var games []Game
			var err error
			if row.cells != nil {
				games, err = reader.read(row.cells)
			}
			if err := cmp.Or(row.err, err); err != nil {
				games = []Game{{err: err, pair: t.layout.pairOf(row.cells)}}
			}
			for _, raw := range games {
				raw.Position = row.pos
				if !yield(raw) {
					return
				}
			}
		}
	}
}

// body yields the rows under the header that may hold games. Each has a trimmed cell for each title,
// or else an error and no cells.
func (t *table) body(notes *noteList) iter.Seq[tableRow] {
	gameIDs := t.header.columnsTitled(gameIDRole.titles()...)
	players := t.header.columnsTitled(playerRole.titles()...)
	needed := t.header.neededColumns()
	return func(yield func(tableRow) bool) {
		for row := range t.rows {
			row.pos.worksheet = t.worksheet
			switch {
			case row.empty() || row.pos.line == t.headerLine:
			case row.pos.line < t.headerLine:
				notes.addRow("Passed over a line above the header")
			case slices.Equal(row.cells, t.header.titles):
				notes.addRow("Passed over a repeat of the header")
			default:
				row = t.trimmed(row, needed, notes)
				if row.cells != nil && isTotalsRow(row.cells, gameIDs, players) {
					notes.addRow(totalsRowNote)
				} else if !yield(row) {
					return
				}
			}
		}
	}
}

// trimmed returns a row with a trimmed cell for each title, or with none if its cells cannot be told apart.
// A formula with no value is an error in a column that is needed.
func (t *table) trimmed(row tableRow, needed []bool, notes *noteList) tableRow {
	width := len(t.header.titles)
	if len(row.cells) > width && slices.ContainsFunc(row.cells[width:], hasText) {
		if t.isText {
			return tableRow{pos: row.pos, err: cmp.Or(row.err, errMoreCells)}
		}
		notes.addRow("Ignored cells in a column with no header")
	}
	if row.cells == nil {
		return row
	}
	cells := make([]string, width)
	copy(cells, row.cells)
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
		if t.isText {
			cells[i] = strings.TrimPrefix(cells[i], export.TextPrefix)
		}
		if cells[i] == noValue {
			cells[i] = ""
			if needed[i] {
				row.err = errFormula
			}
		}
	}
	row.cells = cells
	return row
}
