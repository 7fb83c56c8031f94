package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

// instructions is the screen that shows the rules and the keys before a player's first game.
type instructions struct {
	Screens
}

func (s *instructions) Init() tea.Cmd { return nil }

func (s *instructions) Info() kit.Info { return s.introInfo() }

func (s *instructions) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, isKey := msg.(kit.Key)
	switch {
	case !isKey:
		return s, nil
	case key.Matches(k, kit.Back):
		return nil, nil
	default:
		s.Lobby.RememberInstructionsSeen()
		return newSetup(s.Screens), nil
	}
}

func (s *instructions) View(f kit.Frame) kit.Block {
	page := f.Panel(kit.Border, "How to play", f.Prose(s.Info().Help).Pad(2, 1))
	prompt := kit.Text(f.Fg(kit.Muted).Render("Press any key to continue."))
	body := kit.Stack(kit.Center, page, kit.Gap(1), prompt)
	return body.Place(f.Size, kit.Center, kit.Center).OnClick(kit.KeyOf(anyKey))
}
