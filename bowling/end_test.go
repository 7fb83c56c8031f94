package bowling_test

import (
	"errors"
	"slices"
	"testing"

	"arcade/bowling"
)

// endedEarly returns a game in which Ann has 9, Bo 10 and a handicap of 2, and Cy retired with 10.
func endedEarly(t *testing.T) *bowling.Session {
	t.Helper()
	players := []bowling.Player{{Name: "Ann"}, {Name: "Bo", Handicap: 2}, {Name: "Cy"}}
	session, err := bowling.NewSession(bowling.Setup{Players: players})
	if err != nil {
		t.Fatal(err)
	}
	for _, pins := range []bowling.Pins{9, 0, 10, 10} {
		mustPlay(t, session, bowling.Roll{Ball: bowling.Ball{Pins: pins}})
	}
	mustPlay(t, session, bowling.Retire{Seat: 2}, bowling.End{})
	return session
}

func TestEndedGameIsPlacedByPinsSoFarAndCountsTowardNoAverage(t *testing.T) {
	session := endedEarly(t)
	var places []int
	for _, standing := range session.Standings() {
		places = append(places, int(standing.Seat), standing.Place)
	}
	card := session.Card()
	if !session.Complete() || !slices.Equal(places, []int{1, 1, 0, 2, 2, 0}) || card.Results[1].Total() != 12 {
		t.Errorf("the seats and places are %v, and the card is %+v", places, card)
	}
	if leaders := card.Leaders(); !slices.Equal(leaders, []bowling.Seat{1}) {
		t.Errorf("the leaders are %v", leaders)
	}
	var book bowling.CareerBook
	book.Add(session)
	book.AddCard(card)
	if careers := book.Careers(); len(careers) > 0 {
		t.Errorf("it counts for %s", careers[0].Name)
	}
	if err := session.Play(bowling.End{}); !errors.Is(err, bowling.ErrGameOver) {
		t.Errorf("ending it again: %v", err)
	}
}

func TestOnlyThoseWhoLeftStayOutAfterAnEndedGame(t *testing.T) {
	card := endedEarly(t).Card()
	next, err := bowling.NewSession(bowling.Setup{Players: card.Players, Earlier: bowling.Series{card.Results}})
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range next.Bowlers() {
		if b.Retired != (b.Name == "Cy") {
			t.Errorf("%s is retired: %t", b.Name, b.Retired)
		}
	}
}

func TestStoppedBowlerWhoIsBroughtBackAndRetiresHasNoPlace(t *testing.T) {
	session := endedEarly(t)
	mustPlay(t, session, bowling.Recall{Seat: 1}, bowling.Retire{Seat: 1})
	if bo := session.Bowler(1); bo.Placed() {
		t.Errorf("got %+v", bo)
	}
}
