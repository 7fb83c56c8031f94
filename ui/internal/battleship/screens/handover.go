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

// handOver is the screen that hides the board while the keyboard passes to the next player to place ships.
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
	k, _ := msg.(kit.Key)
	switch {
	case key.Matches(k, leaveKey):
		return nil, nil
	case key.Matches(k, readyKey) && s.play(match.TakeKeyboard{}):
		return s.currentScreen(), nil
	}
	return s, nil
}

func (s *handOver) View(f kit.Frame) kit.Block {
	return f.Panel(kit.Border, "Hand over", handOverPrompt(f.Theme, s.view).Pad(3, 1))
}

// handOverPrompt asks for the keyboard to be passed on. The battle screen shows it between turns too.
func handOverPrompt(t *kit.Theme, v *match.View) kit.Block {
	words := wordsFor(v)
	return kit.Stack(kit.Center,
		kit.Text((t.Fg(kit.Gold)+kit.Bold).Renderf("Pass the keyboard to %s.", words[v.Due].name)),
		kit.Text(words[v.Due.Other()].name+", look away.", ""),
		t.KeyButton(readyKey))
}
