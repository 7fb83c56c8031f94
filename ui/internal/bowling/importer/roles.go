package importer

import (
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/lists"
)

// role is something that a column can hold: a column of the export, or a hint. A hint helps to say
// when a game was bowled, or with whom, and is not itself stored.
type role string

// The roles that reading a table refers to. The export's other columns are roles too, by their names.
const (
	dateRole   role = "date"
	playerRole role = "player"
	marksRole  role = "marks"
	scoreRole  role = "score"
	gameIDRole role = "game_id"
	weekRole   role = "week"

	yearHint     role = "year"
	monthHint    role = "month"
	dayHint      role = "day"
	clockHint    role = "time"
	zoneHint     role = export.ZoneColumn
	numberHint   role = "game number"
	laneHint     role = "lane"
	pairHint     role = "match"
	opponentHint role = "opponent"
	statusHint   role = "status"
)

// hints has each hint after those that it depends on.
var hints = []role{
	yearHint, monthHint, dayHint, clockHint, zoneHint, numberHint, laneHint, pairHint, opponentHint, statusHint,
}

// aliases holds the titles that other people's files give to a role, the likeliest first.
var aliases = map[role][]string{
	dateRole: {
		"day", "when", "played", "date played", "played on", "played at", "game date", "date time",
		"timestamp", "night", "week of", "week ending", "week",
	},
	playerRole: {"name", "bowler", "player name", "bowler name", "full name", "who"},
	marksRole:  {"balls", "rolls", "frames", "throws", "shots", "line", "scoresheet"},
	scoreRole: {
		"scratch", "scratch score", "final score", "total score", "game score", "scratch series", "series",
		"series total", "total", "final", "total pins", "pinfall", "pins", "result", "scores",
	},
	weekRole:   {"week number", "week no", "wk"},
	"handicap": {"hcp", "hdcp", "hcap"},
	"league":   {"league name"},
	"blind":    {"absent"},
	"entering_average": {
		"entering avg", "book average", "book avg", "entering", "ent avg", "starting average",
	},
	"substitute": {"sub"},
	yearHint:     {"yr"},
	clockHint:    {"start time"},
	numberHint:   {"game", "game no", "game num", "game nr", "gm", "round"},
	laneHint:     {"lane number", "lane no"},
	pairHint:     {"match id", "pair", "lanes", "lane pair", "session", "session id"},
	opponentHint: {"opponents", "opposing team", "against", "vs", "versus"},
	statusHint:   {"attendance"},
}

// titles returns the role's own name and then its aliases.
func (r role) titles() []string { return append([]string{string(r)}, aliases[r]...) }

// allRoles returns the roles of the export's columns, and then the hints.
func allRoles() []role {
	return append(lists.Map(export.Columns, func(c export.Column) role { return role(c.Name) }), hints...)
}

// fits reports whether a cell is of the kind that the role holds.
func (r role) fits(cell string) bool {
	switch r {
	case dateRole:
		return isYear(cell) || isDate(cell)
	case yearHint:
		return isYear(cell)
	case monthHint:
		return isDate(joinDateParts("2000", cell, ""))
	case dayHint:
		return isDate(joinDateParts("2000", "", cell))
	case clockHint:
		return isDate("2000-01-01 " + dateReader{}.readClock(cell))
	case "rules":
		_, err := bowling.ParseRules(cell)
		return err == nil
	case "leaves":
		return strings.Contains(cell, ":")
	case "computer":
		return slices.Contains(bowling.Skills(), bowling.Skill(strings.ToLower(cell)))
	}
	i := slices.IndexFunc(export.Columns, func(c export.Column) bool { return c.Name == string(r) })
	return i < 0 || cell == "-" || setField(&export.Row{}, export.Columns[i], cell) == nil
}
