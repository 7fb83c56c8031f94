// Package screens is Battleship's screens. They hold a cursor, an animation and the
// latest view, and send moves; nothing here decides a rule.
package screens

import (
	"strings"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Title is the game's name.
const Title = "Battleship"

// X does what Esc does on every screen of Battleship, and the numpad has a way back too.
var (
	leaveKey = kit.Bind("esc", "leave", "esc", "x")
	backKey  = kit.Bind("esc", "back", "esc", "x", "enter", "0")
)

// Front is the way into the screens.
type Front struct {
	Host  *game.Host
	Lobby *match.Lobby
}

// Welcome opens the title picture, which leads to the set-up.
func (f Front) Welcome() kit.Screen { return &title{Front: f} }

// Begin starts a new game at placing ships.
func (f Front) Begin(setup match.Setup) kit.Screen { return f.Play(f.Lobby.Begin(setup)) }

// Invite goes straight to a game against a friend.
func (f Front) Invite(options match.Options) kit.Screen {
	return f.Host.Invite(newSetup(f), f.Lobby.Gathering(options))
}

// Play shows a game from a seat at its table.
func (f Front) Play(seat *match.Seat) kit.Screen { return (&sitting{f, game.Sit(seat)}).screen() }

// sitting is what the screens of one game share.
type sitting struct {
	Front
	seat *game.Seat[match.Move, match.View]
}

func (s *sitting) view() *match.View { return &s.seat.View }

func (s *sitting) variant() battleship.Variant { return s.view().Options.Variant }

// screen returns the screen for the game as it stands.
func (s *sitting) screen() kit.Screen {
	switch v := s.view(); {
	case v.Phase != match.Placing:
		return newBattle(s)
	case v.Awaited == match.HandOver:
		return &handOver{s}
	case v.Awaited == match.APerson || v.Role == match.Watcher:
		return &waiting{s}
	default:
		return newPlacement(s)
	}
}

func (s *sitting) info(progress string) kit.Info {
	section := assets.FiringHelp
	if s.view().Phase == match.Placing {
		section = assets.PlacingHelp
	}
	return kit.Info{
		Title: Title, Status: status(s.view(), progress), Help: help(s.view().Setup, section), Seat: s.seat, Turn: turnIn(s.view()),
		// Keys wait for the computer's move, so none is lost and none fires twice.
		Busy: s.view().Awaited == match.TheComputer && s.view().Role != match.Watcher,
	}
}

func turnIn(v *match.View) string {
	switch {
	case v.Phase == match.Over:
		return ""
	case v.Awaited == match.Nobody && v.Role != match.Watcher:
		return kit.YourTurn
	default:
		return namesIn(v)[v.Due].name + "'s turn"
	}
}

// status words the header: the opponent, any options, and how far the game is.
func status(v *match.View, progress string) string {
	var parts []string
	if !v.Friend { // The header names a friend already.
		parts = append(parts, OpponentName(v.Setup))
	}
	if v.Options != (match.Options{}) {
		parts = append(parts, RulesName(v.Setup))
	}
	if v.Assisted {
		parts = append(parts, AssistedName(v.Setup))
	}
	return strings.Join(append(parts, progress), " · ")
}

// RulesName names the variant and the options briefly.
func RulesName(setup match.Setup) string {
	return strings.NewReplacer("salvo, shoot again, no touching", "all three options", "russian", "Russian").Replace(setup.Rules().String())
}

// OpponentName returns the level, or says that two people play.
func OpponentName(setup match.Setup) string {
	switch {
	case setup.TwoPlayers:
		return "Two players"
	case setup.Daily != "":
		return DailyTitle
	default:
		return text.Capital(setup.Level.String())
	}
}

// AssistedName says why a game counts for less.
func AssistedName(setup match.Setup) string {
	if setup.Daily != "" {
		return "second try"
	}
	return "assisted"
}
