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

const (
	xmlHeader   = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>`
	spreadsheet = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relation    = `http://schemas.openxmlformats.org/officeDocument/2006/relationships`
	relations   = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	contentType = `application/vnd.openxmlformats-officedocument.spreadsheetml.`
)

// The styles of cells, by their place in the workbook's list. Text has a style of its own
// so that it stays text when it is retyped.
const (
	dateStyle = iota + 1
	textStyle
	headerStyle
)

// workbookParts are all of a workbook but its one sheet.
var workbookParts = [][2]string{
	{"[Content_Types].xml", `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` +
		`<Override PartName="/xl/workbook.xml" ContentType="` + contentType + `sheet.main+xml"/>` +
		`<Override PartName="/xl/styles.xml" ContentType="` + contentType + `styles+xml"/>` +
		`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + contentType + `worksheet+xml"/></Types>`},
	{"_rels/.rels", relations + `<Relationship Id="rId1" Type="` + relation + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
	{"xl/workbook.xml", `<workbook ` + spreadsheet + ` xmlns:r="` + relation + `"><sheets><sheet name="Games" sheetId="1" r:id="rId1"/></sheets></workbook>`},
	{"xl/_rels/workbook.xml.rels", relations +
		`<Relationship Id="rId1" Type="` + relation + `/worksheet" Target="worksheets/sheet1.xml"/>` +
		`<Relationship Id="rId2" Type="` + relation + `/styles" Target="styles.xml"/></Relationships>`},
	{"xl/styles.xml", `<styleSheet ` + spreadsheet + `><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd\ hh:mm"/></numFmts>` +
		`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border/></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
		`<cellXfs count="4"><xf numFmtId="0" xfId="0"/><xf numFmtId="164" xfId="0" applyNumberFormat="1"/>` +
		`<xf numFmtId="49" xfId="0" applyNumberFormat="1"/><xf numFmtId="0" fontId="1" xfId="0" applyFont="1"/></cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`},
}

const ZoneColumn = "utc_offset"

// WriteWorkbook writes the rows as they come, as an .xlsx workbook. A date cell has no
// time zone, so one more column holds that.
func WriteWorkbook(w io.Writer, rows iter.Seq[Row]) error {
	archive := zip.NewWriter(w)
	var out *bufio.Writer
	for _, part := range append(workbookParts, [2]string{"xl/worksheets/sheet1.xml", `<worksheet ` + spreadsheet + `>`}) {
		file, err := archive.Create(part[0])
		if err == nil {
			_, err = io.WriteString(file, xmlHeader+part[1])
		}
		if err != nil {
			return err
		}
		out = bufio.NewWriter(file)
	}
	fmt.Fprint(out, `<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>`+
		`<cols><col min="1" max="2" width="18" customWidth="1"/><col min="3" max="3" width="34" customWidth="1"/></cols><sheetData><row r="1">`)
	for i, c := range columns {
		writeText(out, cellName(i, 1), headerStyle, c.Name)
	}
	writeText(out, cellName(len(columns), 1), headerStyle, ZoneColumn)
	rowNumber := 1
	for row := range rows {
		rowNumber++
		fmt.Fprintf(out, `</row><row r="%d">`, rowNumber)
		writeCells(out, rowNumber, &row)
	}
	fmt.Fprint(out, `</row></sheetData></worksheet>`)
	if err := out.Flush(); err != nil {
		return err
	}
	return archive.Close()
}

func writeCells(out *bufio.Writer, rowNumber int, row *Row) {
	played, _ := time.Parse(time.RFC3339, row.Date) // It is ours.
	for i, c := range columns {
		switch name, cell := cellName(i, rowNumber), c.Cell(row); {
		case cell == "":
		case c.kind == dateTime:
			fmt.Fprintf(out, `<c r="%s" s="%d"><v>%.8f</v></c>`, name, dateStyle, dateSerial(played))
		case c.kind == number:
			fmt.Fprintf(out, `<c r="%s"><v>%s</v></c>`, name, cell)
		default:
			writeText(out, name, textStyle, cell)
		}
	}
	writeText(out, cellName(len(columns), rowNumber), textStyle, played.Format("-07:00"))
}

// dateSerial counts days as a workbook does. It aims a little past the second, since readers round down.
func dateSerial(at time.Time) float64 {
	const unixDay, secondsADay = 25569, 86400
	_, offset := at.Zone()
	seconds := at.Unix() + int64(offset)
	if seconds%secondsADay == 0 {
		return float64(unixDay + seconds/secondsADay)
	}
	return unixDay + (float64(seconds)+0.1)/secondsADay
}

func cellName(column, row int) string {
	const letters = 26
	return fmt.Sprintf("%s%c%d", strings.Repeat("A", column/letters), 'A'+column%letters, row)
}

func writeText(out *bufio.Writer, name string, style int, text string) {
	fmt.Fprintf(out, `<c r="%s" s="%d" t="inlineStr"><is><t>`, name, style)
	_ = xml.EscapeText(out, []byte(text)) // Flush returns any failure.
	fmt.Fprint(out, `</t></is></c>`)
}
