package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

// carryOnKey picks up a series whose window was closed between two games.
var carryOnKey = kit.Bind("n", "next game of the series", "n")

// review shows the sheet of a finished game.
type review struct {
	host  *host.Host
	entry store.Entry
	game  store.Bowling
	back  kit.Screen
	page  int
}

func newReview(h *host.Host, entry store.Entry, back kit.Screen) kit.Screen {
	return &review{host: h, entry: entry, game: entry.Game.(store.Bowling), back: back}
}

func (s *review) Init() tea.Cmd { return nil }

func (s *review) Info() kit.Info {
	return kit.Info{
		Title: gameTitle, Status: s.entry.Updated.Local().Format("2 January 2006, 15:04"),
		Keys: []key.Binding{carryOnKey, kit.Back, kit.Quit}, More: []key.Binding{pageKey}, Help: assets.BowlingHelp,
	}
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch k, _ := msg.(kit.Key); {
	case key.Matches(k, kit.Back):
		return s.back, nil
	case key.Matches(k, carryOnKey):
		return nextGame(s.host, s.game), nil
	case key.Matches(k, pageKey):
		s.page++
	}
	return s, nil
}

func (s *review) View(f kit.Frame) kit.Block {
	pages := resultPages(f.Theme, s.game.Session, kit.Size{Width: f.Width, Height: f.Height - 2})
	// The sheet is on the last page, and is what a past game opens to.
	page := (s.page + len(pages) - 1) % len(pages)
	return kit.Stack(kit.Center, kit.Row(kit.Start, 2, kit.Text(tellWinner(s.game.Session)), pageButton(f.Theme, page, len(pages))), kit.Gap(1), pages[page])
}
