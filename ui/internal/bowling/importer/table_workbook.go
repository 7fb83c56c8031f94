package importer

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/text"

	"github.com/thedatashed/xlsxreader"
)

// The library is a small one because the usual one adds 5 ms to every launch of the program.

const maxUnpackedBytes = 128 << 20

var (
	errWorkbookTooLarge = errors.New("the workbook unpacks to more than 128 MiB")
	errDamagedWorkbook  = errors.New("this is a damaged workbook, or another kind of archive: save it as .xlsx or CSV")
)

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
	var passedOver []string
	for _, name := range book.Sheets {
		t := &table{rows: worksheetRows(book, name, from1904)}
		if len(book.Sheets) > 1 {
			t.worksheet = name
		}
		if t.findHeader() > 0 {
			tables = append(tables, t)
		} else {
			passedOver = append(passedOver, quoteTitle(name))
		}
	}
	if tables == nil {
		return nil, errUnknownFormat
	}
	return func(notes *noteList) iter.Seq[rawGame] {
		return func(yield func(rawGame) bool) {
			if passedOver != nil {
				notes.add("Found no header with scores in the sheet " + strings.Join(passedOver, ", nor in "))
			}
			for _, t := range tables {
				for l := range t.games(options, notes) {
					if !yield(l) {
						return
					}
				}
			}
		}
	}, nil
}

// checkArchive does what the library does not. That would take a sheet that is cut short for
// whole, trust any size or index, and count every date from 1900.
func checkArchive(archive *zip.Reader) (from1904 bool, err error) {
	var unpacked uint64 // Package zip refuses a part that is longer than it says.
	for _, part := range archive.File {
		unpacked += min(part.UncompressedSize64, maxUnpackedBytes+1)
		if unpacked > maxUnpackedBytes {
			return false, errWorkbookTooLarge
		}
	}
	for _, part := range archive.File {
		if path.Ext(part.Name) != ".xml" {
			continue
		}
		contents, err := part.Open()
		if err != nil {
			return false, errDamagedWorkbook
		}
		indexed := false
		for decoder := xml.NewDecoder(contents); err == nil; {
			var token xml.Token
			token, err = decoder.Token()
			switch token := token.(type) {
			case xml.StartElement:
				count, _ := strconv.Atoi(attribute(token, "count"))
				if count < 0 || count > maxUnpackedBytes/len("<c/>")/4 {
					return false, errDamagedWorkbook
				}
				from1904 = from1904 || slices.Contains([]string{"1", "true"}, attribute(token, "date1904"))
				indexed = attribute(token, "t") == "s" || indexed && token.Name.Local != "c"
			case xml.CharData:
				if indexed && bytes.HasPrefix(token, []byte("-")) {
					return false, errDamagedWorkbook
				}
			}
		}
		if !errors.Is(err, io.EOF) {
			return false, errDamagedWorkbook
		}
	}
	return from1904, nil
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// worksheetRows reads a sheet once, since the library cannot be stopped part of the way.
func worksheetRows(book *xlsxreader.XlsxFile, name string, from1904 bool) iter.Seq[tableRow] {
	var rows []xlsxreader.Row
	for row := range book.ReadRows(name) {
		if len(rows) <= maxGames+headerSearchRows {
			rows = append(rows, row)
		}
	}
	exact := len(rows) > 0 && slices.ContainsFunc(rows[0].Cells, func(c xlsxreader.Cell) bool { return c.Value == export.ZoneColumn })
	return func(yield func(tableRow) bool) {
		for i, row := range rows {
			read := tableRow{number: max(row.Index, i+1)}
			if i == maxGames+headerSearchRows {
				read.err = errTooManyGames
			} else if row.Error != nil {
				read.err = fmt.Errorf("a cell cannot be read: %s", text.Cut(row.Error.Error(), 80))
			}
			for _, cell := range row.Cells {
				if at := max(cell.ColumnIndex(), len(read.cells)); at < maxColumns {
					read.cells = append(append(read.cells, make([]string, at-len(read.cells))...), cellText(cell, from1904, exact))
				}
			}
			if !yield(read) {
				return
			}
		}
	}
}

// cellText writes a date cell as the clock that it shows. A workbook knows no time zones.
func cellText(cell xlsxreader.Cell, from1904, exact bool) string {
	if cell.Type != xlsxreader.TypeDateTime {
		return cell.Value
	}
	at, err := time.Parse(time.RFC3339, cell.Value)
	if err != nil {
		at, err = time.Parse(time.DateOnly, cell.Value)
	}
	if at.Second() == 59 && !exact { // A fraction of a day often falls just short, and the library rounds down.
		at = at.Add(time.Second)
	}
	const firstDay, laterEpoch = 1900, 1462
	switch {
	case err != nil:
		return cell.Value
	case at.Year() < firstDay:
		return at.Format(time.TimeOnly)
	case from1904:
		at = at.AddDate(0, 0, laterEpoch)
	}
	return strings.TrimSuffix(at.Format(time.DateTime), " 00:00:00")
}
