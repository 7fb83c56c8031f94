package importer

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"arcade/bowling"
	"arcade/ui/internal/kit"
)

// column is one column of the export, with the way there and back.
type column struct {
	name string
	// aliases are what other files call it, the likeliest first.
	aliases []string
	kind    cellKind
	get     func(*Row) string
	// set takes "" for an empty cell.
	set func(*Row, string) error
}

func (c *column) names() []string { return append([]string{c.name}, c.aliases...) }

// cellKind is what a spreadsheet should take a cell for.
type cellKind uint8

const (
	// ownText is in words of ours, and usersText may be anything.
	ownText cellKind = iota
	usersText
	marksText
	numeric
	dated
)

// columns only ever grow at the end, since programs read them by position.
var columns = []*column{
	textColumn(dated, func(r *Row) *string { return &r.Date }, "date", "day", "when", "played", "date played", "played on", "played at", "game date", "date time", "datetime", "timestamp", "night"),
	textColumn(usersText, func(r *Row) *string { return &r.Player }, "player", "name", "bowler", "player name", "bowler name", "full name", "who"),
	textColumn(marksText, func(r *Row) *string { return &r.Marks }, "marks", "balls", "rolls", "frames", "throws", "shots", "line", "scoresheet"),
	optional(func(r *Row) **bowling.Score { return &r.Score }, "score", "scratch", "scratch score", "final score", "total score", "game score", "scratch series", "series",
		"series total", "total", "final", "total pins", "pinfall", "pins", "result", "scores"),
	textColumn(ownText, func(r *Row) *string { return &r.Rules }, "rules"),
	number(func(r *Row) *bowling.Score { return &r.Handicap }, "handicap", "hcp", "hdcp", "hcap"),
	{name: "team", get: func(r *Row) string { return string(r.Team) }, set: setTeam},
	truth(func(r *Row) *bool { return &r.Retired }, "retired"),
	textColumn(ownText, func(r *Row) *string { return &r.Leaves }, "leaves"),
	textColumn(usersText, func(r *Row) *string { return &r.GameID }, "game_id"),
	textColumn(usersText, func(r *Row) *string { return &r.SeriesID }, "series_id"),
	number(func(r *Row) *int { return &r.GameNumber }, "series_game"),
	truth(func(r *Row) *bool { return &r.Lane }, "on_screen"),
	{name: "computer", get: func(r *Row) string { return string(r.Computer) }, set: func(r *Row, cell string) error {
		r.Computer = bowling.Skill(strings.ToLower(cell))
		return nil
	}},
	truth(func(r *Row) *bool { return &r.Bumpers }, "bumpers"),
	textColumn(usersText, func(r *Row) *string { return &r.League }, "league", "league name"),
	textColumn(usersText, func(r *Row) *string { return &r.TeamName }, "team_name"),
	truth(func(r *Row) *bool { return &r.Blind }, "blind", "absent"),
	optional(func(r *Row) **bowling.Score { return &r.Entering }, "entering_average", "entering avg", "book average"),
	optional(func(r *Row) **bowling.Score { return &r.Basis }, "league_basis"),
	optional(func(r *Row) **int { return &r.Percent }, "league_percent"),
	optional(func(r *Row) **int { return &r.GamePoints }, "league_game_points"),
	optional(func(r *Row) **int { return &r.SeriesPoints }, "league_series_points"),
	optional(func(r *Row) **bowling.Score { return &r.BlindPenalty }, "league_blind_penalty"),
}

func textColumn(kind cellKind, field func(*Row) *string, name string, aliases ...string) *column {
	return &column{name, aliases, kind, func(r *Row) string { return *field(r) }, func(r *Row, cell string) error {
		*field(r) = cell
		return nil
	}}
}

// setTeam takes anything but A and B for a team's name.
func setTeam(r *Row, cell string) error {
	if team := bowling.Team(strings.ToUpper(cell)); team == bowling.TeamA || team == bowling.TeamB || team == bowling.NoTeam {
		r.Team = team
	} else {
		r.TeamName = cell
	}
	return nil
}

func number[N ~int](field func(*Row) *N, name string, aliases ...string) *column {
	return &column{name, aliases, numeric, func(r *Row) string { return strconv.Itoa(int(*field(r))) }, func(r *Row, cell string) error {
		n, err := wholeNumber(cell)
		*field(r) = N(n)
		return err
	}}
}

// optional is a number whose cell may be empty.
func optional[N ~int](field func(*Row) **N, name string, aliases ...string) *column {
	get := func(r *Row) string {
		if *field(r) == nil {
			return ""
		}
		return strconv.Itoa(int(**field(r)))
	}
	return &column{name, aliases, numeric, get, func(r *Row, cell string) error {
		n, err := wholeNumber(cell)
		*field(r) = nil
		if cell != "" {
			*field(r) = new(N(n))
		}
		return err
	}}
}

// wholeNumber also takes the "167.00" or "167,0" of a formatted cell, and "" for 0.
func wholeNumber(cell string) (int, error) {
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if cell != "" && (err != nil || n != float64(int32(n))) {
		return 0, fmt.Errorf("%.20q is not a whole number", cell)
	}
	return int(n), nil
}

// truth writes "yes" or nothing, which no spreadsheet translates.
func truth(field func(*Row) *bool, name string, aliases ...string) *column {
	return &column{name, aliases, ownText, func(r *Row) string { return kit.If(*field(r), "yes", "") }, func(r *Row, cell string) error {
		switch strings.ToLower(cell) {
		case "yes", "y", "true", "1":
			*field(r) = true
		case "no", "n", "false", "0", "":
			*field(r) = false
		default:
			return fmt.Errorf("%.20q is not yes or no", cell)
		}
		return nil
	}}
}

// textMark tells a spreadsheet that a cell of a CSV file is text.
const textMark = "'"

// guarded keeps a spreadsheet from reading a cell as a formula, a number, a date or a
// truth value. Only the marks of a game left in its first frame could pass for a number.
func (c *column) guarded(r *Row) string {
	cell := c.get(r)
	first, _ := utf8.DecodeRuneInString(cell)
	switch {
	case cell == "", c.kind != usersText && c.kind != marksText:
	case c.kind == marksText && first != '-' && strings.Contains(cell, " "):
	case !unicode.IsLetter(first) || strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false"):
		return textMark + cell
	}
	return cell
}
