package bowling

import (
	"errors"
	"slices"
)

// MaxPlayers is the most bowlers that one sheet holds.
const MaxPlayers = 10

// ErrPlayerCount refuses a session with too few or too many bowlers.
var ErrPlayerCount = errors.New("a game takes 1 to 10 players")

// Setup is what is decided before the first ball.
type Setup struct {
	Players []Player
	Rules   Rules
	// Lane is set when the balls are thrown in a simulation, not written down. They
	// cannot then be undone or corrected.
	Lane bool
	// SeriesID is any text that the games of one series share.
	SeriesID string
	// Earlier holds the games of the series before this one.
	Earlier Series
	// Order holds the seats in order of play. It is empty if they play by seat.
	Order []Seat
}

func (s Setup) check() error {
	if len(s.Players) < 1 || len(s.Players) > MaxPlayers {
		return ErrPlayerCount
	}
	if !slices.Contains(AllRules(), s.Rules) {
		return ErrUnknownRules
	}
	for _, player := range s.Players {
		if err := player.check(s.Lane); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(s.Earlier, func(game []Result) bool { return len(game) > len(s.Players) }) {
		return ErrSeries
	}
	return checkOrder(s.Order, len(s.Players))
}

func (s Setup) clone() Setup {
	s.Players = slices.Clone(s.Players)
	s.Earlier = s.Earlier.clone()
	s.Order = slices.Clone(s.Order)
	return s
}
