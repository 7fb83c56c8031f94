// Package screens is bowling's screens. They hold a cursor, an animation and the
// latest view, and send moves; nothing here works out a rule or a score.
package screens

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Title is the game's name.
const Title = "Bowling"

// Screens is the way into the screens.
type Screens struct {
	Env   *game.Env
	Lobby *match.Lobby
}

// SetUp opens the set-up with some answers filled in.
func (f Screens) SetUp(answers match.Lineup) kit.Screen { return newSetupScreen(f, answers) }

// Begin goes straight to the game. The players are remembered once they have
// bowled, so that a game in which nothing happened leaves nothing behind.
func (f Screens) Begin(setup match.Setup) (kit.Screen, error) {
	seat, err := f.Lobby.Begin(setup)
	if err != nil {
		return nil, err
	}
	s := f.newSession(seat)
	if setup.Practice {
		return s.screen(), nil
	}
	s.toRemember = &match.Lineup{Players: match.PlayersOf(setup.Players), Rules: setup.Rules, Lane: setup.Lane, Oil: setup.Oil}
	return s.screen(), nil
}

// Invite goes straight to a game with friends.
func (f Screens) Invite(setup match.Setup) (kit.Screen, error) {
	plan, err := f.Lobby.HostPlan(setup)
	if err != nil {
		return nil, err
	}
	return f.Env.Invite(newSetupScreen(f, f.Lobby.Lineup()), plan), nil
}

// Play shows a game from a seat at its table.
func (f Screens) Play(seat *match.Seat) kit.Screen { return f.newSession(seat).screen() }

// openNextGame leads from a screen to the end of a game's series.
func (f Screens) openNextGame(from kit.Screen, game match.View) kit.Screen {
	return f.Env.Open(from, func(ctx context.Context) (kit.Screen, error) {
		seat, err := f.Lobby.NextGame(ctx, game)
		if err != nil {
			return nil, err
		}
		return f.Play(seat), nil
	})
}

// session is what the screens of one game share.
type session struct {
	Screens
	client *game.Client[match.Move, match.View]
	news   news
	input  ballInput
	shots  shotControls
	coach  coach
	// toRemember goes into the settings with the first move.
	toRemember *match.Lineup
	// back is set for a game that is being mended, and is where leaving it leads.
	back kit.Screen
}

func (f Screens) newSession(seat *match.Seat) *session {
	s := &session{Screens: f, client: game.NewClient(seat), shots: newShotControls(f.Lobby.ThrowSettings())}
	if s.view().PinEntry {
		s.input.mode = byPins
	}
	s.news.announce(s.view())
	return s
}

func (s *session) view() *match.View { return &s.client.View }

func (s *session) onLane() bool { return s.view().Lane && !s.view().Complete() }

// screen returns the screen for the game as it stands.
func (s *session) screen() kit.Screen {
	if s.onLane() {
		return newLaneScreen(s)
	}
	return &scoringScreen{session: s}
}

// leaveKey is worded for where it leads.
func (s *session) leaveKey() key.Binding {
	if s.back != nil {
		return kit.Back
	}
	return kit.Leave
}

// play makes a move and says what it did, or says why not.
func (s *session) play(move match.Move) bool {
	if err := s.client.Play(move); err != nil {
		s.news.showError(err)
		return false
	}
	if s.toRemember != nil {
		s.Lobby.RememberLineup(*s.toRemember)
		s.toRemember = nil
	}
	s.news.announce(s.view())
	return true
}

func (s *session) write(move bowling.Move) bool { return s.play(match.SheetMove{Move: move}) }

// turn says whose it is in a game, which may be the one before a ball that is rolling.
func (s *session) turn(game *match.Sheet) string {
	switch {
	case !s.view().Shared || game.Complete():
		return ""
	case s.view().AtThisKeyboard(game.Up()):
		return kit.YourTurn
	default:
		return spokenName(game, game.Turn) + "'s turn"
	}
}

// gameStatus words the header: the rules and team totals if they matter, the
// game's number and how far it is.
func gameStatus(sheet *match.Sheet) string {
	if sheet.Drill != nil {
		return "Practice"
	}
	var parts []string
	if sheet.Rules != bowling.Traditional {
		parts = append(parts, text.Capitalize(sheet.Rules.String()))
	}
	for _, team := range sheet.Series.Teams() {
		parts = append(parts, fmt.Sprintf("%s %d", letteredTeam(sheet, team), sheet.Series.OfTeam(team)[sheet.Number()-1].Total()))
	}
	progress := fmt.Sprintf("frame %d", sheet.Finished+1)
	if sheet.Complete() {
		progress = "complete"
	}
	return strings.Join(append(parts, fmt.Sprintf("Game %d", sheet.Number()), progress), " · ")
}
