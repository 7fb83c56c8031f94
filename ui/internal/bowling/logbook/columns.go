package logbook

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"arcade/bowling"
)

// column is one column of the CSV form, with the way there and back.
type column struct {
	// names has the name that is written, then others that are read.
	names []string
	get   func(*Row) string
	set   func(*Row, string) error
}

var columns = []column{
	textColumn(func(r *Row) *string { return &r.Date }, strings.Clone, "date", "day", "when"),
	textColumn(func(r *Row) *string { return &r.Player }, asText, "player", "name", "bowler"),
	textColumn(func(r *Row) *string { return &r.Marks }, unlessFormula, "marks", "balls", "rolls", "frames"),
	{[]string{"score"}, func(r *Row) string { return strconv.Itoa(int(*r.Score)) }, func(r *Row, cell string) error {
		r.Score = new(bowling.Score)
		return setNumber(r.Score, cell)
	}},
	textColumn(func(r *Row) *string { return &r.Rules }, strings.Clone, "rules"),
	numberColumn(func(r *Row) *bowling.Score { return &r.Handicap }, "handicap"),
	{[]string{"team"}, func(r *Row) string { return string(r.Team) }, func(r *Row, cell string) error {
		// Someone else's file may name real teams, which are no concern of a scoresheet.
		if team := bowling.Team(strings.ToUpper(cell)); team == bowling.TeamA || team == bowling.TeamB {
			r.Team = team
		}
		return nil
	}},
	truthColumn(func(r *Row) *bool { return &r.Retired }, "retired"),
	textColumn(func(r *Row) *string { return &r.Leaves }, strings.Clone, "leaves"),
	textColumn(func(r *Row) *string { return &r.GameID }, asText, "game_id"),
	textColumn(func(r *Row) *string { return &r.SeriesID }, asText, "series_id"),
	numberColumn(func(r *Row) *int { return &r.GameNumber }, "series_game"),
	truthColumn(func(r *Row) *bool { return &r.Lane }, "on_screen"),
	{[]string{"computer"}, func(r *Row) string { return string(r.Computer) }, func(r *Row, cell string) error {
		r.Computer = bowling.Skill(strings.ToLower(cell))
		return nil
	}},
	truthColumn(func(r *Row) *bool { return &r.Bumpers }, "bumpers"),
}

func textColumn(field func(*Row) *string, guard func(string) string, names ...string) column {
	return column{names, func(r *Row) string { return guard(*field(r)) }, func(r *Row, cell string) error {
		*field(r) = strings.TrimPrefix(cell, textMark)
		return nil
	}}
}

func numberColumn[N ~int](field func(*Row) *N, name string) column {
	return column{[]string{name}, func(r *Row) string { return strconv.Itoa(int(*field(r))) }, func(r *Row, cell string) error {
		return setNumber(field(r), cell)
	}}
}

// setNumber also takes the "167.00" or "167,0" of a formatted cell.
func setNumber[N ~int](field *N, cell string) error {
	whole, fraction, _ := strings.Cut(strings.Replace(cell, ",", ".", 1), ".")
	n, err := strconv.Atoi(whole)
	if err != nil || strings.Trim(fraction, "0") != "" {
		return fmt.Errorf("%.20q is not a whole number", cell)
	}
	*field = N(n)
	return nil
}

// truthColumn writes "yes" or nothing, which no spreadsheet translates.
func truthColumn(field func(*Row) *bool, name string) column {
	return column{[]string{name}, func(r *Row) string { return map[bool]string{true: "yes"}[*field(r)] }, func(r *Row, cell string) error {
		switch strings.ToLower(cell) {
		case "yes", "true", "1":
			*field(r) = true
		case "no", "false", "0":
		default:
			return fmt.Errorf("%.20q is not yes or no", cell)
		}
		return nil
	}}
}

// textMark tells a spreadsheet that a cell is text.
const textMark = "'"

// asText keeps a spreadsheet from reading a user's text as a formula, a number,
// a date or a truth value.
func asText(cell string) string {
	first, _ := utf8.DecodeRuneInString(cell)
	if cell == "" || unicode.IsLetter(first) && !strings.EqualFold(cell, "true") && !strings.EqualFold(cell, "false") {
		return cell
	}
	return textMark + cell
}

// unlessFormula is for marks. Only those of a game left in its first frame could
// pass for a number.
func unlessFormula(marks string) string {
	if strings.HasPrefix(marks, "-") || !strings.Contains(marks, " ") {
		return asText(marks)
	}
	return marks
}
