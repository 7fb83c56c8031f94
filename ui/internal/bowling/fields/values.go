// Package fields has the controls that bowling's forms share, and reads their answers. Each error
// names its control, as [kit.Invalid] does.
package fields

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
)

// The widths of fields.
const (
	NumberWidth = 4
	WeekWidth   = 5
	OptionWidth = 15
	RosterWidth = 26
	WideWidth   = 40
)

// Rules are the options of a choice of rules.
var Rules = []kit.Option[bowling.Rules]{
	{
		Value:       bowling.Traditional,
		Label:       "Traditional",
		Description: "A strike adds the next two balls, and a spare the next one.",
	},
	{
		Value:       bowling.CurrentFrame,
		Label:       "Current-frame",
		Description: "A strike is 30, a spare 10 plus its first ball. No fill balls.",
	},
	{Value: bowling.NoTap, Label: "No-tap", Description: "Nine pins with the first ball count as a strike."},
}

// NewName returns a field for the name of a bowler, a team or a league.
func NewName(name, hint string, width int) *kit.Field {
	field := kit.NewField(name, "", hint, width)
	field.MaxLength = record.MaxNameLength
	return field
}

// NewEntering returns a field for an entering average, which is 0 if there is none.
func NewEntering(average bowling.Score) *kit.Field {
	const hint = "A new bowler's entering average sets their handicap until they have enough games."
	return kit.NewField(kit.If(average > 0, fmt.Sprint(average), ""), "-", hint, NumberWidth)
}

// Entering reads an entering average. It is 0 for an empty field, whatever the placeholder.
func Entering(field *kit.Field) (bowling.Score, error) {
	if field.Text() == "" {
		return 0, nil
	}
	return Score(field, league.ErrAverage)
}

// Score reads a score, an average or a handicap, which run from 0 to 300. For anything else it returns 0,
// and the error given.
func Score(field *kit.Field, invalid error) (bowling.Score, error) {
	if score := bowling.Score(number(field)); score >= 0 && score <= bowling.PerfectScore {
		return score, nil
	}
	return 0, kit.Invalid(field, invalid)
}

// Term reads the value of one of a league's terms.
func Term(field *kit.Field, term league.Term) (int, error) {
	value := number(field)
	return max(value, 0), kit.Invalid(field, term.Check(value))
}

// number reads a whole number, which may be followed by "%", or returns -1. An empty field stands for its
// placeholder.
func number(field *kit.Field) int {
	digits := strings.TrimSpace(strings.TrimSuffix(field.Text(), "%"))
	n, err := strconv.Atoi(cmp.Or(digits, field.Placeholder))
	if err != nil {
		return -1
	}
	return n
}

// NewDate returns a field for a date, which stands for another while it is empty.
func NewDate(placeholder, hint string, width int) *kit.Field {
	field := kit.NewField("", placeholder, hint, width)
	field.MaxLength = WideWidth
	return field
}

// Date reads the date in a field, or in its placeholder.
func Date(field *kit.Field, zone *time.Location) (dates.When, error) {
	when, err := dates.ParseTyped(cmp.Or(field.Text(), field.Placeholder), zone)
	return when, kit.Invalid(field, err)
}
