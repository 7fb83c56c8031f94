package battleship

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	// BoardSize is the number of columns, and of rows, of the largest board.
	BoardSize = 10
	// CellCount is the number of cells on the largest board.
	CellCount = BoardSize * BoardSize
)

// errOffBoard is the error for a cell or a ship that is not wholly on the board.
var errOffBoard = errors.New("not on the board")

// Cell is a square of the board, numbered row by row from 0 (A1) to 99 (J10).
type Cell uint8

// CellAt returns the cell nearest to a column and a row, both counted from 0. The column and
// row may be off the board.
func CellAt(column, row int) Cell {
	clamp := func(n int) int { return min(max(n, 0), BoardSize-1) }
	return Cell(clamp(row)*BoardSize + clamp(column))
}

// ParseCell reads a cell such as "E5" or "j10".
func ParseCell(text string) (Cell, error) {
	if name := strings.ToUpper(strings.TrimSpace(text)); name != "" {
		column := int(name[0]) - 'A'
		row, err := strconv.ParseUint(name[1:], 10, 8)
		if err == nil && column >= 0 && column < BoardSize && row >= 1 && row <= BoardSize {
			return CellAt(column, int(row)-1), nil
		}
	}
	return 0, fmt.Errorf("%q is %w", text, Classic.offBoardError())
}

// Column returns the cell's column, counting from 0 for column A.
func (c Cell) Column() int { return int(c) % BoardSize }

// Row returns the cell's row, counting from 0 for row 1.
func (c Cell) Row() int { return int(c) / BoardSize }

// Shift returns the cell the given columns and rows away, stopping at the edges of the largest board.
func (c Cell) Shift(columns, rows int) Cell { return CellAt(c.Column()+columns, c.Row()+rows) }

// String returns the cell's name, such as "E5".
func (c Cell) String() string { return fmt.Sprintf("%c%d", 'A'+c.Column(), c.Row()+1) }
