package league_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

func TestAnAverageGoesByEarlierDatesThenEnteringThenTheNightItself(t *testing.T) {
	matches := []league.Match{
		matchOf("2026-01-01", "Reds: Ann 100 110, Bo 140 151"),
		matchOf("2026-01-08", "Reds: Ann 120 131, Bo 200 200"),
		matchOf("2026-01-15", "Reds: Ann 300 300, Bo a a, Cy a a"),
	}
	season := league.NewSeason(leagueWith(map[string]bowling.Score{"ANN": 180}), matches)
	for _, c := range []struct {
		match int
		name  string
		want  league.Figures
	}{
		{0, "Ann", league.Figures{Average: 180, Source: league.EnteringAverage, Handicap: 36, Blind: 170}},
		{1, "Ann", league.Figures{Average: 180, Source: league.EnteringAverage, Handicap: 36, Blind: 170}},
		{2, "Ann", league.Figures{Average: 115, Source: league.EarlierGames, Handicap: 94, Blind: 105}},
		{0, "Bo", league.Figures{Average: 145, Source: league.GamesSoFar, Handicap: 67, Blind: 135}},
		{1, "Bo", league.Figures{Average: 172, Source: league.GamesSoFar, Handicap: 43, Blind: 162}},
		{2, "Bo", league.Figures{Average: 172, Source: league.EarlierGames, Handicap: 43, Blind: 162}},
		{2, "Cy", league.Figures{Average: 120, Source: league.NoAverage, Handicap: 90, Blind: 110}},
		{2, "VACANT 2", league.Figures{Average: 120, Source: league.NoAverage, Handicap: 90, Blind: 120}},
	} {
		got := season.Figures(matches[c.match], bowling.Player{Name: c.name})
		want(t, fmt.Sprintf("%s in match %d", c.name, c.match), got, c.want)
	}
}

func TestATypedFigureStandsAndAHandicapCanBeCapped(t *testing.T) {
	l := leagueWith(map[string]bowling.Score{"Ann": 100, "Bo": 100})
	l.SetTermFrom(1, league.MaxHandicap, 50)
	m := matchOf("2026-01-01", "Reds: Ann 100", "Blues: Bo a, Cy 0")
	m.Games[0].Players[1] = bowling.Player{Name: "Bo", Team: bowling.TeamB, Handicap: 70, Blind: 133}
	o := league.NewSeason(l, nil).Score(m)
	want(t, "the capped total", o.Sides[0].Series.Total(), 150)
	want(t, "the typed total", o.Sides[1].Series.Total(), 203+50)
}

func TestAHandicapRestsOnEarlierDatesAndNeverOnTheSameDate(t *testing.T) {
	first := matchOf("2026-01-01", "Reds: Ann 150 150 150")
	sameDate := matchOf("2026-01-08", "Reds: Ann 210 210 210")
	season := seasonOf(first, sameDate)
	ann := bowling.Player{Name: "Ann"}
	want(t, "her handicap in a second match that day", season.Figures(matchOf("2026-01-08"), ann).Handicap, 63)
	want(t, "her handicap the day after", season.Figures(matchOf("2026-01-09"), ann).Handicap, 36)
}

func TestANewcomersAverageIsOfTheirGamesUpToAndIncludingTheDate(t *testing.T) {
	early := matchOf("2026-01-01", "Reds: Ann 100")
	season := seasonOf(early, matchOf("2026-01-01", "Reds: Ann 151"), matchOf("2026-01-02", "Reds: Ann 300"))
	want(t, "her figures", season.Figures(early, bowling.Player{Name: "Ann"}),
		league.Figures{Average: 125, Source: league.GamesSoFar, Handicap: 85, Blind: 115})
}

func TestAGivenAbsentScoreShowsAnAverageThatIsNotKnown(t *testing.T) {
	season := league.NewSeason(leagueWith(map[string]bowling.Score{"Ann": 200}), nil)
	for name, average := range map[string]bowling.Score{"Ann": 200, "Stranger": 150, "Vacant": 140} {
		figures := season.Figures(matchOf("2026-01-01"), bowling.Player{Name: name, Blind: 140})
		want(t, name+"'s average", figures.Average, average)
	}
}

func TestANewcomerHasBeenInNoMatchEvenAsAbsent(t *testing.T) {
	season := seasonOf(matchOf("2026-01-01", "Reds: Ann 100, Bo a"))
	for name, isNew := range map[string]bool{"ann": false, "Bo": false, "Cy": true} {
		want(t, name+"'s being new", season.IsNewcomer(name), isNew)
	}
}
