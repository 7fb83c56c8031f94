package importer

import "iter"

// sparseRow is a row that holds only the cells which have values, so that it takes little memory
// however far apart those are.
type sparseRow struct {
	tableRow
	// columns holds the column of each cell.
	columns []uint16
}

func (r *sparseRow) add(column int, cell string) {
	if cell != "" {
		r.columns = append(r.columns, uint16(column))
		r.cells = append(r.cells, cell)
	}
}

// expanded yields each row with its cells in their columns.
func expanded(rows []sparseRow) iter.Seq[tableRow] {
	return func(yield func(tableRow) bool) {
		for _, sparse := range rows {
			row := sparse.tableRow
			row.cells = []string{}
			for i, column := range sparse.columns {
				row.set(int(column), sparse.cells[i])
			}
			if !yield(row) {
				return
			}
		}
	}
}

// set widens the row if it is too short to have the column.
func (r *tableRow) set(column int, cell string) {
	r.cells = append(r.cells, make([]string, max(column+1-len(r.cells), 0))...)
	r.cells[column] = cell
}
