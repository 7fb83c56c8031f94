package importer

import (
	"bufio"
	"encoding/csv"
	"errors"
	"iter"
	"strings"
	"unicode/utf8"
)

// maxRowBytes bounds the cells that one row can make the program hold.
const maxRowBytes = 64 << 10

var errLongRow = errors.New("the line is longer than 64 KiB")

// openTable looks for a header row under each separator.
func openTable(text string, options Options) (source, bool) {
	var (
		best      *table
		bestScore int
	)
	for _, separator := range ",;\t|" {
		t := &table{rows: textRows(text, separator), isText: true}
		if score := t.findHeader(); score > bestScore {
			best, bestScore = t, score
		}
	}
	return func(notes *noteList) iter.Seq[rawGame] { return best.games(options, notes) }, best != nil
}

func textRows(text string, separator rune) iter.Seq[tableRow] {
	return func(yield func(tableRow) bool) {
		s := rowSplitter{separator: separator, buffer: bufio.NewReader(nil)}
		for rest, number := text, 1; rest != ""; {
			row, length := s.nextRow(rest)
			row.number = number
			if !utf8.ValidString(rest[:length]) {
				row.err = errEncoding
			}
			if !yield(row) {
				return
			}
			rest, number = rest[length:], number+strings.Count(rest[:length], "\n")
		}
	}
}

// rowSplitter cuts text into rows so that a stray quote never swallows another cell or row.
type rowSplitter struct {
	separator rune
	buffer    *bufio.Reader
}

// nextRow returns the row that a text starts with, and its length.
func (s rowSplitter) nextRow(text string) (tableRow, int) {
	first, _, ended := strings.Cut(text, "\n")
	length := len(first)
	if ended {
		length++
	}
	switch {
	case len(first) > maxRowBytes:
		return tableRow{err: errLongRow}, length
	case strings.Contains(first, `"`):
		cells, read, err := s.readCSV(text[:min(len(text), maxRowBytes)], false)
		if err == nil && !s.spansRows(text[:read], len(cells)) {
			return tableRow{cells: cells}, read
		}
		if errors.Is(err, csv.ErrBareQuote) { // As in: Ann "Ace" Lee.
			if cells, _, err = s.readCSV(first, true); err == nil {
				return tableRow{cells: cells}, length
			}
		}
	}
	return tableRow{cells: strings.Split(first, string(s.separator))}, length
}

func (s rowSplitter) readCSV(text string, lazy bool) (cells []string, length int, err error) {
	s.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(s.buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = s.separator, lazy, s.separator != '\t'
	cells, err = reader.Read()
	return cells, int(reader.InputOffset()), err
}

// spansRows reports whether the lines of one row have the separators to be rows themselves.
func (s rowSplitter) spansRows(written string, cells int) bool {
	whole := 0
	for line := range strings.Lines(written) {
		if strings.Count(line, string(s.separator)) >= max(cells-1, 1) {
			whole++
		}
	}
	return whole > 1
}
