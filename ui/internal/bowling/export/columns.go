package export

import (
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
)

// Column is one column of an export.
type Column struct {
	// Name is the column's title in CSV and in a workbook, and its key in JSON.
	Name string
	kind cellKind
	// Field returns a pointer to the column's field of a row. It is nil for the column of a [Term].
	Field func(*Row) any
}

// cellKind says what a column's cells hold, and so how each format must write them.
type cellKind uint8

const (
	// programText is chosen by this program, and no spreadsheet mistakes it for anything but text.
	programText cellKind = iota
	// userText comes from a user, and may look like anything, even a formula.
	userText
	marksText
	number
	boolean
	dateTime
)

// Columns are those of an export, in order. They may only grow at the end, since other programs read
// them by position. That goes for the column of a new term too.
var Columns = []Column{
	{"date", dateTime, func(r *Row) any { return &r.Date }},
	{"player", userText, func(r *Row) any { return &r.Player }},
	{"marks", marksText, func(r *Row) any { return &r.Marks }},
	{"score", number, func(r *Row) any { return &r.Score }},
	{"rules", programText, func(r *Row) any { return &r.Rules }},
	{"handicap", number, func(r *Row) any { return &r.Handicap }},
	{"team", programText, func(r *Row) any { return &r.Team }},
	{"retired", boolean, func(r *Row) any { return &r.Retired }},
	{"leaves", programText, func(r *Row) any { return &r.Leaves }},
	{"game_id", userText, func(r *Row) any { return &r.GameID }},
	{"series_id", userText, func(r *Row) any { return &r.SeriesID }},
	{"series_game", number, func(r *Row) any { return &r.GameNumber }},
	{"on_screen", boolean, func(r *Row) any { return &r.Lane }},
	{"computer", programText, func(r *Row) any { return &r.Computer }},
	{"bumpers", boolean, func(r *Row) any { return &r.Bumpers }},
	{"league", userText, func(r *Row) any { return &r.League }},
	{"team_name", userText, func(r *Row) any { return &r.TeamName }},
	{"blind", boolean, func(r *Row) any { return &r.Blind }},
	{"entering_average", number, func(r *Row) any { return &r.Entering }},
	termColumn(league.Basis),
	termColumn(league.Percent),
	termColumn(league.GamePoints),
	termColumn(league.SeriesPoints),
	termColumn(league.BlindPenalty),
	termColumn(league.MaxHandicap),
	termColumn(league.Vacancy),
	termColumn(league.ByeMargin),
	termColumn(league.AverageGames),
	termColumn(league.Games),
	{"week", number, func(r *Row) any { return &r.Fixture.Week }},
	{"second_match", boolean, func(r *Row) any { return &r.Fixture.Second }},
	{"substitute", boolean, func(r *Row) any { return &r.Substitute }},
	{"derived_handicap", number, func(r *Row) any { return &r.DerivedHandicap }},
	{"derived_blind", number, func(r *Row) any { return &r.DerivedBlind }},
	{"match_team_a", userText, func(r *Row) any { return &r.Fixture.Teams[0] }},
	{"match_team_b", userText, func(r *Row) any { return &r.Fixture.Teams[1] }},
	{"match_forfeit_a", boolean, func(r *Row) any { return &r.Fixture.Forfeits[0] }},
	{"match_forfeit_b", boolean, func(r *Row) any { return &r.Fixture.Forfeits[1] }},
	{"match_points_a", number, func(r *Row) any { return &r.Fixture.Ruling.Points[0] }},
	{"match_points_b", number, func(r *Row) any { return &r.Fixture.Ruling.Points[1] }},
	{"match_points_reason", userText, func(r *Row) any { return &r.Fixture.Ruling.Reason }},
	{"as_played", boolean, func(r *Row) any { return &r.Fixture.AsPlayed }},
	{"guided", boolean, func(r *Row) any { return &r.Guided }},
	{"ended_early", boolean, func(r *Row) any { return &r.Stopped }},
	{"unpaired", boolean, func(r *Row) any { return &r.Fixture.Unpaired }},
}

// termPrefix starts the name of the column of each [league.Term]. The rest is the text of the term.
const termPrefix = "league_"

func termColumn(term league.Term) Column {
	return Column{Name: termPrefix + string(term), kind: number}
}

// Term returns the league's term that a column holds, if it has no Field.
func (c Column) Term() league.Term { return league.Term(strings.TrimPrefix(c.Name, termPrefix)) }

// Cell returns the text of the column's cell in a row. It is empty for a figure that the row lacks. A
// boolean is "yes" or empty, since a spreadsheet would translate "true" and "false" into its user's language.
func (c Column) Cell(row *Row) string {
	if c.Field == nil {
		value, given := row.Terms[c.Term()]
		return textIf(given, strconv.Itoa(value))
	}
	switch field := c.Field(row).(type) {
	case *string:
		return *field
	case *bowling.Team:
		return string(*field)
	case *bowling.Skill:
		return string(*field)
	case *bool:
		return textIf(*field, "yes")
	case *int:
		return textIf(*field > 0, strconv.Itoa(*field))
	case *league.Points:
		return textIf(row.Fixture.Ruling != league.Ruling{}, field.String())
	case **bowling.Score:
		if *field != nil {
			return strconv.Itoa(int(**field))
		}
	}
	return ""
}

func textIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
