package game

import (
	"context"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// mostTableWidth is as far as the eye can follow a row.
const mostTableWidth = 170

// View draws a report's table in a panel, over its note. Rows maps the rows in the list to the report's.
func (r *Report) View(f kit.Frame, list *kit.List, rows []int, height int) kit.Block {
	const chrome = 4 // The borders, the header and the note.
	width := min(f.Width-4, mostTableWidth)
	table, note := kit.Text(f.Fg(kit.Muted).Render(r.Empty)), ""
	switch {
	case len(rows) > 0:
		columns := kit.GrowColumns(r.Columns, width)
		table = list.View(f.Theme, columns, len(rows), func(i int) []string { return r.Row(rows[i], columns) }, height-chrome)
		place := fmt.Sprintf("%d of %d", list.Cursor+1, len(rows))
		note = kit.Fit(r.Note, width-len(place), kit.Start) + place
	case r.Rows > 0:
		table = kit.Text(f.Fg(kit.Muted).Render("Nothing here matches."))
	}
	return kit.Stack(kit.Center,
		f.Panel(kit.Border, "", table.Place(kit.Size{Width: width, Height: height - chrome + 1}, kit.Center, kit.Center)),
		kit.Text(f.Fg(kit.Muted).Render(note)))
}

// Page is what stands behind a row of Records: games, and perhaps figures to show first.
type Page struct {
	Status, Help string
	Figures      func(kit.Frame) kit.Block
	Games        Report
}

type page struct {
	Page
	host    *Env
	edition int64
	rows    []int
	list    kit.List
	listing bool
	notice  kit.Notice
	back    kit.Screen
}

// outdated says that a game has changed since the page was made.
type outdated struct{}

// OpenPage opens one. Once a game in it is changed it gives way to Records, which reads them again.
func (h *Env) OpenPage(p Page, back kit.Screen) kit.Screen {
	s := &page{Page: p, host: h, edition: h.Generation(), listing: p.Figures == nil, back: back}
	for row := range p.Games.Rows {
		s.rows = append(s.rows, row)
	}
	return s
}

func (s *page) stale() bool { return s.edition != s.host.Generation() }

func (s *page) Init() tea.Cmd {
	if !s.stale() {
		return nil
	}
	return func() tea.Msg { return outdated{} }
}

func (s *page) Info() kit.Info {
	turn := kit.EnabledIf(s.Figures != nil, kit.WithAction(kit.TabKeys, kit.If(s.listing, "figures", "games")))
	return kit.Info{
		Title: "Records", Status: s.Status, Help: s.Help, Busy: s.stale(), More: []key.Binding{kit.EnabledIf(s.listing, kit.Paging)},
		Keys: []key.Binding{turn, kit.EnabledIf(s.listing, kit.Vertical), kit.EnabledIf(s.listing, kit.WithAction(kit.Choose, "open")), kit.Back, kit.Quit},
	}
}

func (s *page) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, isKey := msg.(kit.Key)
	if isKey {
		s.notice = kit.Notice{}
	}
	switch failed, refused := msg.(OpenFailed); {
	case refused:
		s.notice = kit.ErrorNotice(failed.Err)
	case msg == tea.Msg(outdated{}), key.Matches(k, kit.Back):
		return s.back, nil
	case key.Matches(k, kit.TabKeys) && s.Figures != nil:
		s.listing = !s.listing
	case s.listing && s.list.Update(msg, len(s.rows)):
		row := s.list.Cursor
		return s.host.Open(s, func(ctx context.Context) (kit.Screen, error) { return s.Games.Open(ctx, row, s) }), nil
	}
	return s, nil
}

func (s *page) View(f kit.Frame) kit.Block {
	if !s.listing {
		return s.Figures(f)
	}
	title := (f.Fg(kit.Gold) + kit.Bold).Render(text.Cut(s.Games.Title, f.Width-4))
	return kit.Stack(kit.Center, kit.Text(title), s.Games.View(f, &s.list, s.rows, f.Height-3), f.Wrapped(s.notice, f.Width-2, 2))
}
