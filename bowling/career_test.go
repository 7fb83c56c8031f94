package bowling_test

import (
	"slices"
	"strings"
	"testing"

	"arcade/bowling"
)

func TestStatsCountEveryRack(t *testing.T) {
	var stats bowling.Stats
	for _, text := range []string{"X 7/ 9- X (8)1 (8)/ F6 9/ X X8/", "X X X X X X X X X XX9"} {
		game, err := bowling.Parse(text, bowling.Traditional)
		if err != nil {
			t.Fatal(err)
		}
		stats.Add(&game)
	}
	got := []bowling.Rate{stats.Strikes, stats.Spares, stats.Opens, stats.Clean, stats.SinglePins, stats.Splits}
	want := []bowling.Rate{
		{Made: 15, Of: 23}, {Made: 4, Of: 7}, {Made: 3, Of: 22}, {Made: 1, Of: 2}, {Made: 1, Of: 2}, {Made: 1, Of: 2},
	}
	if !slices.Equal(got, want) || stats.FirstBall() != 208.0/23 {
		t.Errorf("got %v and a first ball of %v, want %v", got, stats.FirstBall(), want)
	}
}

func TestSeriesHandicapTeamsAndCareers(t *testing.T) {
	session, err := bowling.NewSession(bowling.Setup{SeriesID: "tuesday", Players: []bowling.Player{
		{Name: "Ann", Team: bowling.TeamA}, {Name: "Bo", Handicap: 50, Team: bowling.TeamB},
	}})
	if err != nil {
		t.Fatal(err)
	}
	var sessions []*bowling.Session
	for _, ann := range []string{"1 0 ", "9 0 ", "8 0 ", "7 0 "} {
		play(t, session, strings.Repeat(ann+"5 0 ", 5))
		if ann == "7 0 " {
			mustPlay(t, session, bowling.Retire{Seat: 1}, bowling.Edit{Seat: 0, Player: bowling.Player{Name: " ANN", Team: bowling.TeamA}})
			play(t, session, strings.Repeat(ann, 5))
		} else {
			play(t, session, strings.Repeat(ann+"5 0 ", 5))
		}
		sessions, session = append(sessions, session), session.Next()
	}
	if best := sessions[1].Standings()[0]; best.Name != "Bo" || best.Total() != 100 {
		t.Errorf("game 2 went to %s with %d", best.Name, best.Total())
	}
	series := sessions[3].Series()
	if a, b := bowling.Sum(series.OfTeam(bowling.TeamA)), bowling.Sum(series.OfTeam(bowling.TeamB)); a.Total() != 250 || b.Total() != 325 {
		t.Errorf("teams: %+v, %+v", a, b)
	}
	if !session.Bowler(1).Retired || session.Number() != 5 {
		t.Errorf("game %d has Bo back", session.Number())
	}

	noTap, err := bowling.NewSession(bowling.Setup{Rules: bowling.NoTap, Players: []bowling.Player{{Name: "ann"}, {}}})
	if err != nil {
		t.Fatal(err)
	}
	play(t, noTap, strings.Repeat("9 ", 24))
	type figures struct {
		name                   string
		games                  int
		average, high, series3 bowling.Score
	}
	var got []figures
	for _, c := range bowling.Careers(append(sessions, noTap, session)) {
		got = append(got, figures{c.Name, len(c.Scores), c.Average(), c.HighGame(), c.HighSeries})
	}
	if want := []figures{{"ANN", 4, 62, 90, 240}, {"ann", 1, 300, 300, 0}, {"Bo", 3, 50, 50, 150}}; !slices.Equal(got, want) {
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
