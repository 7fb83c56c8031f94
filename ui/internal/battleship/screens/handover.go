package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// readyKey is none of the keys that fire or place, so that pressing one of those
// once too often cannot uncover the other player's fleet.
var readyKey = kit.Bind("r", "ready", "r", "+")

// handOver hides the board until the next player is there to place ships.
type handOver struct {
	*session
}

func (s *handOver) Init() tea.Cmd { return nil }

func (s *handOver) Info() kit.Info {
	info := s.info("hand over")
	info.Keys = []key.Binding{readyKey, leaveKey}
	return info
}

func (s *handOver) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch k, _ := msg.(kit.Key); {
	case key.Matches(k, leaveKey):
		return nil, nil
	case key.Matches(k, readyKey) && s.client.Play(match.TakeKeyboard{}) == nil:
		return s.currentScreen(), nil
	}
	return s, nil
}

func (s *handOver) View(f kit.Frame) kit.Block {
	return f.Panel(kit.Border, "Hand over", handOverPrompt(f.Theme, s.view()).Pad(3, 1))
}

func handOverPrompt(t *kit.Theme, v *match.View) kit.Block {
	names := wordsFor(v)
	return kit.Stack(kit.Center,
		kit.Text((t.Fg(kit.Gold)+kit.Bold).Renderf("Pass the keyboard to %s.", names[v.Due].name)),
		kit.Text(names[v.Due.Other()].name+", look away.", ""),
		t.KeyButton(readyKey))
}
