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

// Screens is the way into the screens.
type Screens struct {
	Env   *game.Env
	Lobby *match.Lobby
}

// Welcome opens the title picture, which leads to the set-up.
func (f Screens) Welcome() kit.Screen { return &title{Screens: f} }

// Begin starts a new game at placing ships.
func (f Screens) Begin(setup match.Setup) kit.Screen { return f.Play(f.Lobby.Begin(setup)) }

// Invite goes straight to a game against a friend.
func (f Screens) Invite(options match.Options) kit.Screen {
	return f.Env.Invite(newSetup(f), f.Lobby.HostPlan(options))
}

// Play shows a game from a seat at its table.
func (f Screens) Play(seat *match.Seat) kit.Screen {
	return (&session{f, game.NewClient(seat)}).currentScreen()
}

// session is what the screens of one game share.
type session struct {
	Screens
	client *game.Client[match.Move, match.View]
}

func (s *session) view() *match.View { return &s.client.View }

func (s *session) variant() battleship.Variant { return s.view().Options.Variant }

// currentScreen returns the screen for the game as it stands.
func (s *session) currentScreen() kit.Screen {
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

func (s *session) info(progress string) kit.Info {
	section := assets.FiringHelp
	if s.view().Phase == match.Placing {
		section = assets.PlacingHelp
	}
	return kit.Info{
		Title: Title, Status: headerStatus(s.view(), progress), Help: helpText(s.view().Setup, section), Client: s.client, Turn: describeTurn(s.view()),
		// Keys wait for the computer's move, so none is lost and none fires twice.
		Busy: s.view().Awaited == match.TheComputer && s.view().Role != match.Watcher,
	}
}

func describeTurn(v *match.View) string {
	switch {
	case v.Phase == match.Over:
		return ""
	case v.Awaited == match.Nobody && v.Role != match.Watcher:
		return kit.YourTurn
	default:
		return wordsFor(v)[v.Due].name + "'s turn"
	}
}

// headerStatus words the header: the opponent, any options, and how far the game is.
func headerStatus(v *match.View, progress string) string {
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
		return text.Capitalize(setup.Level.String())
	}
}

// AssistedName says why a game counts for less.
func AssistedName(setup match.Setup) string {
	if setup.Daily != "" {
		return "second try"
	}
	return "assisted"
}
