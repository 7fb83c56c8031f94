package logbook

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// WriteJSON writes the rows as one array.
func WriteJSON(w io.Writer, rows []Row) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(rows)
}

// WriteCSV writes the rows under a header, safe to open in a spreadsheet.
func WriteCSV(w io.Writer, rows []Row) error {
	records := [][]string{{"date", "player", "marks", "score", "game"}}
	for _, row := range rows {
		records = append(records, []string{row.Date, asText(row.Player), unlessFormula(row.Marks), strconv.Itoa(int(row.Score)), asText(row.Game)})
	}
	return csv.NewWriter(w).WriteAll(records)
}

// textMark tells a spreadsheet that a cell is text.
const textMark = "'"

// asText keeps a spreadsheet from reading a user's text as a formula, a number,
// a date or a truth value.
func asText(cell string) string {
	first, _ := utf8.DecodeRuneInString(cell)
	if cell == "" || unicode.IsLetter(first) && !strings.EqualFold(cell, "true") && !strings.EqualFold(cell, "false") {
		return cell
	}
	return textMark + cell
}

// unlessFormula is for marks, which nothing mistakes for a number.
func unlessFormula(marks string) string {
	if strings.HasPrefix(marks, "-") {
		return textMark + marks
	}
	return marks
}
