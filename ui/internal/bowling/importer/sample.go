package importer

import (
	"fmt"

	"arcade/ui/internal/lists"
)

// valuesPerColumn is how many of a column's values are looked at to decide what it holds.
const valuesPerColumn = 50

// sample is the rows that hold the first values of each column of a table.
type sample []tableRow

// takeSample reads every row, since a column may be empty until near the end. It also returns the error
// of the first row that cannot be read. An export needs no sample.
func (t *table) takeSample() (s sample, unreadable error) {
	const maxRows = 20 * valuesPerColumn
	if t.header.isOfExport() {
		return nil, nil
	}
	counts := make([]int, len(t.header.titles))
	seen := 0
	for row := range t.body(&noteList{}) {
		seen++
		if seen > maxGames {
			return nil, errTooManyGames
		}
		if row.err != nil && unreadable == nil {
			unreadable = fmt.Errorf("%s: %w", row.pos, row.err)
		}
		isNeeded := false
		for i, cell := range row.cells {
			if counts[i] < valuesPerColumn && !isEmptyCell(cell) {
				isNeeded = isNeeded || counts[i] == 0 || len(s) < maxRows
				counts[i]++
			}
		}
		if isNeeded {
			s = append(s, row)
		}
	}
	return s, unreadable
}

// values returns the cells of some columns that are not empty.
func (s sample) values(columns ...int) []string {
	var values []string
	for _, row := range s {
		for _, i := range columns {
			if !isEmptyCell(row.cells[i]) {
				values = append(values, row.cells[i])
			}
		}
	}
	return values
}

// find returns the first row in which a column has a value that passes a test.
func (s sample) find(column int, test func(cell string) bool) (tableRow, bool) {
	for _, row := range s {
		if !isEmptyCell(row.cells[column]) && test(row.cells[column]) {
			return row, true
		}
	}
	return tableRow{}, false
}

// mostly reports whether there are values, and at least half of them pass a test. The rest are then
// taken for mistakes in their rows.
func mostly(values []string, test func(cell string) bool) bool {
	return len(values) > 0 && 2*lists.Count(values, test) >= len(values)
}
