package importer

import (
	"arcade/ui/internal/bowling/export"
)

// maxColumns is the widest table that is read. It is ample for three games with several columns
// for each ball.
const maxColumns = 2000

// layout says what the cells under a header hold. A cell is known by its index in its row.
type layout struct {
	titles []string
	// used says, by index, what is read from each cell, in words for the user.
	used map[int]string
	// fields holds the index of each of the export's columns that the header has, and hasColumn
	// holds the names of the same columns.
	fields    map[*column]int
	hasColumn map[string]bool
	// hints holds the index of each hint that the header has.
	hints map[hint]int
	// gameColumns has an element for each game that a row holds, in order. It is nil if a row's
	// game is all in the export's marks and score columns.
	gameColumns []*gameColumns
	// isExport is set if the header looks like one that package export wrote.
	isExport bool
}

// hint is a column that helps to say when a game was bowled, or with whom, but is not itself stored.
type hint string

const (
	clockHint    hint = "time"
	zoneHint     hint = "time zone"
	numberHint   hint = "game number"
	laneHint     hint = "lane"
	pairHint     hint = "match"
	opponentHint hint = "opponent"
	statusHint   hint = "status"
)

// hintTitles holds the titles by which each hint is recognised, the likeliest first.
var hintTitles = map[hint][]string{
	clockHint:    {"time", "start time"},
	zoneHint:     {export.ZoneColumn},
	numberHint:   {"game", "game number", "game no", "game num", "game nr", "gm", "round"},
	laneHint:     {"lane", "lane number", "lane no"},
	pairHint:     {"match", "match id", "pair", "lanes", "lane pair", "session", "session id"},
	opponentHint: {"opponent", "opponents", "opposing team", "against", "vs", "versus"},
	statusHint:   {"status", "attendance"},
}

// parseHeader returns the layout that a row of titles describes. It returns nil if the row
// is no header, because no title names marks, balls, frames or scores.
func parseHeader(titles []string) *layout {
	if len(titles) > maxColumns {
		return nil
	}
	l := &layout{
		titles:    titles,
		used:      map[int]string{},
		fields:    map[*column]int{},
		hasColumn: map[string]bool{},
		hints:     map[hint]int{},
	}
	normalized := make([]string, len(titles))
	compact := make([]string, len(titles))
	for i, title := range titles {
		normalized[i] = normalizeTitle(title)
		compact[i] = removeSeparators(normalized[i])
	}
	for _, c := range columns {
		if i := indexOfTitle(compact, c.titles); i >= 0 {
			l.fields[c] = i
			l.hasColumn[c.Name] = true
			l.used[i] = c.Name
		}
	}
	for h, names := range hintTitles {
		if i := indexOfTitle(compact, names); i >= 0 && l.needs(h) {
			l.hints[h] = i
			l.used[i] = string(h)
		}
	}
	l.isExport = l.hasColumn["game_id"] && l.hasColumn["series_id"] && l.hasColumn["leaves"]
	if !l.hasColumn["marks"] {
		l.findGames(normalized)
	}
	if l.gameColumns == nil && !l.hasColumn["marks"] && !l.hasColumn["score"] {
		return nil
	}
	if l.hasNumberedGames() && l.hasColumn["score"] {
		l.used[l.fields[scoreColumn]] = "the series, as a check,"
	}
	return l
}

// needs reports whether a hint is of any use. A time or a time zone needs a date to go with it.
// The other hints help to put games on sheets, which a game_id does without them.
func (l *layout) needs(h hint) bool {
	if h == clockHint || h == zoneHint {
		return l.hasColumn["date"]
	}
	return !l.hasColumn["game_id"]
}

// hasNumberedGames reports whether a row holds a bowler's whole night, under titles such as
// "Game 1" and "Game 2".
func (l *layout) hasNumberedGames() bool {
	return len(l.gameColumns) > 0 && l.gameColumns[0].number > 0
}
