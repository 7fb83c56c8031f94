package screens

import (
	"context"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
	rivalscreens "arcade/ui/internal/rivals/screens"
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

// SetUpLane opens the list of rivals, for the first person of a line-up and on its oil.
func (s Screens) SetUpLane(lineup match.Lineup) kit.Screen {
	lineup.Lane = true
	person := newPlayerFields(lineup.FirstPerson())
	person.name.Placeholder = "Player 1"
	person.kind.SetOptions(person.kind.Value(), personOptions...)
	oil := kit.NewChoice(lineup.Oil, oilOptions...)
	begin := func(practice bool, others ...bowling.Player) (kit.Screen, error) {
		player, _ := person.player() // Only a handicap could be wrong, and none is shown.
		setup := bowling.Setup{Players: append([]bowling.Player{player}, others...), Lane: true}
		return s.Begin(match.Setup{Setup: setup, Oil: oil.Value(), Practice: practice})
	}

	setup := &rivalscreens.Setup{Env: s.Env, Game: rivals.OnLane, Picture: LanePicture}
	setup.About = func() kit.Info { return kit.Info{Title: LaneTitle, Help: assets.LaneHelp} }
	setup.Progress = func(ctx context.Context) rivals.Progress {
		past, _ := s.Lobby.ReadPast(ctx, match.View{}) // It fails only if it is called off.
		return past.Progress
	}
	setup.Play = func(rival rivals.Rival) (kit.Screen, error) {
		return begin(false, bowling.Player{Computer: bowling.Skills()[rival]})
	}
	setup.Options = func() []kit.FormRow {
		return []kit.FormRow{
			kit.Labelled("Your name", person.name),
			kit.Labelled("Bowler", person.kind),
			kit.Labelled("Oil", oil),
		}
	}
	setup.Ways = []*rivalscreens.Way{
		{
			Button: kit.Button{Label: "Alone", Description: "A game by yourself."},
			Open:   func() (kit.Screen, error) { return begin(false) },
		},
		{
			Button: kit.Button{Label: "Practice", Description: "Ten spares, from easy to hard."},
			Open:   func() (kit.Screen, error) { return begin(true) },
		},
		{
			Button: kit.Button{Label: "Several players", Description: "People and rivals, teams and handicaps."},
			Open: func() (kit.Screen, error) {
				lineup.Oil = oil.Value()
				return s.SetUp(lineup), nil
			},
		},
		{
			Button: kit.Button{Label: "Play a friend", Description: "At another keyboard, with nothing but ssh."},
			Open:   func() (kit.Screen, error) { return s.SetUpWithFriend(true), nil },
		},
	}
	return setup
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
