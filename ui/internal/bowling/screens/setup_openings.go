package screens

import (
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/kit"
)

// LaneTitle is the lane's name in the menu and on its set-up.
const LaneTitle = "The lane"

// TitleFor returns what a game on the lane, or else on the sheet, is called.
func TitleFor(onLane bool) string { return kit.If(onLane, LaneTitle, Title) }

// SetUpSheet opens the set-up for keeping score, with the last line-up.
func (s Screens) SetUpSheet() kit.Screen {
	lineup := s.Lobby.LastLineup()
	lineup.Lane = false
	return newSetupScreen(s, lineup)
}

// SetUpLane opens the set-up for the lane, with the last line-up. If that line-up has bowled on the
// lane it needs no more answers, so the focus is on Start.
func (s Screens) SetUpLane() kit.Screen {
	lineup := s.Lobby.LastLineup()
	ready := lineup.Lane
	lineup.Lane = true
	screen := newSetupScreen(s, lineup)
	if ready {
		screen.form.Focus = screen.start
	}
	return screen
}

// SetUpWithFriend opens the set-up with the focus on the button that invites friends. The players
// are the first of the last line-up, and an empty seat for the friend.
func (s Screens) SetUpWithFriend(onLane bool) kit.Screen {
	last := s.Lobby.LastLineup()
	lineup := match.Lineup{Rules: last.Rules, Lane: onLane, Oil: last.Oil}
	if len(last.Players) > 0 {
		lineup.Players = []record.Player{{Name: last.Players[0].Name}, {}}
	}
	screen := newSetupScreen(s, lineup)
	screen.defaultButton = screen.invite
	screen.form.Focus = screen.invite
	return screen
}
