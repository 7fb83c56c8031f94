package importer

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/lists"
)

// headerSearchRows is how many rows are searched for a header, not counting empty rows.
const headerSearchRows = 20

var errMoreCells = errors.New(
	"more cells than the header has: put quotes round marks or a name with the separator in it")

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
	pos   position
	cells []string
	// err, if set, is why the row could not be read.
	err error
}

func (r tableRow) empty() bool { return r.err == nil && !slices.ContainsFunc(r.cells, hasText) }

func hasText(cell string) bool { return strings.TrimSpace(cell) != "" }

// headerRank says how much a row looks like a header.
type headerRank struct {
	// knownTitles is 0 unless the titles name some scores. A heading such as "Scores" has fewer than
	// the header under it.
	knownTitles int
	// cells counts those that are not empty. It finds the titles to show for a table that is not understood.
	cells int
}

func (r headerRank) compare(other headerRank) int {
	if r.knownTitles+other.knownTitles > 0 {
		return cmp.Compare(r.knownTitles, other.knownTitles)
	}
	return cmp.Compare(r.cells, other.cells)
}

// findHeader takes the first of the rows that look most like a header.
func (t *table) findHeader(choices []ColumnChoice) {
	searched := 0
	for row := range t.rows {
		if searched == headerSearchRows || row.pos.line > maxGames {
			break
		}
		if row.empty() {
			continue
		}
		searched++
		if len(row.cells) > maxColumns {
			continue
		}
		h := newHeader(row.cells, choices)
		rank := headerRank{knownTitles: h.countKnown(), cells: lists.Count(row.cells, hasText)}
		if rank.compare(t.rank) > 0 {
			t.header = h
			t.headerLine = row.pos.line
			t.rank = rank
		}
	}
}

// findLayout works out what the columns under the header hold.
func (t *table) findLayout(options Options) error {
	var rows sample
	if !t.header.isOfExport() {
		seen := 0
		goodRows := func(yield func(tableRow) bool) {
			for row := range t.body(&noteList{}) {
				seen++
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
func (t *table) games(notes *noteList) iter.Seq[rawGame] {
	return func(yield func(rawGame) bool) {
		t.layout.describe(t.worksheet, notes)
		reader := rowReader{
			layout:     t.layout,
			dateReader: dateReader{from1904: t.from1904, zone: t.options.Zone},
			options:    t.options,
			notes:      notes,
		}
		for row := range t.body(notes) {
			var games []rawGame
			var err error
			if row.cells != nil {
				games, err = reader.read(row.cells)
			}
			if err := cmp.Or(row.err, err); err != nil {
				games = []rawGame{{err: err}}
			}
			for _, raw := range games {
				raw.pos = row.pos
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
	gameIDs := t.header.columnsTitled(gameIDColumn.titles...)
	players := t.header.columnsTitled(playerColumn.titles...)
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
				row = t.trimmed(row, notes)
				if row.err == nil && isTotalsRow(row.cells, gameIDs, players) {
					notes.addRow("Passed over a row of totals")
				} else if !yield(row) {
					return
				}
			}
		}
	}
}

// trimmed returns a row with a trimmed cell for each title, or with none if its cells cannot be told apart.
func (t *table) trimmed(row tableRow, notes *noteList) tableRow {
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
	}
	row.cells = cells
	return row
}
