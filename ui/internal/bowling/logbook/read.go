package logbook

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"arcade/bowling"
)

// linesBeforeHeader is how far down a header is looked for.
const linesBeforeHeader = 20

var (
	errNoName   = errors.New(`no "Name:" before the marks, and no header row with player and marks columns above`)
	errEncoding = errors.New("not UTF-8 text: save the file as CSV UTF-8")
)

// line is a row of a file, or the reason that it is none.
type line struct {
	number int
	row    Row
	err    error
}

// readLines tells the three kinds of file apart, and reads the rows of each.
func readLines(text string) []line {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if inside, isArray := strings.CutPrefix(strings.TrimSpace(text), "["); isArray && strings.IndexAny(strings.TrimSpace(inside), "{]") == 0 {
		return readJSON(text)
	}
	above, rest := 0, text
	for ; above < linesBeforeHeader && rest != ""; above++ {
		candidate, below, _ := strings.Cut(rest, "\n")
		for _, separator := range ",;\t|" {
			if header := readHeader(candidate, separator); header != nil {
				return readTable(below, above+1, separator, header)
			}
		}
		rest = below
	}
	return readNamedLines(text)
}

func readJSON(text string) []line {
	decoder := json.NewDecoder(strings.NewReader(text))
	_, _ = decoder.Token() // The bracket that made this JSON.
	var lines []line
	for number, counted := 1, 0; ; {
		more := decoder.More()
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
		number, counted = number+strings.Count(text[counted:start], "\n"), start
		l := line{number: number}
		if !more {
			if strings.TrimSpace(text[start:]) != "]" {
				lines = append(lines, line{number: number, err: errors.New("the list of games does not end properly")})
			}
			return lines
		}
		l.err = decoder.Decode(&l.row)
		lines = append(lines, l)
		if _, onlyThisRow := errors.AsType[*json.UnmarshalTypeError](l.err); l.err != nil && !onlyThisRow {
			return lines
		}
	}
}

func newTableReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// readHeader returns the column of each cell, nil where it is none of ours. It
// returns nothing unless there are columns for the player and the marks.
func readHeader(text string, separator rune) []*column {
	cells, _ := newTableReader(text, separator).Read()
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(cell)), " ", "_")
	}
	header, essential := make([]*column, len(cells)), 0
	for c := range columns {
		for _, name := range columns[c].names {
			if i := slices.Index(cells, name); i >= 0 {
				header[i] = &columns[c]
				if columns[c].names[0] == "player" || columns[c].names[0] == "marks" {
					essential++
				}
				break
			}
		}
	}
	if essential < 2 {
		return nil
	}
	return header
}

func readTable(text string, above int, separator rune, header []*column) []line {
	reader := newTableReader(text, separator)
	var lines []line
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return lines
		}
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return append(lines, line{number: above + malformed.StartLine, err: malformed.Err})
		}
		number, _ := reader.FieldPos(0)
		if strings.TrimSpace(strings.Join(cells, "")) != "" {
			l := line{number: above + number}
			l.err = fill(&l.row, cells, header)
			lines = append(lines, l)
		}
	}
}

func fill(row *Row, cells []string, header []*column) error {
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		switch {
		case cell == "":
		case !utf8.ValidString(cell):
			return errEncoding
		case i >= len(header):
			return errors.New("more cells than the header has: put quotes round marks or a name with the separator in it")
		case header[i] != nil:
			if err := header[i].set(row, cell); err != nil {
				return fmt.Errorf("%s: %w", header[i].names[0], err)
			}
		}
	}
	return nil
}

func readNamedLines(text string) []line {
	var lines []line
	for i, written := range strings.Split(text, "\n") {
		l := line{number: i + 1}
		l.row.Player, l.row.Marks = bowling.SplitLine(written)
		switch {
		case l.row.Player == "" && l.row.Marks == "":
			continue
		case !utf8.ValidString(written):
			l.err = errEncoding
		case l.row.Player == "":
			l.err = errNoName
		}
		lines = append(lines, l)
	}
	return lines
}
