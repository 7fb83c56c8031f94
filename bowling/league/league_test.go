package league_test

import (
	"errors"
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

func TestCheckRefusesAnImpossibleLeague(t *testing.T) {
	fromWeeks := func(weeks ...int) (periods []league.Period) {
		for _, week := range weeks {
			periods = append(periods, league.Period{FromWeek: week, Terms: league.Usual()})
		}
		return periods
	}
	for _, c := range []struct {
		league league.League
		want   error
	}{
		{league.League{Name: "L", Periods: fromWeeks(1, 5)}, nil},
		{league.League{Name: " "}, league.ErrNoName},
		{league.League{Name: "L", Periods: fromWeeks(5, 5)}, league.ErrWeek},
		{league.League{Name: "L", Periods: fromWeeks(league.MaxWeek + 1)}, league.ErrWeek},
		{league.League{Name: "L", Teams: []league.Team{{Name: "Reds"}, {Name: "reds "}}}, league.ErrSameTeam},
		{league.League{Name: "L", Entering: map[string]bowling.Score{"Ann": 301}}, league.ErrAverage},
	} {
		if err := c.league.Check(); !errors.Is(err, c.want) {
			t.Errorf("%+v gave %v, want %v", c.league, err, c.want)
		}
	}
}

func TestATermHoldsFromItsWeekOn(t *testing.T) {
	var l league.League
	l.SetTermFrom(5, league.Basis, 200)
	l.SetTermFrom(3, league.GamePoints, 2)
	for week, wanted := range map[int][2]int{1: {220, 1}, 2: {220, 1}, 3: {220, 2}, 5: {200, 2}, 40: {200, 2}} {
		terms := l.TermsOf(week)
		want(t, fmt.Sprint("week ", week), [2]int{terms.Basis, terms.GamePoints}, wanted)
	}
}
