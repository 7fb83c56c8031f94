package export

import (
	"errors"
	"io"
	"iter"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"
)

// ZoneColumn is the title of a workbook's extra, last column. It holds each row's offset from UTC,
// because a date cell has no time zone.
const ZoneColumn = "utc_offset"

const worksheetName = "Games"

// worksheet writes the one worksheet of an export.
type worksheet struct {
	*excelize.StreamWriter
	// Text has a style of its own, so that a cell stays text when someone types over it.
	dateStyle, textStyle, headerStyle int
	rowsWritten                       int
}

// WriteWorkbook writes an .xlsx workbook with one worksheet: a header, and then the rows. A large
// one is kept in a temporary file until it returns.
func WriteWorkbook(w io.Writer, rows iter.Seq[Row]) error {
	book := excelize.NewFile()
	defer book.Close() //nolint:errcheck // It only removes temporary files.
	sheet, err := newWorksheet(book)
	if err != nil {
		return err
	}
	var titles []any
	for _, c := range Columns {
		titles = append(titles, excelize.Cell{StyleID: sheet.headerStyle, Value: c.Name})
	}
	if err := sheet.addRow(append(titles, excelize.Cell{StyleID: sheet.headerStyle, Value: ZoneColumn})); err != nil {
		return err
	}
	for row := range rows {
		if err := sheet.addRow(sheet.cellsOf(&row)); err != nil {
			return err
		}
	}
	if err := sheet.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

// newWorksheet keeps the header in view, and widens the columns of the date, the player and the marks.
func newWorksheet(book *excelize.File) (*worksheet, error) {
	const textFormat = 49 // This is the number of the built-in format "@".
	if err := book.SetSheetName(book.GetSheetName(0), worksheetName); err != nil {
		return nil, err
	}
	stream, err := book.NewStreamWriter(worksheetName)
	if err != nil {
		return nil, err
	}
	dateStyle, dateErr := book.NewStyle(&excelize.Style{CustomNumFmt: new(`yyyy\-mm\-dd\ hh:mm`)})
	textStyle, textErr := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	headerStyle, headerErr := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	sheet := &worksheet{StreamWriter: stream, dateStyle: dateStyle, textStyle: textStyle, headerStyle: headerStyle}
	return sheet, errors.Join(
		dateErr, textErr, headerErr,
		stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		stream.SetColWidth(1, 2, 18),
		stream.SetColWidth(3, 3, 34),
	)
}

func (s *worksheet) addRow(cells []any) error {
	s.rowsWritten++
	return s.SetRow("A"+strconv.Itoa(s.rowsWritten), cells)
}

// cellsOf returns nil for each cell that is empty.
func (s *worksheet) cellsOf(row *Row) []any {
	played, _ := time.Parse(time.RFC3339, row.Date) // RowsOf wrote the date, so it parses.
	cells := make([]any, len(Columns), len(Columns)+1)
	for i, c := range Columns {
		switch cell := c.Cell(row); {
		case cell == "":
		case c.kind == dateTime:
			cells[i] = excelize.Cell{StyleID: s.dateStyle, Value: played}
		case c.kind == number:
			cells[i], _ = strconv.ParseFloat(cell, 64) // The column wrote the number, so it parses.
		default:
			cells[i] = excelize.Cell{StyleID: s.textStyle, Value: cell}
		}
	}
	return append(cells, excelize.Cell{StyleID: s.textStyle, Value: played.Format("-07:00")})
}
