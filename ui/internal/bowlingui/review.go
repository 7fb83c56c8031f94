package bowlingui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/scoresheet"
	"arcade/ui/internal/store"
)

// review shows the sheet of a finished game.
type review struct {
	host  *host.Host
	entry store.Entry
	game  store.Bowling
	back  kit.Screen
}

func newReview(h *host.Host, entry store.Entry, back kit.Screen) kit.Screen {
	return &review{host: h, entry: entry, game: entry.Game.(store.Bowling), back: back}
}

func (s *review) Init() tea.Cmd { return nil }

func (s *review) Info() kit.Info {
	return kit.Info{
		Title: gameTitle, Status: s.entry.Updated.Local().Format("2 January 2006, 15:04"),
		Keys: []key.Binding{kit.Back, kit.Quit}, Help: assets.BowlingHelp,
	}
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return s.back, nil
	}
	return s, nil
}

func (s *review) View(f kit.Frame) kit.Block {
	session := s.game.Session
	sheet := scoresheet.Sheet{Bowlers: session.Bowlers()}.View(f.Theme, kit.Size{Width: f.Width, Height: f.Height - 2})
	return kit.Stack(kit.Center, sheet, kit.Gap(1), kit.Text(tellWinner(session.Standings())))
}
