package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/thedatashed/xlsxreader"

	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/text"
)

// openWorkbook reads every worksheet of an .xlsx workbook that has a header.
//
// It uses xlsxreader, a small library, because the usual one adds 5 ms to every launch of the program.
func openWorkbook(data []byte, options Options) (source, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamagedWorkbook
	}
	from1904, err := checkArchive(archive)
	if err != nil {
		return nil, err
	}
	book, err := xlsxreader.NewReaderZip(archive)
	if err != nil {
		return nil, errDamagedWorkbook
	}
	var tables []*table
	var skipped []string
	for _, name := range book.Sheets {
		t := &table{rows: worksheetRows(book, name, from1904)}
		if len(book.Sheets) > 1 {
			t.worksheet = name
		}
		if t.findHeader() > 0 {
			tables = append(tables, t)
		} else {
			skipped = append(skipped, quoteTitle(name))
		}
	}
	if tables == nil {
		return nil, errUnknownFormat
	}
	return func(notes *noteList) iter.Seq[rawGame] {
		return func(yield func(rawGame) bool) {
			if skipped != nil {
				notes.add("Found no header with scores in the sheet " + strings.Join(skipped, ", nor in "))
			}
			for _, t := range tables {
				for raw := range t.games(options, notes) {
					if !yield(raw) {
						return
					}
				}
			}
		}
	}, nil
}

// worksheetRows returns the rows of a worksheet. It reads them all at once and keeps them,
// because xlsxreader cannot be stopped part of the way through.
func worksheetRows(book *xlsxreader.XlsxFile, name string, from1904 bool) iter.Seq[tableRow] {
	const (
		maxRows        = maxGames + headerSearchRows
		maxErrorLength = 80
	)
	var rows []xlsxreader.Row
	for row := range book.ReadRows(name) {
		if len(rows) <= maxRows { // One row past the limit is kept, to carry the error.
			rows = append(rows, row)
		}
	}
	isZoneTitle := func(c xlsxreader.Cell) bool { return c.Value == export.ZoneColumn }
	isExport := len(rows) > 0 && slices.ContainsFunc(rows[0].Cells, isZoneTitle)

	return func(yield func(tableRow) bool) {
		for i, stored := range rows {
			row := tableRow{number: max(stored.Index, i+1)}
			if i == maxRows {
				row.err = errTooManyGames
			} else if stored.Error != nil {
				row.err = fmt.Errorf("a cell cannot be read: %s", text.Cut(stored.Error.Error(), maxErrorLength))
			}
			for _, cell := range stored.Cells {
				index := max(cell.ColumnIndex(), len(row.cells))
				if index >= maxColumns {
					continue
				}
				gap := index - len(row.cells) // A workbook leaves out its empty cells.
				row.cells = append(row.cells, make([]string, gap)...)
				row.cells = append(row.cells, cellText(cell, from1904, isExport))
			}
			if !yield(row) {
				return
			}
		}
	}
}

// cellText returns a cell's text. A date cell gives the date and time that it shows, with no
// time zone, since a workbook has none.
func cellText(cell xlsxreader.Cell, from1904, isExport bool) string {
	const (
		epochYear          = 1900
		daysFrom1900To1904 = 1462
	)
	if cell.Type != xlsxreader.TypeDateTime {
		return cell.Value
	}
	at, err := time.Parse(time.RFC3339, cell.Value)
	if err != nil {
		at, err = time.Parse(time.DateOnly, cell.Value)
	}
	if err != nil {
		return cell.Value
	}
	// A time is stored as a fraction of a day. That often falls just short of the minute, and
	// xlsxreader rounds down. An export allows for the rounding, so its seconds are exact.
	if at.Second() == 59 && !isExport {
		at = at.Add(time.Second)
	}
	if at.Year() < epochYear { // The cell holds a time of day alone.
		return at.Format(time.TimeOnly)
	}
	if from1904 {
		at = at.AddDate(0, 0, daysFrom1900To1904)
	}
	return strings.TrimSuffix(at.Format(time.DateTime), " 00:00:00")
}
