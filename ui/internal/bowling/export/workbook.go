package export

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"
)

// ZoneColumn is the title of a workbook's extra, last column. It holds each row's offset from UTC,
// because a date cell has no time zone.
const ZoneColumn = "utc_offset"

// WriteWorkbook writes an .xlsx workbook with one worksheet: a header, and then each row as it arrives.
func WriteWorkbook(w io.Writer, rows iter.Seq[Row]) error {
	archive := zip.NewWriter(w)
	for _, part := range fixedParts {
		file, err := archive.Create(part.name)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(file, xmlHeader+part.content); err != nil {
			return err
		}
	}
	file, err := archive.Create(worksheetPath)
	if err != nil {
		return err
	}
	if err := writeWorksheet(file, rows); err != nil {
		return err
	}
	return archive.Close()
}

func writeWorksheet(w io.Writer, rows iter.Seq[Row]) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, xmlHeader+worksheetStart)

	fmt.Fprint(out, `<row r="1">`)
	for i, c := range columns {
		writeText(out, cellName(i, 1), headerStyle, c.Name)
	}
	writeText(out, cellName(len(columns), 1), headerStyle, ZoneColumn)
	fmt.Fprint(out, `</row>`)

	rowNumber := 1
	for row := range rows {
		rowNumber++
		writeRow(out, rowNumber, &row)
	}
	fmt.Fprint(out, worksheetEnd)
	return out.Flush()
}

func writeRow(out *bufio.Writer, rowNumber int, row *Row) {
	played, _ := time.Parse(time.RFC3339, row.Date) // RowsOf wrote the date, so it parses.
	fmt.Fprintf(out, `<row r="%d">`, rowNumber)
	for i, c := range columns {
		cell := c.Cell(row)
		if cell == "" {
			continue
		}
		name := cellName(i, rowNumber)
		switch c.kind {
		case dateTime:
			fmt.Fprintf(out, `<c r="%s" s="%d"><v>%.8f</v></c>`, name, dateStyle, dateSerial(played))
		case number:
			fmt.Fprintf(out, `<c r="%s"><v>%s</v></c>`, name, cell)
		default:
			writeText(out, name, textStyle, cell)
		}
	}
	writeText(out, cellName(len(columns), rowNumber), textStyle, played.Format("-07:00"))
	fmt.Fprint(out, `</row>`)
}

// dateSerial returns a local time as a workbook stores it: a number of days, with the time of day
// as the fraction. Except at midnight it adds a tenth of a second, since readers round down.
func dateSerial(at time.Time) float64 {
	const (
		unixEpochSerial = 25569 // 1 January 1970
		secondsPerDay   = 86400
	)
	_, offset := at.Zone()
	seconds := at.Unix() + int64(offset)
	if seconds%secondsPerDay == 0 {
		return float64(unixEpochSerial + seconds/secondsPerDay)
	}
	return unixEpochSerial + (float64(seconds)+0.1)/secondsPerDay
}

// cellName returns a name such as "C7". The column counts from 0 and the row from 1. The name is
// right for the first 52 columns, A to AZ.
func cellName(column, row int) string {
	const letters = 26
	return fmt.Sprintf("%s%c%d", strings.Repeat("A", column/letters), 'A'+column%letters, row)
}

func writeText(out *bufio.Writer, name string, style int, text string) {
	fmt.Fprintf(out, `<c r="%s" s="%d" t="inlineStr"><is><t>`, name, style)
	_ = xml.EscapeText(out, []byte(text)) // Flush returns any failure.
	fmt.Fprint(out, `</t></is></c>`)
}
