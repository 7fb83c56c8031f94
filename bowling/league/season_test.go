package league_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

// matchOf builds a match from teams written as "Reds: Ann 150 160, Bo a a". A game is a score, "a"
// for an absence, or "-" if the bowler is not in it. Every handicap and blind is left to the league.
func matchOf(date league.Date, teams ...string) league.Match {
	m := league.Match{ID: fmt.Sprint(date, teams), Date: date}
	for i, team := range teams {
		name, lines, _ := strings.Cut(team, ":")
		m.Teams[i] = name
		for line := range strings.SplitSeq(lines, ",") {
			words := strings.Fields(line)
			for n := 1; n < len(words); n++ {
				if len(m.Games) < n {
					m.Games = append(m.Games, bowling.Card{})
				}
				addLine(&m.Games[n-1], league.Sides()[i], words[0], words[n])
			}
		}
	}
	return m
}

func addLine(game *bowling.Card, team bowling.Team, name, cell string) {
	if cell == "-" {
		return
	}
	score, err := strconv.Atoi(cell)
	player := bowling.Player{Name: name, Team: team, Derived: bowling.Derived{Handicap: true, Blind: err != nil}}
	game.Players = append(game.Players, player)
	game.Results = append(game.Results, bowling.Result{Scratch: bowling.Score(score), Team: team, Bowled: true})
}

func leagueWith(entering map[string]bowling.Score) league.League {
	return league.League{Name: "L", Entering: entering}
}

func pointsOf(o league.Outcome) string {
	return fmt.Sprintf("%s-%s %s-%s", o.Sides[0].Won, o.Sides[0].Lost, o.Sides[1].Won, o.Sides[1].Lost)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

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

func TestPoints(t *testing.T) {
	l := leagueWith(map[string]bowling.Score{"Ann": 150, "Bo": 150, "Cy": 150, "Di": 150})
	contested := matchOf("2026-01-01", "Greens: Cy 1", "Golds: Di 1")
	for name, c := range map[string]struct {
		match   league.Match
		fixture func(*league.Fixture)
		alone   bool
		want    string
	}{
		"a tie splits": {
			match: matchOf("2026-01-01", "Reds: Ann 150 160 140", "Blues: Bo 150 150 149"),
			want:  "2.5-1.5 1.5-2.5",
		},
		"a bye":        {match: matchOf("2026-01-01", "Reds: Ann 140 139 141"), want: "3-1 0-0"},
		"no bye alone": {match: matchOf("2026-01-01", "Reds: Ann 200 200 200"), alone: true, want: "0-0 0-0"},
		"as played": {
			match:   matchOf("2026-01-01", "Reds: Ann 200 200 200"),
			fixture: func(f *league.Fixture) { f.AsPlayed = true },
			want:    "0-0 0-0",
		},
		"a forfeit": {
			match:   matchOf("2026-01-01", "Reds: Ann 140 100 100", "Blues:"),
			fixture: func(f *league.Fixture) { f.Forfeits[1] = true },
			want:    "1-3 0-4",
		},
		"nobody came": {
			match: matchOf("2026-01-01", "Reds: Ann 139 140 100", "Blues: Bo a a a"),
			want:  "1-3 0-4",
		},
		"nobody came to a bye":   {match: matchOf("2026-01-01", "Reds: Ann a a a"), want: "0-4 0-0"},
		"nobody came, unopposed": {match: matchOf("2026-01-01", "Reds: Ann a a a"), alone: true, want: "0-0 0-0"},
		"a game left empty": {
			match: matchOf("2026-01-01", "Reds: Ann 140 150 150", "Blues: Bo - 160 160"),
			want:  "2-2 2-2",
		},
		"absent from a game": {
			match: matchOf("2026-01-01", "Reds: Ann 139 150 150", "Blues: Bo a 160 160"),
			want:  "1-3 2-2",
		},
		"one team's own log": {match: matchOf("2026-01-01", "Reds: Ann 200 200 200", "Blues:"), want: "0-0 0-0"},
		"by hand": {
			match: matchOf("2026-01-01", "Reds: Ann 200 200 200", "Blues: Bo 100 100 100"),
			fixture: func(f *league.Fixture) {
				f.Ruling = league.Ruling{Points: [2]league.Points{3, 5}, Reason: "late"}
			},
			want: "1.5-2.5 2.5-1.5",
		},
	} {
		if c.fixture != nil {
			c.fixture(&c.match.Fixture)
		}
		matches := []league.Match{c.match, contested}
		if c.alone {
			matches = matches[:1]
		}
		want(t, name, pointsOf(league.NewSeason(l, matches).Score(c.match)), c.want)
	}
}

func TestABowlerWhoRetiresKeepsTheHandicapAndGetsATenthOfTheBlindAFrame(t *testing.T) {
	m := matchOf("2026-01-01", "Reds: Ann 60", "Blues: Bo 100")
	m.Games[0].Results[0].Retired = true
	m.Games[0].Results[0].FramesLeft = 6
	season := league.NewSeason(leagueWith(map[string]bowling.Score{"Ann": 160}), []league.Match{m})
	want(t, "the team's total", season.Score(m).Sides[0].Series.Total(), 60+6*15+54)
	for _, b := range season.Standings("").Bowlers {
		want(t, b.Name+"'s games", b.Games, map[string]int{"Bo": 1}[b.Name])
	}
}

func TestAPostponedMatchKeepsItsWeekAndATeamHasOneAWeek(t *testing.T) {
	matches := []league.Match{
		matchOf("2026-01-01", "A: a 1", "B: b 1"),
		matchOf("2026-01-08", "A: a 1", "C: c 1"),
		matchOf("2026-01-08", "B: b 1", "D: d 1"),
		matchOf("2026-01-10", "C: c 1", "D: d 1"),
	}
	season := league.NewSeason(leagueWith(nil), matches)
	want(t, "the postponed match's week", season.WeekOf(matches[3]), 1)
	want(t, "the league's week", season.Week(), 2)
	want(t, "the next week", season.NextWeek([2]string{"A", "D"}), 3)

	again := league.Match{Fixture: league.Fixture{Teams: [2]string{"a", "E"}, Week: 2}}
	_, clashes := season.Clash(again)
	want(t, "a clash", clashes, true)
	again.Second = true
	_, clashes = season.Clash(again)
	want(t, "a second match's clash", clashes, false)
}

func TestANewHalfRestartsPointsAndNothingElse(t *testing.T) {
	season := league.NewSeason(leagueWith(map[string]bowling.Score{"Ann": 150, "Bo": 150}), []league.Match{
		matchOf("2026-01-01", "Reds: Ann 250 150 200", "Blues: Bo 100 100 100"),
		matchOf("2026-01-08", "Reds: Ann 100 100 100", "Blues: Bo 130 130 130"),
	})
	half := season.Standings("2026-01-08")
	want(t, "the week", half.Week, 2)
	want(t, "the leader", half.Teams[0], league.TeamStanding{Place: 1, Name: "Blues", Won: 8, Pins: 714, Scratch: 390})
	want(t, "Ann's average", half.Bowlers[0].Average, 150)
	want(t, "the high game", half.BowlerHighs.Game[0], league.High{Name: "Ann", Score: 250, Week: 1})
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

func TestASubstituteTakesNobodysPlaceOnARoster(t *testing.T) {
	season := league.NewSeason(leagueWith(nil), []league.Match{
		matchOf("2026-01-01", "Reds: Ann 1 1, Bo 1 1, Vacant a a", "Blues: Cy 1 1, Vacant a a"),
		matchOf("2026-01-08", "Reds: Ann 1 1, Bo 1 -, Sub - 1, Vacant a a"),
		matchOf("2026-01-15", "Reds: Sub 1 1, Bo 1 1, Vacant a a"),
	})
	want(t, "the teams", fmt.Sprint(season.League.Teams),
		"[{Blues [] [Cy Vacant] true} {Reds [] [Ann Bo Vacant] true}]")
	want(t, "Sub's standing in", season.League.IsSubstitute("Sub", "Reds"), true)
	want(t, "Ann's standing in", season.League.IsSubstitute("ann", "Reds"), false)
	want(t, "Ann's standing in elsewhere", season.League.IsSubstitute("Ann", "Greens"), true)
}

func TestParsePoints(t *testing.T) {
	for text, wanted := range map[string]string{"3": "3", "2,5": "2.5", "2½": "2.5", "2.2": "", "-1": "", "NaN": ""} {
		got := ""
		if points, err := league.ParsePoints(text); err == nil {
			got = points.String()
		}
		want(t, text, got, wanted)
	}
}

func TestThePinsOfATeamThatForfeitsCountOnlyForItsBowlers(t *testing.T) {
	m := matchOf("2026-01-01", "Reds: Ann 100 100 100", "Blues: Bo 200 200 200")
	m.Forfeits[1] = true
	standings := league.NewSeason(leagueWith(nil), []league.Match{m}).Standings("")
	want(t, "the Blues", standings.Teams[1], league.TeamStanding{Place: 2, Name: "Blues", Lost: 8})
	want(t, "Bo's average", standings.Bowlers[0].Average, 200)
	want(t, "the teams with a high game", len(standings.TeamHighs.Game), 1)
}

func TestAWeeksSheetCountsItsWeeksAndListsWhatWasMadeUp(t *testing.T) {
	inWeek := func(week int, date league.Date, a, b string) league.Match {
		m := matchOf(date, a+": "+a+" 200", b+": "+b+" 100")
		m.Week = week
		return m
	}
	season := league.NewSeason(leagueWith(nil), []league.Match{
		inWeek(1, "2026-01-01", "A", "B"),
		inWeek(1, "2026-01-10", "C", "D"),
		inWeek(2, "2026-01-08", "A", "C"),
		inWeek(2, "2026-01-08", "B", "D"),
		inWeek(3, "2026-01-15", "A", "D"),
		inWeek(4, "2026-01-14", "B", "C"),
	})
	want(t, "the week reached", season.Week(), 3)
	for week, sheet := range map[int]string{
		1: "2026-01-01: 4 games, AB CD", 2: "2026-01-08: 8 games, AC BD CD", 3: "2026-01-15: 10 games, CD AD",
		4: "2026-01-14: 12 games, BC",
	} {
		standings := season.StandingsAfter(week, "")
		games, listed := 0, ""
		for _, b := range standings.Bowlers {
			games += b.Games
		}
		for _, o := range standings.Latest {
			listed += " " + o.Teams[0] + o.Teams[1]
		}
		want(t, fmt.Sprint("sheet ", week), fmt.Sprintf("%s: %d games,%s", standings.Date, games, listed), sheet)
	}
	want(t, "week 2's date", season.UsualDate(2), "2026-01-08")
	want(t, "week 5's date", season.UsualDate(5), "2026-01-29")
}
