package screens

import (
	"context"

	"arcade/ui/internal/bowling/leaguescreens"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// Title is the game's name.
const Title = "Bowling"

// Screens opens bowling's screens for one player, and holds what they all need.
type Screens struct {
	Env   *game.Env
	Lobby *match.Lobby
}

// SetUp opens the set-up screen, filled in from a line-up.
func (s Screens) SetUp(lineup match.Lineup) kit.Screen { return newSetupScreen(s, lineup) }

// Begin starts a game without the set-up screen. The players are remembered only at the first move,
// so that a game in which nothing happened leaves nothing behind.
func (s Screens) Begin(setup match.Setup) (kit.Screen, error) {
	seat, err := s.Lobby.Begin(setup)
	if err != nil {
		return nil, err
	}
	session := s.newSession(seat, nil)
	if !setup.Practice {
		session.pendingLineup = &match.Lineup{
			Players: record.PlayersOf(setup.Players),
			Rules:   setup.Rules,
			Lane:    setup.Lane,
			Oil:     setup.Oil,
		}
	}
	return session.gameScreen(), nil
}

// Invite goes straight to inviting friends to a game. If no table is opened, the player is left on
// the set-up screen.
func (s Screens) Invite(setup match.Setup) (kit.Screen, error) {
	plan, err := s.Lobby.HostPlan(setup)
	if err != nil {
		return nil, err
	}
	return s.Env.Invite(newSetupScreen(s, s.Lobby.LastLineup()), plan), nil
}

// Play shows a game from a seat at its table. The party is nil unless friends play too.
func (s Screens) Play(seat *match.Seat, party game.Party) kit.Screen {
	return s.newSession(seat, party).gameScreen()
}

// openNextGame opens the next game of a finished game's series: the series' last game if that is
// unfinished, and otherwise a new game. The screen from stays in view meanwhile.
func (s Screens) openNextGame(from kit.Screen, finished match.View) kit.Screen {
	return s.Env.Open(from, func(ctx context.Context) (kit.Screen, error) {
		seat, err := s.Lobby.NextGame(ctx, finished)
		if err != nil {
			return nil, err
		}
		return s.Play(seat, nil), nil
	})
}

// Leagues returns the screens of leagues, which lead back to these for a game's own sheet.
func (s Screens) Leagues() leaguescreens.Screens {
	return leaguescreens.Screens{Env: s.Env, Lobby: s.Lobby, Review: s.Review}
}
