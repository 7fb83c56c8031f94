package screens

import (
	"charm.land/bubbles/v2/key"

	"arcade/assets"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
	rivalscreens "arcade/ui/internal/rivals/screens"
)

// newSetup returns the screen that asks for an opponent, with the player's last options filled in.
func newSetup(s Screens) *rivalscreens.Setup {
	options := newOptions(s.Lobby.Preferences().Options)
	setup := &rivalscreens.Setup{Env: s.Env, Game: rivals.AtSea, Progress: s.Lobby.Progress, Picture: Picture}
	setup.About = func() kit.Info {
		help := helpText(match.Setup{Options: options.value()}, assets.FiringHelp+assets.AssistanceHelp)
		return kit.Info{Title: Title, Help: help, More: []key.Binding{leaveKey}}
	}
	setup.Options = func() []kit.FormRow { return options.rows(setup.Focus) }
	setup.Play = func(rival rivals.Rival) (kit.Screen, error) {
		return s.rememberAndBegin(match.Setup{Level: match.Level(rival), Options: options.value()}), nil
	}
	setup.Ways = []*rivalscreens.Way{
		{
			Button: kit.Button{Label: "Two players", Description: "Two people take turns at this keyboard."},
			Open:   func() (kit.Screen, error) { return s.askForNames(setup, options.value()), nil },
		},
		{
			Button: kit.Button{Label: "Play a friend", Description: "At another keyboard, with nothing but ssh."},
			Open:   func() (kit.Screen, error) { return s.Env.Invite(setup, s.Lobby.HostPlan(options.value())), nil },
		},
	}
	return setup
}

// SetUpWithFriend opens the set-up with the focus on the button that invites a friend.
func (s Screens) SetUpWithFriend() kit.Screen {
	setup := newSetup(s)
	setup.Focus = &setup.Ways[len(setup.Ways)-1].Button
	return setup
}

func (s Screens) rememberAndBegin(setup match.Setup) kit.Screen {
	s.Lobby.RememberSetup(setup)
	return s.Begin(setup)
}

// askForNames returns the form for the names of two people at one keyboard.
func (s Screens) askForNames(back kit.Screen, options match.Options) kit.Screen {
	var fields [2]*kit.Field
	for i, name := range s.Lobby.Preferences().Players {
		fields[i] = kit.NewField(name, match.DefaultNames[i], "Type a name, or leave it empty.", nameWidth+3)
	}
	form := kit.NewFormScreen(back.Info(), "Two players", back,
		kit.Labelled("First", fields[0]),
		kit.Labelled("Second", fields[1]),
		kit.ButtonRow("Start", "You take turns to fire first."))
	form.About.Keys = nil
	form.Submit = func() (kit.Screen, error) {
		if err := s.Lobby.SetPlayerNames([2]string{fields[0].Value(), fields[1].Value()}); err != nil {
			return nil, kit.Invalid(fields[1], err)
		}
		return s.rememberAndBegin(match.Setup{TwoPlayers: true, Options: options}), nil
	}
	return form
}
