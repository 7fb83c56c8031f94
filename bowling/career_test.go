package bowling_test

import (
	"slices"
	"strings"
	"testing"

	"arcade/bowling"
)

func TestSeriesHandicapTeamsAndCareers(t *testing.T) {
	session := newSession(t, bowling.Setup{SeriesID: "tuesday", Players: []bowling.Player{
		{Name: "Ann", Team: bowling.TeamA}, {Name: "Bo", Handicap: 50, Team: bowling.TeamB},
	}})
	var sessions []*bowling.Session
	for _, ann := range []string{"1 0 ", "9 0 ", "8 0 ", "7 0 "} {
		play(t, session, strings.Repeat(ann+"5 0 ", 5))
		if ann == "7 0 " {
			respell := bowling.Edit{Seat: 0, Player: bowling.Player{Name: " ANN", Team: bowling.TeamA}}
			mustPlay(t, session, bowling.Retire{Seat: 1}, respell)
			play(t, session, strings.Repeat(ann, 5))
		} else {
			play(t, session, strings.Repeat(ann+"5 0 ", 5))
		}
		sessions = append(sessions, session)
		session = nextGame(t, session)
	}
	if best := sessions[1].Standings()[0]; best.Name != "Bo" || best.Total() != 100 {
		t.Errorf("game 2 went to %s with %d", best.Name, best.Total())
	}
	series := session.Setup().Earlier
	a := bowling.Sum(series.OfTeam(bowling.TeamA))
	b := bowling.Sum(series.OfTeam(bowling.TeamB))
	if a.Total() != 250 || b.Total() != 325 {
		t.Errorf("teams: %+v, %+v", a, b)
	}
	if !session.Bowler(1).Retired || len(series) != 4 {
		t.Errorf("game %d has Bo back", len(series)+1)
	}

	noTap := newSession(t, bowling.Setup{Rules: bowling.NoTap, Players: []bowling.Player{{Name: "ann"}, {}}})
	play(t, noTap, strings.Repeat("9 ", 24))
	type figures struct {
		name                   string
		games                  int
		average, high, series3 bowling.Score
	}
	var got []figures
	for _, c := range careersOf(append(sessions, noTap, session)...) {
		got = append(got, figures{c.Name, len(c.Scores), c.Average(), c.HighGame(), c.HighSeries})
	}
	want := []figures{
		{name: "ANN", games: 4, average: 62, high: 90, series3: 240},
		{name: "ann", games: 1, average: 300, high: 300, series3: 0},
		{name: "Bo", games: 3, average: 50, high: 50, series3: 150},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCardsCountForScoresAndSeriesButNotForBalls(t *testing.T) {
	var book bowling.CareerBook
	for _, score := range []bowling.Score{100, 200, 150, 210, 90} {
		book.AddCard(bowling.Card{
			SeriesID: "night", Players: []bowling.Player{{Name: "Ann"}, {}},
			Results: []bowling.Result{{Scratch: score, Bowled: true}, {Scratch: 300, Bowled: true}},
		})
	}
	careers := book.Careers()
	if len(careers) != 1 || careers[0].Average() != 150 || careers[0].HighSeries != 560 || careers[0].Strikes.Of != 0 {
		t.Errorf("got %+v", careers[0])
	}
}
