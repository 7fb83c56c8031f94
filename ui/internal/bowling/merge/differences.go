package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// differences lists how part of a file differs from the records, in a secretary's words.
type differences []string

// compare lists a thing if its two values differ.
func (d *differences) compare(what string, inFile, inRecords any) {
	if fmt.Sprint(inFile) != fmt.Sprint(inRecords) {
		*d = append(*d, fmt.Sprintf("%s is %s in the file, and %s in the records", what, word(inFile), word(inRecords)))
	}
}

// onlyIn lists what only the file has, and what only the records have. Either may be "".
func (d *differences) onlyIn(file, records string) {
	if file != "" {
		*d = append(*d, "only the file has "+file)
	}
	if records != "" {
		*d = append(*d, "only the records have "+records)
	}
}

func word(value any) string { return cmp.Or(text.Cut(fmt.Sprint(value), 60), "empty") }

// detailColumns are the columns of an export that are compared as they stand, if a file has them.
var detailColumns = []string{"rules", "leaves", "on_screen", "computer", "bumpers", "guided", "match_points_reason"}

// idColumns are compared too in a row that has a game_id. Without one they are part of a game's key.
var idColumns = []string{"player", "team", "team_name", "week", "second_match"}

// compareLine lists how a file's game differs from the stored line that it is, and reports whether it does.
func (d *differences) compareLine(g *importer.Game, stored *line) bool {
	before := len(*d)
	row := &stored.row
	game := fmt.Sprintf("%s's game %d", word(stored.Label()), row.GameNumber)
	d.compare(game, scoreOf(&g.Row), scoreOf(row))
	if g.Marks != "" && len(*d) == before {
		d.compare(game, g.Marks, cmp.Or(row.Marks, "a total alone"))
	}
	if blind := g.GivenBlind(); blind != nil && row.Blind {
		d.compare("the absent score for "+game, *blind, *row.Score)
	}
	if handicap := g.GivenHandicap(); handicap != nil {
		d.compare("the handicap for "+game, *handicap, *row.Handicap)
	}
	for _, c := range export.Columns {
		isCompared := slices.Contains(detailColumns, c.Name) || (g.GameID != "" && slices.Contains(idColumns, c.Name))
		if isCompared && g.HasColumn(c.Name) {
			d.compare(c.Name+" for "+game, c.Cell(&g.Row), c.Cell(row))
		}
	}
	return len(*d) > before
}

// scoreOf says what a row scored, without its balls.
func scoreOf(row *export.Row) string {
	switch {
	case row.Blind:
		return "absent"
	case row.Retired:
		return fmt.Sprint(*row.Score, " unfinished")
	}
	return fmt.Sprint(*row.Score)
}

// describe lists some rows by bowler, as in "Ann (150, 160), Bo (absent)".
func describe(rows []*export.Row) string {
	describeBowler := func(own []*export.Row) string {
		return fmt.Sprintf("%.40s (%s)", own[0].Player, strings.Join(lists.Map(own, scoreOf), ", "))
	}
	byBowler := lists.GroupBy(rows, func(row *export.Row) string { return row.Player })
	return strings.Join(lists.Map(byBowler, describeBowler), ", ")
}

// report notes any differences in one line, and reports whether they are to be replaced. Those that
// are left alone need not all be listed.
func (m *merger) report(where string, d differences) bool {
	const maxListed = 3
	if d == nil {
		return false
	}
	if !m.replace && len(d) > maxListed {
		d = append(d[:maxListed], "and "+text.Count(len(d)-maxListed, "more difference"))
	}
	m.Differs = true
	m.note("%s: %s.", text.Capitalize(where), strings.Join(d, "; "))
	return m.replace
}
