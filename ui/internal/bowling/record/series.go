package record

import (
	"cmp"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/store"
)

// Position says which series a game belongs to, and where in the series it comes.
type Position struct {
	// Series is the ID of the series.
	Series string
	// Number counts from 1.
	Number int
}

// PositionOf returns the position of a stored game. A game that names no series begins a series of
// its own, which takes the game's ID.
func PositionOf(entry store.Entry, r *Record) Position {
	seriesID := cmp.Or(r.Session.Setup().SeriesID, string(entry.ID))
	return Position{Series: seriesID, Number: r.Number}
}

// Renumber gives different numbers, in the order played, to games that have the same number in one
// series. Such games arise when two windows, or two imports, have each added a next game.
func Renumber(oldestFirst []*Position) {
	sorted := slices.Clone(oldestFirst)
	slices.SortStableFunc(sorted, func(a, b *Position) int {
		return cmp.Or(cmp.Compare(a.Series, b.Series), cmp.Compare(a.Number, b.Number))
	})
	for i := 1; i < len(sorted); i++ {
		previous, current := sorted[i-1], sorted[i]
		if current.Series == previous.Series {
			current.Number = max(current.Number, previous.Number+1)
		}
	}
}

// retiredAtEnd returns the seats that had retired from the last game of a series.
func retiredAtEnd(games bowling.Series) []bowling.Seat {
	if len(games) == 0 {
		return nil
	}
	var seats []bowling.Seat
	for seat, result := range games[len(games)-1] {
		if result.Left() {
			seats = append(seats, bowling.Seat(seat))
		}
	}
	return seats
}

// withRetired returns a set-up in which some seats begin retired. The engine learns who has retired
// only from an earlier game, so the set-up is given an earlier game that says nothing else.
func withRetired(setup bowling.Setup, retired []bowling.Seat) (bowling.Setup, error) {
	if len(retired) == 0 {
		return setup, nil
	}
	setup.Earlier = bowling.Series{make([]bowling.Result, len(setup.Players))}
	for _, seat := range retired {
		if seat < 0 || int(seat) >= len(setup.Players) {
			return setup, bowling.ErrNoSuchSeat
		}
		setup.Earlier[0][seat].Retired = true
	}
	return setup, nil
}

// NextGame returns a new game to follow r, with the bowlers as they stand at the end of r. A bowler
// who has retired stays retired, unless returns holds for their seat.
func (r *Record) NextGame(seriesID string, number int, returns func(bowling.Seat) bool) (*Record, error) {
	card := r.Session.Card()
	setup := bowling.Setup{
		Players:  card.Players,
		Rules:    card.Rules,
		Lane:     card.Lane,
		SeriesID: seriesID,
		Order:    r.Session.NextOrder(),
	}
	retired := retiredAtEnd(bowling.Series{card.Results})
	retired = slices.DeleteFunc(retired, returns)
	setup, err := withRetired(setup, retired)
	if err != nil {
		return nil, err
	}
	session, err := bowling.NewSession(setup)
	next := &Record{
		Session:       session,
		Number:        number,
		PinEntry:      r.PinEntry,
		Oil:           r.Oil,
		LeagueInfo:    r.LeagueInfo,
		copiedResults: r.copiedResults,
	}
	return next, err
}

// FillEarlier gives each earlier game of the series whose file is gone the results that the record has
// of it, as one from file format 1 may. The record drops its copies of the other games.
func (r *Record) FillEarlier(earlier []bowling.Card) {
	for i := range min(len(earlier), len(r.copiedResults)) {
		if earlier[i].Players == nil {
			earlier[i].Results = r.copiedResults[i]
		} else {
			r.copiedResults[i] = nil
		}
	}
	for len(r.copiedResults) > 0 && len(r.copiedResults[len(r.copiedResults)-1]) == 0 {
		r.copiedResults = r.copiedResults[:len(r.copiedResults)-1]
	}
}
