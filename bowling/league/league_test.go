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
		{league.League{Name: "L", Periods: fromWeeks(league.MaxWeek)}, nil},
		{leagueWith(map[string]bowling.Score{"Ann": 0, "Bo": 300}), nil},
		{leagueWith(map[string]bowling.Score{"Ann": -1}), league.ErrAverage},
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

func TestTermsAreSetForSomeWeeksAndNoOthers(t *testing.T) {
	for _, c := range []struct {
		first, last int
		want        string
	}{
		{1, 2, " 1:200 3:220 5:210 6:205"},
		{2, 3, " 1:220 2:200 4:220 5:210 6:205"},
		{2, 4, " 1:220 2:200 5:210 6:205"},
		{2, 5, " 1:220 2:200 6:205"},
		{5, 5, " 1:220 5:200 6:205"},
		{4, 6, " 1:220 4:200 7:205"},
		{1, league.MaxWeek - 1, " 1:200 9999:205"},
		{1, league.MaxWeek, " 1:200"},
	} {
		var l league.League
		l.SetTermFrom(5, league.Basis, 210)
		l.SetTermFrom(6, league.Basis, 205)
		l.SetTerms(c.first, c.last, league.Usual().With(league.Basis, 200))
		bases := ""
		for _, period := range l.Periods {
			bases += fmt.Sprintf(" %d:%d", period.FromWeek, period.Basis)
		}
		want(t, fmt.Sprintf("the basis once set for weeks %d to %d", c.first, c.last), bases, c.want)
	}
}

func TestATermHoldsToTheLastWeekThatThereCanBe(t *testing.T) {
	var l league.League
	l.SetTermFrom(2, league.Basis, 200)
	want(t, "the last week's basis", l.TermsOf(league.MaxWeek).Basis, 200)
}

func TestNobodyButAnotherTeamsRegularStandsInForATeamWithNoRoster(t *testing.T) {
	l := league.League{Teams: []league.Team{{Name: "Reds", Roster: []string{"Ann"}}, {Name: "Blues"}}}
	want(t, "a stranger's standing in for the Reds", l.IsSubstitute("Zed", "Reds"), true)
	want(t, "Ann's standing in for the Reds", l.IsSubstitute("Ann", "Reds"), false)
	want(t, "a stranger's standing in for the Blues", l.IsSubstitute("Zed", "Blues"), false)
	want(t, "Ann's standing in for the Blues", l.IsSubstitute("Ann", "Blues"), true)
}

func TestAnEnteringAverageOfZeroTakesItAwayAndAVacancyHasNone(t *testing.T) {
	l := leagueWith(map[string]bowling.Score{"Ann": 150, "Bo": 160, "Cy": 170})
	l.SetEnteringAverages(map[string]bowling.Score{"ann": 0, "BO ": 165, "Vacant": 100})
	want(t, "the averages", fmt.Sprint(l.Entering), "map[BO:165 Cy:170]")
}

func TestARenamedBowlerKeepsTheirPlaceAndTheirEnteringAverage(t *testing.T) {
	l := leagueWith(map[string]bowling.Score{"Ann": 150, "Cy": 170, "Di": 180})
	l.SetTeam("", league.Team{Name: "Reds", Roster: []string{"Ann", "Bo"}})
	want(t, "knowing a regular", l.RenameBowler("ann", "Anne"), true)
	want(t, "knowing an entering average", l.RenameBowler("Cy", "Di"), true)
	want(t, "knowing a stranger", l.RenameBowler("Zed", "Zoe"), false)
	want(t, "the roster", fmt.Sprint(l.Teams[0].Roster), "[Anne Bo]")
	want(t, "the averages", fmt.Sprint(l.Entering), "map[Anne:150 Di:180]")
}
