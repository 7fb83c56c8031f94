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

	// These are set by findHeader.
	header     header
	headerLine int
	rank       headerRank
}

type tableRow struct {
	pos   Position
	cells []string
	// err, if set, is why the row could not be read.
	err error
}

func (r tableRow) empty() bool { return r.err == nil && !slices.ContainsFunc(r.cells, hasText) }

func hasText(cell string) bool { return strings.TrimSpace(cell) != "" }

// readTables reads each of a file's tables that has games. If none has, the error is that of the likeliest.
func (r *reader) readTables(tables ...*table) error {
	likeliest := slices.MaxFunc(tables, compareHeaders)
	h := likeliest.header
	if h.titles == nil {
		return errUnknownFormat
	}
	for _, choice := range r.options.Columns {
		if !slices.ContainsFunc(tables, func(t *table) bool { return t.header.indexOf(choice.Title) >= 0 }) {
			return fmt.Errorf("no column is titled %.40q. The titles are %s", choice.Title, h.quoteAll(h.allColumns()))
		}
	}
	var whyNone error
	for _, t := range tables {
		err := t.inWorksheet(r.readTable(t))
		if t == likeliest {
			whyNone = err
		}
		if errors.Is(err, errNoScores) || errors.Is(err, errNoGames) || (err != nil && t.rank.knownTitles == 0) {
			r.notes.add(fmt.Sprintf("Found no games in the sheet %.40q", t.worksheet))
		} else if err != nil {
			return err
		}
	}
	if r.games != nil {
		return nil
	}
	return whyNone
}

// inWorksheet adds to any error the name of the table's worksheet, unless that is the only one.
func (t *table) inWorksheet(err error) error {
	if err == nil || t.worksheet == "" {
		return err
	}
	return fmt.Errorf("in sheet %.40q, %w", t.worksheet, err)
}

// readTable reads a table's games. If what its columns hold cannot be worked out, a row that could not be
// read is the likeliest cause.
func (r *reader) readTable(t *table) error {
	rows, unreadable := t.takeSample()
	l, err := newLayout(t.header, rows, r.options)
	if err != nil {
		return cmp.Or(unreadable, err)
	}
	l.describe(t.worksheet, r.notes)
	rowReader := rowReader{layout: l, reader: r, dateReader: dateReader{t.from1904, r.options.Zone}}
	for row := range t.body(r.notes) {
		var games []Game
		if row.err == nil {
			games, row.err = rowReader.read(row.cells)
		}
		if row.err != nil {
			games = []Game{{err: row.err, pair: l.pairOf(row.cells)}}
		}
		for _, g := range games {
			g.Position = row.pos
			if err := r.add(g, l.isExport); err != nil {
				return err
			}
		}
	}
	return nil
}

// body yields the rows under the header that may hold games. Each has a trimmed cell for each title,
// or else an error and no cells.
func (t *table) body(notes *noteList) iter.Seq[tableRow] {
	gameIDs := t.header.columnsFor(gameIDRole)
	players := t.header.columnsFor(playerRole)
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
