package screens

import (
	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// session is the state that the screens of one game in play share.
type session struct {
	Screens
	client *game.Client[match.Move, match.View]
	news   news
	// input is for the scoresheet. shots is for the lane.
	input ballInput
	shots shotControls
	// pendingLineup, if set, is saved in the settings when the first move is made.
	pendingLineup *match.Lineup
	// back is set only for a finished game that was opened for editing. It is the screen that
	// leaving the game returns to.
	back kit.Screen
}

func (s Screens) newSession(seat *match.Seat, party game.Party) *session {
	session := &session{
		Screens: s,
		client:  game.NewClient(seat, party),
		shots:   newShotControls(s.Lobby.ThrowSettings()),
	}
	if session.view().PinEntry {
		session.input.mode = byPins
	}
	session.news.announce(session.view())
	return session
}

// view returns the latest view of the game.
func (s *session) view() *match.View { return &s.client.View }

// onLane reports whether the game is bowled on the lane and has balls left to throw.
func (s *session) onLane() bool { return s.view().Lane && !s.view().Complete() }

// gameScreen returns the screen for the game as it stands: the lane, or the scoresheet.
func (s *session) gameScreen() kit.Screen {
	if s.onLane() {
		return newLaneScreen(s)
	}
	return &scoringScreen{session: s}
}

// leaveKey returns the binding for Esc, whose help says where it leads.
func (s *session) leaveKey() key.Binding {
	if s.back != nil {
		return kit.Back
	}
	return kit.Leave
}

// play makes a move, and reports whether it was accepted. The news then says what the move did, or
// why it was refused.
func (s *session) play(move match.Move) bool {
	err := s.tryMove(move)
	if err != nil {
		s.news.showError(err)
	}
	return err == nil
}

// tryMove is play for a screen that has its own place for an error.
func (s *session) tryMove(move match.Move) error {
	if err := s.client.Play(move); err != nil {
		return err
	}
	if s.pendingLineup != nil {
		s.Lobby.RememberLineup(*s.pendingLineup)
		s.pendingLineup = nil
	}
	s.news.announce(s.view())
	return nil
}

// playOnSheet is play for one of the engine's moves.
func (s *session) playOnSheet(move bowling.Move) bool { return s.play(match.SheetMove{Move: move}) }

// describeWhoseTurn returns the header's words for whose turn it is, which only a game with friends
// has. The sheet may be older than the latest view, as it is while a ball rolls.
func (s *session) describeWhoseTurn(sheet *match.Sheet) string {
	switch {
	case !s.view().Shared || sheet.Complete():
		return ""
	case s.view().AtThisKeyboard(sheet.Up()):
		return kit.YourTurn
	default:
		return shortName(sheet, sheet.Turn) + "'s turn"
	}
}
