package importer

import (
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
)

// column is a column of the export, with what is needed to find it in a file and to read it.
type column struct {
	export.Column
	// titles are the column's own name and then its aliases.
	titles []string
	// set is nil for the marks and the score, which a [source] reads.
	set setter
}

// fits reports whether a cell is of the kind that the column holds.
func (c *column) fits(cell string) bool {
	switch c.Name {
	case "date":
		return isYear(cell) || isDate(cell)
	case "rules":
		_, err := bowling.ParseRules(cell)
		return err == nil
	case "leaves":
		return strings.Contains(cell, ":")
	case "computer":
		return slices.Contains(bowling.Skills(), bowling.Skill(strings.ToLower(cell)))
	}
	return cell == "-" || c.set(&export.Row{}, cell) == nil
}

// setter reads a cell, which is not empty, into a field of a row.
type setter func(row *export.Row, cell string) error

// columns are the columns of the export, in its order.
var columns = newColumns()

// The columns that have a part in recognising a file or a row.
var (
	dateColumn   = columnNamed("date")
	playerColumn = columnNamed("player")
	marksColumn  = columnNamed("marks")
	scoreColumn  = columnNamed("score")
	gameIDColumn = columnNamed("game_id")
	weekColumn   = columnNamed("week")
)

// aliases holds the titles that other people's files give to a column, the likeliest first.
var aliases = map[string][]string{
	"date": {
		"day", "when", "played", "date played", "played on", "played at", "game date", "date time", "datetime",
		"timestamp", "night", "week of", "week ending", "week",
	},
	"player": {"name", "bowler", "player name", "bowler name", "full name", "who"},
	"marks":  {"balls", "rolls", "frames", "throws", "shots", "line", "scoresheet"},
	"score": {
		"scratch", "scratch score", "final score", "total score", "game score", "scratch series", "series",
		"series total", "total", "final", "total pins", "pinfall", "pins", "result", "scores",
	},
	"handicap":         {"hcp", "hdcp", "hcap"},
	"league":           {"league name"},
	"blind":            {"absent"},
	"entering_average": {"entering avg", "book average", "book avg", "entering", "ent avg", "starting average"},
	"week":             {"week number", "week no", "wk"},
	"substitute":       {"sub"},
}

func newColumns() []*column {
	setters := map[string]setter{
		"date":             textSetter(func(r *export.Row) *string { return &r.Date }),
		"player":           textSetter(func(r *export.Row) *string { return &r.Player }),
		"marks":            nil,
		"score":            nil,
		"rules":            textSetter(func(r *export.Row) *string { return &r.Rules }),
		"handicap":         optionalNumberSetter(func(r *export.Row) **bowling.Score { return &r.Handicap }),
		"team":             setTeam,
		"retired":          booleanSetter(func(r *export.Row) *bool { return &r.Retired }),
		"ended_early":      booleanSetter(func(r *export.Row) *bool { return &r.Stopped }),
		"leaves":           textSetter(func(r *export.Row) *string { return &r.Leaves }),
		"game_id":          textSetter(func(r *export.Row) *string { return &r.GameID }),
		"series_id":        textSetter(func(r *export.Row) *string { return &r.SeriesID }),
		"series_game":      numberSetter(func(r *export.Row) *int { return &r.GameNumber }),
		"on_screen":        booleanSetter(func(r *export.Row) *bool { return &r.Lane }),
		"computer":         setComputer,
		"bumpers":          booleanSetter(func(r *export.Row) *bool { return &r.Bumpers }),
		"guided":           booleanSetter(func(r *export.Row) *bool { return &r.Guided }),
		"league":           textSetter(func(r *export.Row) *string { return &r.League }),
		"team_name":        textSetter(func(r *export.Row) *string { return &r.TeamName }),
		"blind":            booleanSetter(func(r *export.Row) *bool { return &r.Blind }),
		"entering_average": optionalNumberSetter(func(r *export.Row) **bowling.Score { return &r.Entering }),

		"week":                setWeek,
		"second_match":        booleanSetter(func(r *export.Row) *bool { return &r.Fixture.Second }),
		"substitute":          booleanSetter(func(r *export.Row) *bool { return &r.Substitute }),
		"derived_handicap":    optionalNumberSetter(func(r *export.Row) **bowling.Score { return &r.DerivedHandicap }),
		"derived_blind":       optionalNumberSetter(func(r *export.Row) **bowling.Score { return &r.DerivedBlind }),
		"match_team_a":        textSetter(func(r *export.Row) *string { return &r.Fixture.Teams[0] }),
		"match_team_b":        textSetter(func(r *export.Row) *string { return &r.Fixture.Teams[1] }),
		"match_forfeit_a":     booleanSetter(func(r *export.Row) *bool { return &r.Fixture.Forfeits[0] }),
		"match_forfeit_b":     booleanSetter(func(r *export.Row) *bool { return &r.Fixture.Forfeits[1] }),
		"match_points_a":      pointsSetter(0),
		"match_points_b":      pointsSetter(1),
		"match_points_reason": textSetter(func(r *export.Row) *string { return &r.Fixture.Ruling.Reason }),
		"unpaired":            booleanSetter(func(r *export.Row) *bool { return &r.Fixture.Unpaired }),
		"as_played":           booleanSetter(func(r *export.Row) *bool { return &r.Fixture.AsPlayed }),
	}
	for _, term := range league.AllTerms() {
		setters[export.TermPrefix+string(term)] = termSetter(term)
	}
	var all []*column
	for _, c := range export.Columns {
		set, found := setters[c.Name]
		if !found {
			panic("importer: no setter for the column " + c.Name)
		}
		titles := append([]string{c.Name}, aliases[c.Name]...)
		all = append(all, &column{Column: c, titles: titles, set: set})
	}
	return all
}

func textSetter(field func(*export.Row) *string) setter {
	return func(r *export.Row, cell string) error {
		*field(r) = cell
		return nil
	}
}

func numberSetter[N ~int](field func(*export.Row) *N) setter {
	return func(r *export.Row, cell string) error {
		n, err := wholeNumber(cell)
		*field(r) = N(n)
		return err
	}
}

func optionalNumberSetter(field func(*export.Row) **bowling.Score) setter {
	return func(r *export.Row, cell string) error {
		n, err := wholeNumber(cell)
		*field(r) = new(bowling.Score(n))
		return err
	}
}

func termSetter(term league.Term) setter {
	return func(r *export.Row, cell string) error {
		if r.Terms == nil {
			r.Terms = map[league.Term]int{}
		}
		n, err := wholeNumber(cell)
		r.Terms[term] = n
		return err
	}
}

func booleanSetter(field func(*export.Row) *bool) setter {
	return func(r *export.Row, cell string) error {
		if !isBoolean(cell) {
			return fmt.Errorf("%.20q is not yes or no", cell)
		}
		*field(r) = slices.Contains(yesWords, strings.ToLower(cell))
		return nil
	}
}

// setTeam reads a team's letter, A or B. It takes any other text for the team's name.
func setTeam(r *export.Row, cell string) error {
	switch team := bowling.Team(strings.ToUpper(cell)); team {
	case bowling.TeamA, bowling.TeamB, bowling.NoTeam:
		r.Team = team
	default:
		r.TeamName = cell
	}
	return nil
}

// setWeek reads a week's number, alone or as in "Week 3".
func setWeek(r *export.Row, cell string) error {
	week, err := wholeNumber(strings.TrimLeft(strings.ToLower(cell), "wek #"))
	if err != nil || week < 1 || week > league.MaxWeek {
		return league.ErrWeek
	}
	r.Fixture.Week = week
	return nil
}

func pointsSetter(side int) setter {
	return func(r *export.Row, cell string) error {
		return r.Fixture.Ruling.Points[side].UnmarshalText([]byte(cell))
	}
}

func setComputer(r *export.Row, cell string) error {
	r.Computer = bowling.Skill(strings.ToLower(cell))
	return nil
}

func columnNamed(name string) *column {
	return columns[slices.IndexFunc(columns, func(c *column) bool { return c.Name == name })]
}
