package export

import (
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/league"
)

// Column is one column of an export.
type Column struct {
	// Name is the column's title in CSV and in a workbook, and its key in JSON.
	Name string
	// Cell returns the text of the column's cell in a row.
	Cell func(*Row) string
	kind cellKind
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
// them by position.
var Columns = slices.Concat(gameColumns, termColumns(), leagueColumns, []Column{
	booleanColumn("guided", func(r *Row) bool { return r.Guided }),
	booleanColumn("ended_early", func(r *Row) bool { return r.Stopped }),
	booleanColumn("unpaired", func(r *Row) bool { return r.Fixture.Unpaired }),
})

var gameColumns = []Column{
	textColumn("date", dateTime, func(r *Row) string { return r.Date }),
	textColumn("player", userText, func(r *Row) string { return r.Player }),
	textColumn("marks", marksText, func(r *Row) string { return r.Marks }),
	optionalNumberColumn("score", func(r *Row) *bowling.Score { return r.Score }),
	textColumn("rules", programText, func(r *Row) string { return r.Rules }),
	optionalNumberColumn("handicap", func(r *Row) *bowling.Score { return r.Handicap }),
	textColumn("team", programText, func(r *Row) string { return string(r.Team) }),
	booleanColumn("retired", func(r *Row) bool { return r.Retired }),
	textColumn("leaves", programText, func(r *Row) string { return r.Leaves }),
	textColumn("game_id", userText, func(r *Row) string { return r.GameID }),
	textColumn("series_id", userText, func(r *Row) string { return r.SeriesID }),
	numberColumn("series_game", func(r *Row) int { return r.GameNumber }),
	booleanColumn("on_screen", func(r *Row) bool { return r.Lane }),
	textColumn("computer", programText, func(r *Row) string { return string(r.Computer) }),
	booleanColumn("bumpers", func(r *Row) bool { return r.Bumpers }),
	textColumn("league", userText, func(r *Row) string { return r.League }),
	textColumn("team_name", userText, func(r *Row) string { return r.TeamName }),
	booleanColumn("blind", func(r *Row) bool { return r.Blind }),
	optionalNumberColumn("entering_average", func(r *Row) *bowling.Score { return r.Entering }),
}

var leagueColumns = []Column{
	textColumn("week", number, func(r *Row) string { return textIf(r.Fixture.Week > 0, strconv.Itoa(r.Fixture.Week)) }),
	booleanColumn("second_match", func(r *Row) bool { return r.Fixture.Second }),
	booleanColumn("substitute", func(r *Row) bool { return r.Substitute }),
	optionalNumberColumn("derived_handicap", func(r *Row) *bowling.Score { return r.DerivedHandicap }),
	optionalNumberColumn("derived_blind", func(r *Row) *bowling.Score { return r.DerivedBlind }),
	textColumn("match_team_a", userText, func(r *Row) string { return r.Fixture.Teams[0] }),
	textColumn("match_team_b", userText, func(r *Row) string { return r.Fixture.Teams[1] }),
	booleanColumn("match_forfeit_a", func(r *Row) bool { return r.Fixture.Forfeits[0] }),
	booleanColumn("match_forfeit_b", func(r *Row) bool { return r.Fixture.Forfeits[1] }),
	rulingColumn("match_points_a", 0),
	rulingColumn("match_points_b", 1),
	textColumn("match_points_reason", userText, func(r *Row) string { return r.Fixture.Ruling.Reason }),
	booleanColumn("as_played", func(r *Row) bool { return r.Fixture.AsPlayed }),
}

// rulingColumn returns the column of the points that one side was given by hand.
func rulingColumn(name string, side int) Column {
	return textColumn(name, number, func(r *Row) string {
		return textIf(r.Fixture.Ruling != league.Ruling{}, r.Fixture.Ruling.Points[side].String())
	})
}

func textIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// TermPrefix starts the name of the column of each [league.Term]. The rest is the text of the term.
const TermPrefix = "league_"

// termColumns returns a column for each of a league's terms. A cell is empty where the row
// does not give the term.
func termColumns() []Column {
	var all []Column
	for _, term := range league.AllTerms() {
		cell := func(r *Row) string {
			if value, given := r.Terms[term]; given {
				return strconv.Itoa(value)
			}
			return ""
		}
		all = append(all, Column{Name: TermPrefix + string(term), Cell: cell, kind: number})
	}
	return all
}

func textColumn(name string, kind cellKind, field func(*Row) string) Column {
	return Column{Name: name, Cell: field, kind: kind}
}

func numberColumn(name string, field func(*Row) int) Column {
	cell := func(r *Row) string { return strconv.Itoa(field(r)) }
	return Column{Name: name, Cell: cell, kind: number}
}

// optionalNumberColumn returns a column whose cell is empty where the field is nil.
func optionalNumberColumn(name string, field func(*Row) *bowling.Score) Column {
	cell := func(r *Row) string {
		if n := field(r); n != nil {
			return strconv.Itoa(int(*n))
		}
		return ""
	}
	return Column{Name: name, Cell: cell, kind: number}
}

// booleanColumn returns a column whose cell is "yes" or empty. A spreadsheet would translate
// "true" and "false" into its user's language.
func booleanColumn(name string, field func(*Row) bool) Column {
	cell := func(r *Row) string { return textIf(field(r), "yes") }
	return Column{Name: name, Cell: cell, kind: boolean}
}
