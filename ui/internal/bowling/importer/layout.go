package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/lists"
)

// layout says what the columns under a header hold. A column is believed only if its values fit its title.
type layout struct {
	header
	// used says, by column, what is read from it, in words for the user.
	used map[int]string
	// fields holds the column of each of the export's that the header has, but for the marks and the
	// score. hasColumn holds the names of the same columns.
	fields    map[*column]int
	hasColumn map[string]bool
	hints     map[hint]int
	// scores holds a row's games. totals, if set, has the same games' totals, and series their sum.
	scores, totals, series *source
	// isExport is set if the header looks like one that package export wrote.
	isExport bool
	// hasDates is set if any row has a date.
	hasDates bool
}

// hint is a column that helps to say when a game was bowled, or with whom, but is not itself stored.
type hint string

const (
	yearHint     hint = "year"
	monthHint    hint = "month"
	dayHint      hint = "day"
	clockHint    hint = "time"
	zoneHint     hint = "time zone"
	numberHint   hint = "game number"
	laneHint     hint = "lane"
	pairHint     hint = "match"
	opponentHint hint = "opponent"
	statusHint   hint = "status"
)

// hintColumn says how to recognise a hint: by its titles, the likeliest first, and by its values.
type hintColumn struct {
	hint
	titles []string
	fits   func(cell string) bool
}

// hintColumns has each hint after those that it depends on.
var hintColumns = []hintColumn{
	{yearHint, []string{"year", "yr"}, isYear},
	{monthHint, []string{"month"}, isMonth},
	{dayHint, []string{"day"}, isDayOfMonth},
	{clockHint, []string{"time", "start time"}, isClock},
	{zoneHint, []string{export.ZoneColumn}, isAnything},
	{numberHint, []string{"game", "game number", "game no", "game num", "game nr", "gm", "round"}, isAnything},
	{laneHint, []string{"lane", "lane number", "lane no"}, isAnything},
	{pairHint, []string{"match", "match id", "pair", "lanes", "lane pair", "session", "session id"}, isAnything},
	{opponentHint, []string{"opponent", "opponents", "opposing team", "against", "vs", "versus"}, isAnything},
	{statusHint, []string{"status", "attendance"}, isAnything},
}

func isAnything(string) bool { return true }

// exportTitles are titles that an export has, and that nobody's own table has all of.
var exportTitles = []string{"marks", "score", "leaves", "game_id", "series_id"}

func (h header) isOfExport() bool {
	return !slices.ContainsFunc(exportTitles, func(title string) bool { return h.columnsTitled(title) == nil })
}

// newLayout works out what a table's columns hold. The sample is not needed for an export.
func newLayout(h header, rows sample, options Options) (*layout, error) {
	l := &layout{
		header:    h,
		used:      map[int]string{},
		fields:    map[*column]int{},
		hasColumn: map[string]bool{},
		hints:     map[hint]int{},
		isExport:  h.isOfExport(),
	}
	var fieldErr error
	for _, c := range columns {
		if c == marksColumn || c == scoreColumn {
			continue
		}
		i, err := l.chooseField(c, rows)
		fieldErr = cmp.Or(fieldErr, err)
		if i >= 0 {
			l.fields[c] = i
			l.hasColumn[c.Name] = true
			l.used[i] = c.Name
		}
	}
	l.chooseHints(rows)
	l.hasDates = len(rows.values(l.dateColumns()...)) > 0
	// A table without scores is no table of games, so what else is wrong with it does not matter.
	if err := cmp.Or(l.chooseScores(rows, options), fieldErr); err != nil {
		return nil, err
	}
	if !l.hasColumn["player"] && !l.hasColumn["game_id"] && options.Player == "" {
		return nil, l.noBowlerError()
	}
	return l, nil
}

// chooseField returns the column that holds one of the export's, or -1.
func (l *layout) chooseField(c *column, rows sample) (int, error) {
	titled := slices.DeleteFunc(l.columnsTitled(c.titles...), func(i int) bool { return l.used[i] != "" })
	if len(titled) == 0 {
		return -1, nil
	}
	if i := slices.IndexFunc(titled, func(i int) bool { return l.chosen[i] }); i >= 0 || l.isExport {
		return titled[max(i, 0)], nil
	}
	fitting := lists.Filter(titled, func(i int) bool { return mostly(rows.values(i), c.fits) })
	if len(fitting) == 0 {
		return l.chooseUnfitField(c, titled, rows)
	}
	if c == playerColumn { // A number beside a name is the bowler's id.
		fitting = lists.Prefer(fitting, func(i int) bool { return !mostly(rows.values(i), isNumber) })
	}
	fitting = lists.Prefer(fitting, func(i int) bool { return removeSeparators(l.names[i]) == removeSeparators(c.Name) })
	first := fitting[0]
	for _, other := range fitting[1:] {
		namesDiffer := func(row tableRow) bool { return !bowling.SameName(row.cells[first], row.cells[other]) }
		if slices.ContainsFunc(rows, namesDiffer) {
			return -1, fmt.Errorf("both %s and %s could be the %s: choose with %s or %s",
				l.quote(first), l.quote(other), c.Name, l.flag(c.Name, first), l.flag(c.Name, other))
		}
	}
	return first, nil
}

// chooseUnfitField is chooseField where no column has values that fit. Such a column is left out, unless
// its title is beyond doubt and the games would be wrong without it.
func (l *layout) chooseUnfitField(c *column, titled []int, rows sample) (int, error) {
	for _, i := range titled {
		row, hasValue := rows.find(i, func(cell string) bool { return !c.fits(cell) })
		isEssential := c.Name == "rules" || c.Name == "handicap" || strings.Contains(l.names[i], "date")
		if hasValue && isEssential {
			return -1, fmt.Errorf("%s: the %s cannot be %.40q, nor most else under %s: correct those, or add %s",
				row.pos, c.Name, row.cells[i], l.quote(i), l.flag(ignoreRole, i))
		}
	}
	if empty := lists.Filter(titled, func(i int) bool { return rows.values(i) == nil }); len(empty) > 0 {
		return empty[0], nil
	}
	return -1, nil
}

func (l *layout) chooseHints(rows sample) {
	for _, h := range hintColumns {
		fitting := lists.Filter(l.columnsTitled(h.titles...), func(i int) bool {
			values := rows.values(i)
			return l.used[i] == "" && (l.chosen[i] || values == nil || mostly(values, h.fits))
		})
		if fitting = lists.Prefer(fitting, func(i int) bool { return l.chosen[i] }); len(fitting) > 0 && l.needs(h.hint) {
			l.hints[h.hint] = fitting[0]
			l.used[fitting[0]] = string(h.hint)
		}
	}
}

// needs reports whether a hint is of any use. Those of the date go with a date, or stand in for one.
// The others help to put games on sheets, which a game_id does without them.
func (l *layout) needs(h hint) bool {
	switch h {
	case yearHint:
		return !l.hasColumn["date"]
	case monthHint:
		return l.hasHint(yearHint)
	case dayHint:
		return l.hasHint(monthHint)
	case clockHint, zoneHint:
		return l.hasColumn["date"] || l.hasHint(dayHint)
	}
	return !l.hasColumn["game_id"]
}

func (l *layout) hasHint(h hint) bool {
	_, found := l.hints[h]
	return found
}

// dateColumns returns the columns that give a row's date, without its time.
func (l *layout) dateColumns() []int {
	if i, found := l.fields[dateColumn]; found {
		return []int{i}
	}
	var columns []int
	for _, h := range []hint{yearHint, monthHint, dayHint} {
		if l.hasHint(h) {
			columns = append(columns, l.hints[h])
		}
	}
	return columns
}

func (l *layout) unusedColumns() []int {
	return lists.Filter(l.allColumns(), func(i int) bool { return l.used[i] == "" })
}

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
