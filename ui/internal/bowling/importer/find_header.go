package importer

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"arcade/ui/internal/lists"
)

// headerSearchRows is how many rows are searched for a header, not counting empty rows.
const headerSearchRows = 20

// headerRank says how much a row looks like a header. A row of data has the zero rank.
type headerRank struct {
	// plain is above 0 for a row that is a header beyond doubt, and is highest for the first such row.
	plain int
	// knownTitles is 0 unless the titles name some scores. A heading such as "Scores" has fewer than
	// the header under it.
	knownTitles int
	// cells counts those that are not empty. It finds the titles to show for a table that is not understood.
	cells int
}

func (r headerRank) compare(other headerRank) int {
	if r.knownTitles+other.knownTitles > 0 {
		return cmp.Or(cmp.Compare(r.plain, other.plain), cmp.Compare(r.knownTitles, other.knownTitles))
	}
	return cmp.Compare(r.cells, other.cells)
}

func compareHeaders(a, b *table) int { return a.rank.compare(b.rank) }

// findHeader takes the first of the rows that look most like a header.
func (t *table) findHeader(choices []ColumnChoice) {
	// A column that is chosen by its place is in every row, and so shows nothing about a row of values.
	byTitle := lists.Filter(choices, func(c ColumnChoice) bool { return !strings.HasPrefix(c.Title, "#") })
	searched := 0
	for row := range t.rows {
		if searched == headerSearchRows || row.pos.line > maxGames {
			break
		}
		if row.empty() {
			continue
		}
		searched++
		if len(row.cells) > maxColumns {
			continue
		}
		onlyTitles := !hasValues(row.cells)
		if !onlyTitles && !newHeader(row.cells, byTitle).isPlain() {
			continue
		}
		h := newHeader(row.cells, choices)
		rank := headerRank{knownTitles: h.countKnown(), cells: lists.Count(row.cells, hasText)}
		if onlyTitles && h.isPlain() {
			rank.plain = math.MaxInt - row.pos.line
		}
		if rank.compare(t.rank) > 0 {
			t.header = h
			t.headerLine = row.pos.line
			t.rank = rank
		}
	}
}

// hasValues reports whether a row has a date, marks or a number. Numbers that count up from 1 are
// not values, since they are the titles of games or frames.
func hasValues(cells []string) bool {
	previous := 0
	for _, cell := range cells {
		cell = strings.TrimSpace(cell)
		switch {
		case isNumberIn(cell, 1, previous+1):
			previous, _ = wholeNumber(cell)
		case isNumber(cell) || isDate(cell) || looksLikeMarks(cell):
			return true
		}
	}
	return false
}

// isPlain reports whether the titles name some scores, and also the bowler or the date. A lone "1"
// is not enough for scores, since a heading may say "Week" and "1".
func (h header) isPlain() bool {
	namesScores := func(s *source) bool {
		columns := s.columns()
		return len(columns) > 1 || !isNumber(h.names[columns[0]])
	}
	saysWhoOrWhen := h.columnsFor(playerRole, dateRole) != nil
	return saysWhoOrWhen && slices.ContainsFunc(h.findSources(), namesScores)
}

// countKnown returns how many of the titles mean something, or 0 if none of them could be of scores.
func (h header) countKnown() int {
	if h.findSources() == nil {
		return 0
	}
	return lists.Count(h.names, isKnownTitle)
}
