package importer

import (
	"bufio"
	"encoding/csv"
	"errors"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"arcade/ui/internal/lists"
)

// maxRowBytes limits the length of a row, and so the memory that its cells can take.
const maxRowBytes = 64 << 10

var errLongRow = errors.New("the line is longer than 64 KiB")

// textTable returns delimited text, such as CSV, as a table. It tries each likely separator, and keeps
// the one that gives the best header.
func textTable(text string, choices []ColumnChoice) *table {
	return slices.MaxFunc(lists.Map([]rune(",;\t|"), func(separator rune) *table {
		t := &table{rows: textRows(text, separator), isText: true}
		t.findHeader(choices)
		return t
	}), compareHeaders)
}

func textRows(text string, separator rune) iter.Seq[tableRow] {
	return func(yield func(tableRow) bool) {
		splitter := rowSplitter{separator: separator, buffer: bufio.NewReader(nil)}
		rest := text
		line := 1
		for rest != "" {
			row, length := splitter.nextRow(rest)
			row.pos.line = line
			if !utf8.ValidString(rest[:length]) {
				row.err = errEncoding
			}
			if !yield(row) {
				return
			}
			line += strings.Count(rest[:length], "\n")
			rest = rest[length:]
		}
	}
}

// rowSplitter cuts text into rows. Unlike a plain [csv.Reader], it never lets a stray quote
// swallow another cell or row.
type rowSplitter struct {
	separator rune
	// buffer is shared by the CSV readers of all the rows, which would otherwise each allocate one.
	buffer *bufio.Reader
}

// nextRow returns the row that text starts with, and the row's length in bytes.
func (s rowSplitter) nextRow(text string) (tableRow, int) {
	line, _, hasNewline := strings.Cut(text, "\n")
	lineLength := len(line)
	if hasNewline {
		lineLength++
	}
	if len(line) > maxRowBytes {
		return tableRow{err: errLongRow}, lineLength
	}
	if strings.Contains(line, `"`) {
		// A quoted cell may run on over several lines.
		cells, rowLength, err := s.readCSV(text[:min(len(text), maxRowBytes)], false)
		if err == nil && !s.spansRows(text[:rowLength], len(cells)) {
			return tableRow{cells: cells}, rowLength
		}
		if errors.Is(err, csv.ErrBareQuote) { // As in: Ann "Ace" Lee.
			if cells, _, err = s.readCSV(line, true); err == nil {
				return tableRow{cells: cells}, lineLength
			}
		}
	}
	// Any quotes are stray ones, and count as ordinary characters.
	return tableRow{cells: strings.Split(line, string(s.separator))}, lineLength
}

// readCSV returns the cells of the first CSV record in text, and the record's length in bytes.
func (s rowSplitter) readCSV(text string, lazyQuotes bool) (cells []string, length int, err error) {
	s.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(s.buffer)
	reader.Comma = s.separator
	reader.LazyQuotes = lazyQuotes
	reader.TrimLeadingSpace = s.separator != '\t' // Trimming tabs would drop empty cells.
	cells, err = reader.Read()
	return cells, int(reader.InputOffset()), err
}

// spansRows reports whether a CSV record is really several rows joined by stray quotes. It is if
// more than one of its lines has enough separators to be a row of cellCount cells by itself.
func (s rowSplitter) spansRows(record string, cellCount int) bool {
	fullLines := 0
	for line := range strings.Lines(record) {
		if strings.Count(line, string(s.separator)) >= max(cellCount-1, 1) {
			fullLines++
		}
	}
	return fullLines > 1
}
