package importer

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"arcade/ui/internal/bowling/export"
)

// headerSearchRows is how many rows with something in them a header is looked for among.
const headerSearchRows = 20

var errMoreCells = errors.New("more cells than the header has: put quotes round marks or a name with the separator in it")

// table is rows of cells, from text or from a workbook.
type table struct {
	worksheet string
	rows      iter.Seq[tableRow]
	// isText is set if a cell may start with export.TextPrefix.
	isText bool

	header tableRow
	layout *layout
}

type tableRow struct {
	number int
	cells  []string
	err    error
}

func (r tableRow) empty() bool {
	return r.err == nil && !slices.ContainsFunc(r.cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// findHeader takes the row in which most columns are known, so that a title such as
// "Scores" does not pass for it. It returns how many those are.
func (t *table) findHeader() (known int) {
	seen := 0
	for row := range t.rows {
		if !row.empty() {
			if l := parseHeader(row.cells); l != nil && len(l.used) > known {
				t.header, t.layout, known = row, l, len(l.used)
			}
			seen++
		}
		if seen == headerSearchRows || row.number > maxGames {
			break
		}
	}
	return known
}

func (t *table) games(options Options, notes *noteList) iter.Seq[rawGame] {
	return func(yield func(rawGame) bool) {
		t.layout.describe(t.worksheet, notes)
		for row := range t.rows {
			for _, l := range t.readRow(row, options, notes) {
				l.pos = position{t.worksheet, row.number}
				if !yield(l) {
					return
				}
			}
		}
	}
}

func (t *table) readRow(row tableRow, options Options, notes *noteList) []rawGame {
	switch width := len(t.header.cells); {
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
	case !(tableRow{cells: row.cells[min(width, len(row.cells)):]}).empty():
		if t.isText {
			return []rawGame{{err: errMoreCells}}
		}
		notes.addRow("Ignored cells in a column with no header")
	}
	cells := make([]string, len(t.header.cells))
	copy(cells, row.cells)
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
		if t.isText {
			cells[i] = strings.TrimPrefix(cells[i], export.TextPrefix)
		}
	}
	return t.layout.readRow(cells, options, notes)
}
