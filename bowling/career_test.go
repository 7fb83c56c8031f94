package bowling_test

import (
	"fmt"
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

// cardOf returns a game of one series in which a player has a line for each score.
func cardOf(player bowling.Player, scores ...bowling.Score) bowling.Card {
	card := bowling.Card{SeriesID: "night"}
	for _, score := range scores {
		card.Players = append(card.Players, player)
		card.Results = append(card.Results, bowling.Result{Scratch: score, Bowled: true})
	}
	return card
}

func TestAnEnteringAverageStandsInUntilThreeGamesAreBowled(t *testing.T) {
	for entering, averages := range map[bowling.Score][]bowling.Score{180: {180, 180, 100}, 0: {100, 100, 100}} {
		var book bowling.CareerBook
		for game, average := range averages {
			book.AddCard(cardOf(bowling.Player{Name: "Ann", Entering: entering}, 100))
			what := fmt.Sprintf("the average after game %d, entering with %d", game+1, entering)
			want(t, what, book.Careers()[0].HandicapAverage(), average)
		}
	}
}

func TestTwoBowlersOfOneNameEachHaveTheirOwnSeries(t *testing.T) {
	var book bowling.CareerBook
	book.AddCard(cardOf(bowling.Player{Name: "Ann"}, 100, 200))
	book.AddCard(cardOf(bowling.Player{Name: "Ann"}, 110, 210))
	want(t, "the high series", book.Careers()[0].HighSeries, 410)
}

func TestGamesWithHelpAreCareersOfTheirOwnAfterThePlainOne(t *testing.T) {
	var book bowling.CareerBook
	book.AddCard(cardOf(bowling.Player{Name: "Ann", Bumpers: true}, 130))
	book.AddCard(cardOf(bowling.Player{Name: "Ann"}, 110))
	book.AddCard(cardOf(bowling.Player{Name: "Ann", Guided: true}, 120))
	// The book holds its careers in no order, so one sorting could be right by chance.
	for range 20 {
		var averages []bowling.Score
		for _, career := range book.Careers() {
			averages = append(averages, career.Average())
		}
		want(t, "the list of averages", fmt.Sprint(averages), "[110 120 130]")
	}
}

func TestNamesAreTheSameInAnyCaseAndWithOuterSpaces(t *testing.T) {
	want(t, "the match of Ann and ANN", bowling.SameName("Ann", " ANN "), true)
	want(t, "the match of Ann and Anne", bowling.SameName("Ann", "Anne"), false)
}
