package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/lists"
)

// layout says what the columns under a header hold. A column is believed only if its values fit its title.
type layout struct {
	header
	// used says, by column, what is read from it, in words for the user.
	used map[int]string
	// roles holds the column of each role that the header has, but for the marks and the score.
	roles roleColumns
	// scores holds a row's games. totals, if set, has the same games' totals, and series their sum.
	scores, totals, series *source
	// isExport is set if the header looks like one that package export wrote.
	isExport bool
	// hasDates is set if any row has a date.
	hasDates bool
}

type roleColumns map[role]int

func (c roleColumns) has(r role) bool {
	_, found := c[r]
	return found
}

// cell returns a row's cell for a role, or "" if there is no such column or the cell has no value.
func (c roleColumns) cell(cells []string, r role) string {
	if i, found := c[r]; found && !isEmptyCell(cells[i]) {
		return cells[i]
	}
	return ""
}

// exportTitles are titles that an export has, and that nobody's own table has all of.
var exportTitles = []string{"marks", "score", "leaves", "game_id", "series_id"}

func (h header) isOfExport() bool {
	return !slices.ContainsFunc(exportTitles, func(title string) bool { return h.columnsTitled(title) == nil })
}

// newLayout works out what a table's columns hold. The sample is not needed for an export.
func newLayout(h header, rows sample, options Options) (*layout, error) {
	l := &layout{header: h, used: map[int]string{}, roles: roleColumns{}, isExport: h.isOfExport()}
	var roleErr error
	for _, r := range allRoles() {
		if !l.needs(r) {
			continue
		}
		i, err := l.chooseColumn(r, rows)
		roleErr = cmp.Or(roleErr, err)
		if i >= 0 {
			l.roles[r] = i
			l.used[i] = string(r)
		}
	}
	l.hasDates = len(rows.values(l.dateColumns()...)) > 0
	// A table without scores is no table of games, so what else is wrong with it does not matter.
	if err := cmp.Or(l.chooseScores(rows, options), roleErr); err != nil {
		return nil, err
	}
	l.markSourcesUsed()
	if !l.roles.has(playerRole) && !l.roles.has(gameIDRole) && options.Player == "" {
		return nil, l.noBowlerError()
	}
	return l, nil
}

// chooseColumn returns the column that has a role, or -1.
func (l *layout) chooseColumn(r role, rows sample) (int, error) {
	titled := lists.Filter(l.columnsFor(r), l.isUnused)
	titled = lists.Prefer(titled, func(i int) bool { return l.chosen[i] })
	if titled != nil && (l.chosen[titled[0]] || l.isExport) {
		return titled[0], nil
	}
	fitting := lists.Filter(titled, func(i int) bool { return mostly(rows.values(i), r.fits) })
	if fitting == nil {
		return l.chooseUnfitColumn(r, titled, rows)
	}
	if r == playerRole { // A number beside a name is the bowler's id.
		fitting = lists.Prefer(fitting, func(i int) bool { return !mostly(rows.values(i), isNumber) })
	}
	fitting = lists.Prefer(fitting, func(i int) bool { return slices.Contains(l.columnsTitled(string(r)), i) })
	first := fitting[0]
	for _, other := range fitting[1:] {
		namesDiffer := func(row tableRow) bool { return !bowling.SameName(row.cells[first], row.cells[other]) }
		if slices.ContainsFunc(rows, namesDiffer) && !slices.Contains(hints, r) {
			return -1, fmt.Errorf("both %s and %s could be the %s: choose with %s or %s",
				l.quote(first), l.quote(other), r, l.flag(r, first), l.flag(r, other))
		}
	}
	return first, nil
}

// chooseUnfitColumn is chooseColumn where no column has values that fit. Such a column is left out, unless
// its title is beyond doubt and the games would be wrong without it.
func (l *layout) chooseUnfitColumn(r role, titled []int, rows sample) (int, error) {
	empty := -1
	for _, i := range slices.Backward(titled) {
		row, hasValue := rows.find(i, func(cell string) bool { return !r.fits(cell) })
		if !hasValue {
			empty = i
		} else if r == "rules" || r == "handicap" || strings.Contains(l.names[i], "date") {
			return -1, fmt.Errorf("%s: the %s cannot be %.40q, nor most else under %s: correct those, or add %s",
				row.pos, r, row.cells[i], l.quote(i), l.flag(ignoreRole, i))
		}
	}
	return empty, nil
}

// needs reports whether a role is of any use. The hints of a date go with a date, or stand in for one.
// The other hints help to put games on sheets, which a game_id does without them.
func (l *layout) needs(r role) bool {
	switch r {
	case marksRole, scoreRole:
		return false // A [source] reads these.
	case yearHint:
		return !l.roles.has(dateRole)
	case monthHint:
		return l.roles.has(yearHint)
	case dayHint:
		return l.roles.has(monthHint)
	case clockHint, zoneHint:
		return l.roles.has(dateRole) || l.roles.has(dayHint)
	}
	return !slices.Contains(hints, r) || !l.roles.has(gameIDRole)
}

// dateColumns returns the columns that give a row's date, without its time.
func (l *layout) dateColumns() []int {
	given := lists.Filter([]role{dateRole, yearHint, monthHint, dayHint}, l.roles.has)
	return lists.Map(given, func(r role) int { return l.roles[r] })
}

func (l *layout) isUnused(column int) bool { return l.used[column] == "" }

func (l *layout) unusedColumns() []int { return lists.Filter(l.allColumns(), l.isUnused) }

// describe notes which columns are read, and for what, and which are ignored.
func (l *layout) describe(worksheet string, notes *noteList) {
	prefix := ""
	if worksheet != "" {
		prefix = fmt.Sprintf("In sheet %.40q: ", worksheet)
	}
	var read []string
	for _, columns := range lists.GroupBy(l.allColumns(), func(i int) string { return l.used[i] }) {
		if what := l.used[columns[0]]; what != "" {
			read = append(read, what+" from "+l.quoteRange(columns))
		}
	}
	if l.isExport {
		read = []string{"the columns of an export"}
	}
	notes.add(prefix + "Read " + strings.Join(read, ", "))
	if ignored := l.unusedColumns(); len(ignored) > 0 {
		notes.add(prefix + "Ignored " + l.quoteAll(ignored))
	}
}
