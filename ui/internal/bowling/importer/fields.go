package importer

import (
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
)

// setField reads a cell, which is not empty, into a column's field of a row.
func setField(row *export.Row, c export.Column, cell string) (err error) {
	if c.Field == nil {
		if row.Terms == nil {
			row.Terms = map[league.Term]int{}
		}
		row.Terms[c.Term()], err = wholeNumber(cell)
		return err
	}
	if role(c.Name) == weekRole {
		cell = strings.TrimLeft(strings.ToLower(cell), "wek #") // As in "Week 3".
		if !isNumberIn(cell, 1, league.MaxWeek) {
			return league.ErrWeek
		}
	}
	switch field := c.Field(row).(type) {
	case *string:
		*field = cell
	case *int:
		*field, err = wholeNumber(cell)
	case **bowling.Score:
		n, err := wholeNumber(cell)
		*field = new(bowling.Score(n))
		return err
	case *bool:
		*field = slices.Contains(yesWords, strings.ToLower(cell))
		if !*field && !slices.Contains(noWords, strings.ToLower(cell)) {
			return fmt.Errorf("%.20q is not yes or no", cell)
		}
	case *league.Points:
		*field, err = league.ParsePoints(cell)
	case *bowling.Skill:
		*field = bowling.Skill(strings.ToLower(cell))
	case *bowling.Team: // Any text but A or B is the team's name.
		if letter := bowling.Team(strings.ToUpper(cell)); letter == bowling.TeamA || letter == bowling.TeamB {
			*field = letter
		} else {
			row.TeamName = cell
		}
	}
	return err
}
