package screens

import (
	"errors"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// session is the state that the screens of one game share.
type session struct {
	Screens
	client *game.Client[match.Move, match.View]
	// view is the game as this seat sees it. It changes in place whenever a move is made.
	view    *match.View
	variant battleship.Variant
	// notice is the message under the board, until the next key or the next screen.
	notice kit.Notice
	// help caches the help page for each phase, since the root asks for it with every message.
	help [match.Over + 1]string
}

// currentScreen returns a new screen for the stage that the game is at.
func (s *session) currentScreen() kit.Screen {
	s.notice = kit.Notice{}
	v := s.view
	switch {
	case v.Daily != "":
		return newSea(s)
	case v.Phase != match.Placing:
		return newBattle(s)
	case v.Wait == match.WaitForHandOver:
		return &handOver{s}
	case v.Wait == match.WaitForPerson || v.Role == match.Watcher:
		return &waiting{s}
	default:
		return newPlacement(s)
	}
}

// play makes a move, and reports whether it was accepted. If it was not, the notice says why.
func (s *session) play(move match.Move) bool {
	err := s.client.Play(move)
	if err == nil {
		return true
	}
	s.notice = kit.ErrorNotice(err)
	harmless := errors.Is(err, match.ErrNothingToTakeBack) ||
		errors.Is(err, match.ErrAgainstAPerson)
	if harmless {
		s.notice.Color = kit.Muted
	}
	return false
}

// info returns the parts of a [kit.Info] that every screen of a game in play has. The progress
// says how far the game is, for the header.
func (s *session) info(progress string) kit.Info {
	v := s.view
	if s.help[v.Phase] == "" {
		firing := assets.FiringHelp + kit.If(v.AgainstComputer(), assets.AssistanceHelp, "")
		s.help[v.Phase] = helpText(v.Setup, kit.If(v.Phase == match.Placing, assets.PlacingHelp, firing))
	}
	return kit.Info{
		Title:  Title,
		Status: headerStatus(v, progress),
		Help:   s.help[v.Phase],
		Feed:   s.client,
		Turn:   describeTurn(v),
		// Keys are held back until the computer has moved, so that none is lost and none fires twice.
		Busy: v.Wait == match.WaitForComputer && v.Role != match.Watcher,
	}
}
