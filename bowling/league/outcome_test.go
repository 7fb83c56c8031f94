package league_test

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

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

func TestThePinsOfATeamThatForfeitsCountOnlyForItsBowlers(t *testing.T) {
	m := matchOf("2026-01-01", "Reds: Ann 100 100 100", "Blues: Bo 200 200 200")
	m.Forfeits[1] = true
	standings := league.NewSeason(leagueWith(nil), []league.Match{m}).Standings("")
	want(t, "the Blues", standings.Teams[1], league.TeamStanding{Place: 2, Name: "Blues", Lost: 8})
	want(t, "Bo's average", standings.Bowlers[0].Average, 200)
	want(t, "the teams with a high game", len(standings.TeamHighs.Game), 1)
}

func TestATeamThatForfeitsLosesEveryPointThatTheTermsGive(t *testing.T) {
	l := leagueWith(map[string]bowling.Score{"Ann": 150})
	l.SetTermFrom(1, league.GamePoints, 2)
	l.SetTermFrom(1, league.SeriesPoints, 3)
	m := matchOf("2026-01-01", "Reds: Ann 140 140 140", "Blues:")
	m.Forfeits[1] = true
	want(t, "the score in points", pointsOf(league.NewSeason(l, nil).Score(m)), "9-0 0-9")
}

func TestASideHasPlayedIfItHasPinsOrPoints(t *testing.T) {
	m := matchOf("2026-01-01", "Reds: Ann 100", "Blues:")
	want(t, "having pins alone", seasonOf().Score(m).Sides[0].Played(), true)
	want(t, "having neither", seasonOf().Score(m).Sides[1].Played(), false)
	m.Forfeits[1] = true
	want(t, "having lost points alone", seasonOf().Score(m).Sides[1].Played(), true)
}
