package importer

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"path"
	"slices"
	"strings"

	"arcade/ui/internal/lists"

	"github.com/xuri/excelize/v2"
)

// noValue stands in a cell for a formula that was never worked out. XML cannot hold this text.
const noValue = "\x00"

var (
	errWideSheet = errors.New("it has a value beyond column 2,000")
	errFormula   = errors.New("a formula has no value yet: open the workbook in a spreadsheet, and save it")
)

// readWorksheet returns the rows that are not empty. A date is a number there, as the workbook keeps it.
func readWorksheet(book *excelize.File, name, id string) (iter.Seq[tableRow], error) {
	iterator, err := book.Rows(name)
	if err != nil {
		return nil, err // Such as a name that is too long.
	}
	extras, ok := readExtras(book, id)
	if !ok {
		return nil, errDamagedWorkbook
	}
	var rows []sparseRow
	for line := 1; iterator.Next(); line++ {
		cells, err := iterator.Columns()
		switch {
		case err != nil:
			return nil, errDamagedWorkbook
		case len(cells) > maxColumns:
			return nil, errWideSheet
		case len(rows) == maxGames+headerSearchRows && !newHeader(rows[0].cells, nil).isOfExport():
			return nil, errTooManyGames
		}
		var row sparseRow
		row.pos.line = line
		for column, cell := range cells {
			if cell == "" && slices.Contains(extras.formulas[line], column) {
				cell = noValue
			}
			row.add(column, cell)
		}
		if row.cells != nil {
			rows = append(rows, row)
		}
	}
	return withMergedCells(expanded(rows), extras.merged), iterator.Close()
}

// worksheetExtras is what excelize leaves out of a worksheet's rows. Its other way of reading a
// worksheet has these, but holds every empty cell in memory. Both are by line, and columns count from 0.
type worksheetExtras struct {
	// formulas holds the columns of the formulas that have no value.
	formulas map[int][]int
	// merged holds the merged cells that begin on each line.
	merged map[int][]mergedCell
}

type mergedCell struct {
	left, right, bottom int
	value               string
}

// readExtras reports false for any mistake in the worksheet's XML, which excelize would take for its end.
func readExtras(book *excelize.File, id string) (worksheetExtras, bool) {
	extras := worksheetExtras{formulas: map[int][]int{}, merged: map[int][]mergedCell{}}
	part, err := worksheetPart(book, id)
	decoder := xml.NewDecoder(bytes.NewReader(part))
	decoder.CharsetReader = book.CharsetReader
	for err == nil {
		var token xml.Token
		token, err = decoder.Token()
		if start, ok := token.(xml.StartElement); ok && (start.Name.Local == "c" || start.Name.Local == "mergeCell") {
			var element cellElement
			err = cmp.Or(decoder.DecodeElement(&element, &start), extras.add(element))
		}
	}
	return extras, errors.Is(err, io.EOF)
}

// cellElement is the XML of a cell, or of the range of a merged one.
type cellElement struct {
	Range   string  `xml:"ref,attr"`
	Name    string  `xml:"r,attr"`
	Type    string  `xml:"t,attr"`
	Formula *string `xml:"f"`
	Value   *string `xml:"v"`
}

func (e worksheetExtras) add(cell cellElement) error {
	if first, last, isRange := strings.Cut(cell.Range, ":"); isRange {
		left, top, firstErr := excelize.CellNameToCoordinates(first)
		right, bottom, lastErr := excelize.CellNameToCoordinates(last)
		e.merged[top] = append(e.merged[top], mergedCell{left: left - 1, right: right - 1, bottom: bottom})
		return cmp.Or(firstErr, lastErr)
	}
	// A formula whose result is text may have been worked out to no text at all.
	if cell.Formula == nil || (cell.Value != nil && (*cell.Value != "" || cell.Type == "str")) {
		return nil
	}
	column, line, err := excelize.CellNameToCoordinates(cell.Name)
	e.formulas[line] = append(e.formulas[line], column-1)
	return err
}

// worksheetPart returns the XML of the worksheet that the workbook knows by an ID.
func worksheetPart(book *excelize.File, id string) ([]byte, error) {
	var index struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		}
	}
	contents, _ := book.Pkg.Load("xl/_rels/workbook.xml.rels")
	data, _ := contents.([]byte)
	err := xml.Unmarshal(data, &index)
	for _, link := range index.Relationship {
		// A target is relative to the folder xl, unless it starts with a slash.
		part, found := book.Pkg.Load(path.Join("xl", strings.TrimPrefix(link.Target, "/xl/")))
		if found && link.ID == id {
			return part.([]byte), err
		}
	}
	return nil, errDamagedWorkbook
}

// withMergedCells gives a merged cell's value to every cell that it covers. A row's only value is
// not spread across the row, since that is a heading.
func withMergedCells(rows iter.Seq[tableRow], merged map[int][]mergedCell) iter.Seq[tableRow] {
	return func(yield func(tableRow) bool) {
		var open []mergedCell
		for row := range rows {
			open = slices.DeleteFunc(open, func(m mergedCell) bool { return m.bottom < row.pos.line })
			for _, m := range merged[row.pos.line] {
				if m.left < len(row.cells) && (m.left == m.right || lists.Count(row.cells, hasText) > 1) {
					m.value = row.cells[m.left]
					open = append(open, m)
				}
			}
			for _, m := range open {
				for column := m.left; column <= min(m.right, maxColumns-1); column++ {
					row.set(column, m.value)
				}
			}
			if !yield(row) {
				return
			}
		}
	}
}
