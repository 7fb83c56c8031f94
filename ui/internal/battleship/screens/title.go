package screens

import (
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/kit"
)

// The ship in the title picture sails in for titleSteps of titleStep each, and then stops.
const titleStep, titleSteps = 75 * time.Millisecond, 24

var maxTitlePictureSize = kit.Size{Width: 160, Height: 44}

var anyKey = kit.Bind("any key", "continue", "enter", kit.AnyKey)

// title is the screen with the animated title picture. A key leads on to the set-up, by way of the
// instructions the first time.
type title struct {
	Screens
	ticker kit.Ticker
	step   int
}

func (s *title) Init() tea.Cmd {
	if !s.Env.Animate {
		s.step = titleSteps
		return nil
	}
	return s.ticker.After(titleStep)
}

func (s *title) Info() kit.Info {
	info := s.introInfo()
	info.Title = "" // The picture has it.
	return info
}

// introInfo returns the [kit.Info] that the title and the instructions share.
func (s Screens) introInfo() kit.Info {
	return kit.Info{
		Title: Title,
		Keys:  []key.Binding{anyKey, kit.ToMenu, kit.Quit},
		Help:  helpText(s.Lobby.Preferences().Setup, assets.PlacingHelp, assets.FiringHelp+assets.AssistanceHelp),
	}
}

func (s *title) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		if s.ticker.Owns(msg) && s.step < titleSteps {
			s.step++
			return s, s.ticker.Follow(msg, titleStep)
		}
	case kit.Key:
		if key.Matches(msg, kit.Back) {
			return nil, nil
		}
		return s.AfterTitle(), nil
	}
	return s, nil
}

// AfterTitle opens the set-up, or the instructions for a player who has never seen them.
func (s Screens) AfterTitle() kit.Screen {
	if s.Lobby.Preferences().InstructionsSeen {
		return newSetup(s)
	}
	return &instructions{s}
}

func (s *title) View(f kit.Frame) kit.Block {
	size := kit.Size{Width: min(f.Width, maxTitlePictureSize.Width), Height: min(f.Height, maxTitlePictureSize.Height)}
	picture := draw.Seascape{Title: strings.ToUpper(Title), Progress: float64(s.step) / titleSteps}
	return picture.Draw(f.Theme, size).OnClick(kit.KeyOf(anyKey))
}
