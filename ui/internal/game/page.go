package game

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Page is what a row of Records opens: a list of games, and perhaps figures to show first.
type Page struct {
	Status, Help string
	Figures      func(kit.Frame) kit.Block
	Games        Report
}

type pageScreen struct {
	Page
	env *Env
	// generation is the store's when the page was made.
	generation int64
	rows       []int
	list       kit.List
	// showsGames is set while the list is in view, and not the figures.
	showsGames bool
	notice     kit.Notice
	back       kit.Screen
}

// pageOutdated says that a game has changed since the page was made.
type pageOutdated struct{}

// OpenPage returns the screen of a page. Once a stored game has changed, the screen gives way to
// back, which is Records and reads the games again.
func (e *Env) OpenPage(p Page, back kit.Screen) kit.Screen {
	s := &pageScreen{Page: p, env: e, generation: e.Generation(), showsGames: p.Figures == nil, back: back}
	for row := range p.Games.Rows {
		s.rows = append(s.rows, row)
	}
	return s
}

func (s *pageScreen) isOutdated() bool { return s.generation != s.env.Generation() }

func (s *pageScreen) Init() tea.Cmd {
	if !s.isOutdated() {
		return nil
	}
	return func() tea.Msg { return pageOutdated{} }
}

func (s *pageScreen) Info() kit.Info {
	switchKey := kit.WithAction(kit.TabKeys, kit.If(s.showsGames, "figures", "games"))
	return kit.Info{
		Title:  "Records",
		Status: s.Status,
		Help:   s.Help,
		Busy:   s.isOutdated(),
		Keys: []key.Binding{
			kit.EnabledIf(s.Figures != nil, switchKey),
			kit.EnabledIf(s.showsGames, kit.Vertical),
			kit.EnabledIf(s.showsGames, kit.WithAction(kit.Choose, "open")),
			kit.Back,
			kit.Quit,
		},
		More: []key.Binding{kit.EnabledIf(s.showsGames, kit.Paging)},
	}
}

func (s *pageScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	case pageOutdated:
		return s.back, nil
	case kit.Key:
		s.notice = kit.Notice{}
		if key.Matches(msg, kit.Back) {
			return s.back, nil
		}
		if key.Matches(msg, kit.TabKeys) && s.Figures != nil {
			s.showsGames = !s.showsGames
			return s, nil
		}
	}
	if s.showsGames && s.list.Update(msg, len(s.rows)) {
		row := s.list.Cursor
		return s.env.Open(s, func(ctx context.Context) (kit.Screen, error) { return s.Games.Open(ctx, row, s) }), nil
	}
	return s, nil
}

func (s *pageScreen) View(f kit.Frame) kit.Block {
	const noticeLines = 2
	if !s.showsGames {
		return s.Figures(f)
	}
	title := kit.Text(f.Heading().Render(text.Cut(s.Games.Title, f.Width-4)))
	games := s.Games.View(f, &s.list, s.rows, f.Height-1-noticeLines)
	return kit.Stack(kit.Center, title, games, f.Wrapped(s.notice, f.Width-2, noticeLines))
}
