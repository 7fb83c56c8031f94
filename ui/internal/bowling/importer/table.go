package importer

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"arcade/ui/internal/bowling/export"
)

// headerSearchRows is how many rows are searched for a header, not counting empty rows.
const headerSearchRows = 20

var errMoreCells = errors.New(
	"more cells than the header has: put quotes round marks or a name with the separator in it")

// table is rows of cells under a header, from delimited text such as CSV or from a worksheet.
type table struct {
	// worksheet is set only in a workbook that has several.
	worksheet string
	rows      iter.Seq[tableRow]
	// isText is set for delimited text. There a cell may start with [export.TextPrefix], and cells
	// beyond the header are an error, since they show that a separator was left unquoted.
	isText bool

	// header and layout are set by findHeader.
	header tableRow
	layout *layout
}

type tableRow struct {
	// number is the row's line in its file, or its row in its worksheet, from 1.
	number int
	cells  []string
	// err, if set, is why the row could not be read.
	err error
}

func (r tableRow) empty() bool { return r.err == nil && allBlank(r.cells) }

func allBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// findHeader sets the table's header and layout. It chooses the row with the most recognised
// titles, so that a heading such as "Scores" does not pass for the header. It returns the number
// of those titles, which is 0 if there is no header.
func (t *table) findHeader() (recognised int) {
	searched := 0
	for row := range t.rows {
		if !row.empty() {
			if l := parseHeader(row.cells); l != nil && len(l.used) > recognised {
				t.header = row
				t.layout = l
				recognised = len(l.used)
			}
			searched++
		}
		if searched == headerSearchRows || row.number > maxGames {
			break
		}
	}
	return recognised
}

// games yields the games in a table whose header has been found.
func (t *table) games(options Options, notes *noteList) iter.Seq[rawGame] {
	return func(yield func(rawGame) bool) {
		t.layout.describe(t.worksheet, notes)
		for row := range t.rows {
			for _, raw := range t.readRow(row, options, notes) {
				raw.pos = position{worksheet: t.worksheet, line: row.number}
				if !yield(raw) {
					return
				}
			}
		}
	}
}

// readRow returns the games in any row of the table. The header and the rows above it have none.
func (t *table) readRow(row tableRow, options Options, notes *noteList) []rawGame {
	switch {
	case row.empty() || row.number == t.header.number:
		return nil
	case row.number < t.header.number:
		notes.addRow("Passed over a line above the header")
		return nil
	case row.err != nil:
		return []rawGame{{err: row.err}}
	case slices.Equal(row.cells, t.header.cells):
		notes.addRow("Passed over a repeat of the header")
		return nil
	}
	width := len(t.header.cells)
	if len(row.cells) > width && !allBlank(row.cells[width:]) {
		if t.isText {
			return []rawGame{{err: errMoreCells}}
		}
		notes.addRow("Ignored cells in a column with no header")
	}
	cells := make([]string, width)
	copy(cells, row.cells)
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
		if t.isText {
			cells[i] = strings.TrimPrefix(cells[i], export.TextPrefix)
		}
	}
	return t.layout.readRow(cells, options, notes)
}
