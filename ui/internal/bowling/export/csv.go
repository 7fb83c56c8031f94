package export

import (
	"encoding/csv"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// TextPrefix at the start of a CSV cell tells a spreadsheet that the cell is text.
const TextPrefix = "'"

// WriteCSV writes a header and then each row as it arrives. The file is safe to open in a spreadsheet.
func WriteCSV(w io.Writer, rows iter.Seq[Row]) error {
	out := csv.NewWriter(w)
	cells := make([]string, len(Columns))
	for i, c := range Columns {
		cells[i] = c.Name
	}
	_ = out.Write(cells) // Error returns any failure.
	for row := range rows {
		for i, c := range Columns {
			cells[i] = c.Cell(&row)
			if needsTextPrefix(cells[i], c.kind) {
				cells[i] = TextPrefix + cells[i]
			}
		}
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// needsTextPrefix reports whether a cell of text is one that a spreadsheet could read as a
// formula, a number, a date or a boolean.
func needsTextPrefix(cell string, kind cellKind) bool {
	if cell == "" || (kind != userText && kind != marksText) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(cell)
	// Marks could pass for a formula if they start with a miss, and for a number if the game was
	// left in its first frame, so that they have no space.
	if kind == marksText && first != '-' && strings.Contains(cell, " ") {
		return false
	}
	return !unicode.IsLetter(first) || strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false")
}
