package battleshipui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

// review shows the boards of a finished battle.
type review struct {
	battle store.Battle
	back   kit.Screen
}

func newReview(_ *host.Host, entry store.Entry, back kit.Screen) kit.Screen {
	return &review{battle: entry.Game.(store.Battle), back: back}
}

func (s *review) Init() tea.Cmd { return nil }

func (s *review) Info() kit.Info {
	return kit.Info{Title: gameTitle, Keys: []key.Binding{kit.Back, kit.Quit}, Help: assets.BattleshipHelp}
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return s.back, nil
	}
	return s, nil
}

func (s *review) View(f kit.Frame) kit.Block {
	own, enemy := newBoard("Your fleet", s.battle.Game, player, true, false), newBoard("Enemy waters", s.battle.Game, computer, true, false)
	return kit.Stack(kit.Center, kit.Row(kit.Start, 2, own.view(f.Theme), enemy.view(f.Theme)), kit.Gap(1), kit.Text(describe(s.battle).Progress))
}
