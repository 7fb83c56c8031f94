package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// maxColumns is the widest table that is read. It is ample for three games with several columns
// for each ball.
const maxColumns = 2000

// ignoreRole is the role of a column that the user wants left out.
const ignoreRole = "ignore"

// ColumnChoice is the user's word on what a column holds.
type ColumnChoice struct {
	// Role is a title that the importer knows, or ignoreRole. Title is the column's title in the file,
	// or its place, as in "#3".
	Role, Title string
}

// ParseColumnChoice reads ROLE=TITLE.
func ParseColumnChoice(flag string) (ColumnChoice, error) {
	word, title, _ := strings.Cut(flag, "=")
	choice := ColumnChoice{Role: normalizeTitle(word), Title: strings.TrimSpace(title)}
	if choice.Title == "" {
		return choice, errors.New("write it as ROLE=TITLE, such as score=Points")
	}
	if choice.Role != ignoreRole && !isKnownTitle(choice.Role) {
		return choice, fmt.Errorf("%.40q is no role: try date, player, score, marks, game, game1, frame1, "+
			"team, league, week, lane, handicap or ignore", word)
	}
	return choice, nil
}

// header is a row of titles. A column is known by its index.
type header struct {
	titles []string
	// names holds each title in normal form or, for a column that the user has chosen, its role.
	names []string
	// chosen holds the columns that the user has chosen.
	chosen map[int]bool
}

func newHeader(titles []string, choices []ColumnChoice) header {
	h := header{titles: titles, names: lists.Map(titles, normalizeTitle), chosen: map[int]bool{}}
	for _, choice := range choices {
		if i := h.indexOf(choice.Title); i >= 0 {
			h.names[i] = choice.Role
			h.chosen[i] = true
		}
	}
	return h
}

// indexOf returns the first column that a [ColumnChoice] can mean by a title, or -1.
func (h header) indexOf(title string) int {
	fold := func(title string) string { return bowling.FoldName(NormalizeName(title)) }
	if i := slices.IndexFunc(h.titles, func(t string) bool { return fold(t) == fold(title) }); i >= 0 {
		return i
	}
	digits, isPlace := strings.CutPrefix(title, "#")
	if place, err := strconv.Atoi(digits); isPlace && err == nil && place >= 1 && place <= len(h.titles) {
		return place - 1
	}
	return -1
}

// columnsTitled returns the columns that have any of some titles, in the order of those titles.
func (h header) columnsTitled(titles ...string) []int {
	var found []int
	for _, title := range titles {
		compact := removeSeparators(title)
		for i, name := range h.names {
			if removeSeparators(name) == compact && !slices.Contains(found, i) {
				found = append(found, i)
			}
		}
	}
	return found
}

// columnsFor returns the columns that have a title of any of some roles, the likeliest first.
func (h header) columnsFor(roles ...role) []int {
	return h.columnsTitled(slices.Concat(lists.Map(roles, role.titles)...)...)
}

// neededColumns says of each column whether the games could be wrong without its values. A total beside
// other scores is only a check.
func (h header) neededColumns() []bool {
	needed := lists.Map(h.names, isKnownTitle)
	for i, s := range h.findSources() {
		if i > 0 && s.form == totalForm {
			needed[s.columns()[0]] = h.chosen[s.columns()[0]]
		}
	}
	return needed
}

// quote returns a column's title in quotes, or its place if it has no title.
func (h header) quote(column int) string {
	if title := strings.TrimSpace(h.titles[column]); title != "" {
		return fmt.Sprintf("%.40q", title)
	}
	return fmt.Sprintf("column %d", column+1)
}

// quoteAll returns the titles of some columns as a list, which is cut short if it is very long.
func (h header) quoteAll(columns []int) string {
	const maxLength = 1000
	return text.Cut(strings.Join(lists.Map(columns, h.quote), ", "), maxLength)
}

// quoteRange returns the titles of the first and the last of some columns.
func (h header) quoteRange(columns []int) string {
	if len(columns) == 1 {
		return h.quote(columns[0])
	}
	return h.quote(slices.Min(columns)) + " to " + h.quote(slices.Max(columns))
}

func (h header) allColumns() []int {
	columns := make([]int, len(h.titles))
	for i := range columns {
		columns[i] = i
	}
	return columns
}

// plainTitlePattern matches a title that needs no more care in a shell than quotes.
var plainTitlePattern = lazyPattern(`^[\pL\d][\pL\d _.-]{0,39}$`)

// flag returns the flag that gives a column a role. It names the column by its place if the title is
// not one that any shell would pass on as it is.
func (h header) flag(r role, column int) string {
	title := NormalizeName(h.titles[column])
	if !plainTitlePattern().MatchString(title) || h.indexOf(title) != column {
		title = fmt.Sprint("#", column+1)
	}
	return fmt.Sprintf(`--column "%s=%s"`, r, title)
}
