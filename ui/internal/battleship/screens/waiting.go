package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// waiting is the screen for a watcher, or a player whose fleet is ready, while ships are still being placed.
type waiting struct {
	*session
}

func (s *waiting) Init() tea.Cmd { return nil }

func (s *waiting) Info() kit.Info {
	info := s.info("placing ships")
	info.Keys = []key.Binding{leaveKey, kit.Quit}
	return info
}

func (s *waiting) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	switch {
	case key.Matches(k, leaveKey):
		return nil, nil
	case s.view.Phase != match.Placing:
		return s.currentScreen(), nil
	}
	return s, nil
}

func (s *waiting) View(f kit.Frame) kit.Block {
	if s.view.Role == match.Watcher {
		return f.Panel(kit.Border, "Waiting", kit.Text("The battle starts when both fleets are placed.").Pad(3, 1))
	}
	placed := &placement{session: s.session}
	notice := kit.Notice{Text: "Waiting for the other fleet.", Color: kit.Muted}
	return placed.compose(f, kit.Gap(2), notice).WithoutClicks()
}
