package fields

import (
	"cmp"
	"strconv"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
)

// NewWeekNumber returns a field for the number of a week.
func NewWeekNumber(hint string) *kit.Field { return kit.NewField("", "1", hint, WeekWidth) }

// WeekNumber reads the number of a week. It is 0 if there is an error.
func WeekNumber(field *kit.Field) (int, error) {
	if week := number(field); week > 0 && week <= league.MaxWeek {
		return week, nil
	}
	return 0, kit.Invalid(field, league.ErrWeek)
}

// Week is the controls that put a match in a week.
type Week struct {
	week   *kit.Field
	second *kit.Choice[bool]
}

// NewWeek returns the controls for a match that may be a team's second of its week.
func NewWeek(isSecond bool) Week {
	return Week{
		week:   NewWeekNumber("A match that is bowled early or late keeps its own week."),
		second: kit.NewSwitch(isSecond, "One of these teams has a match in that week. Is this a second one?"),
	}
}

// Number returns the week that is chosen, or 0 if the field has none.
func (w Week) Number() int {
	week, _ := WeekNumber(w.week)
	return week
}

// Rows has an empty field stand for the match's own week, or else for its teams' next, and returns the
// rows to show.
func (w Week) Rows(season *seasons.Season, m league.Match) []kit.FormRow {
	w.week.Placeholder = strconv.Itoa(cmp.Or(m.Week, season.NextWeek(m.Teams)))
	rows := []kit.FormRow{kit.Labelled("Week", w.week)}
	m.Week = w.Number()
	m.Second = false
	if m.Week > 0 && season.CheckWeek(m) != nil {
		rows = append(rows, kit.Labelled("Second", w.second))
	}
	return rows
}

// Apply gives a match the week that is chosen, or returns why it cannot have that.
func (w Week) Apply(season *seasons.Season, m *league.Match) error {
	week, err := WeekNumber(w.week)
	if err != nil {
		return err
	}
	wasInWeek := m.ID != "" && m.Week == week // A stored match may stay where it is.
	m.Week = week
	m.Second = false
	err = season.CheckWeek(*m)
	m.Second = err != nil && w.second.Value()
	if m.Second || wasInWeek {
		return nil
	}
	return kit.Invalid(w.week, err)
}
