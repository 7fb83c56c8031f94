package ui

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/table"
	"arcade/ui/internal/text"
)

var (
	watchKey   = kit.Bind("w", "watch", "w")
	refreshKey = kit.Bind("r", "refresh", "r")
)

// newTableRows come before the tables in the list.
var newTableRows = [][]string{{"New table, open to all", "", ""}, {"New table, by invitation", "", ""}}

// tables is Play a friend on a server: the tables that are open to all, and new ones.
type tables struct {
	arcade *Arcade
	back   kit.Screen
	plan   table.HostPlan
	open   []friends.Table
	list   kit.List
	notice kit.Notice
}

func newTables(a *Arcade, back kit.Screen, plan table.HostPlan) *tables {
	return &tables{arcade: a, back: back, plan: plan}
}

func (s *tables) Init() tea.Cmd {
	s.open = s.arcade.house.hall.Open(s.plan.Kind)
	s.list.Cursor = kit.Clamp(s.list.Cursor, len(newTableRows)+len(s.open))
	return nil
}

func (s *tables) Info() kit.Info {
	onTable := s.list.Cursor >= len(newTableRows)
	return kit.Info{
		Title: s.arcade.roomFor(s.plan.Kind).Info().Name, Status: "Play a friend", Help: assets.FriendsHelp,
		Keys: []key.Binding{kit.Vertical, kit.Choose, kit.EnabledIf(onTable, watchKey), refreshKey, kit.Back}, More: []key.Binding{kit.Paging},
	}
}

func (s *tables) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, isKey := msg.(kit.Key)
	if isKey {
		s.notice = kit.Notice{}
	}
	switch failed, notOpened := msg.(game.OpenFailed); {
	case notOpened:
		s.notice = kit.ErrorNotice(failed.Err)
	case key.Matches(k, kit.Back):
		return s.back, nil
	case key.Matches(k, refreshKey):
		return s, s.Init()
	case key.Matches(k, watchKey) && s.list.Cursor >= len(newTableRows):
		return s.choose(table.Ticket{Watch: true}), nil
	case s.list.Update(msg, len(newTableRows)+len(s.open)):
		return s.choose(table.Ticket{Play: true, Watch: true, Key: s.arcade.host.Key}), nil
	}
	return s, nil
}

func (s *tables) choose(ticket table.Ticket) kit.Screen {
	a, row := s.arcade, s.list.Cursor
	if row >= len(newTableRows) {
		id := s.open[row-len(newTableRows)].ID
		return a.host.Open(s, func(ctx context.Context) (kit.Screen, error) {
			return a.attend(ctx, a.house.hall, s.plan.Kind, id, ticket)
		})
	}
	return a.host.Open(s, func(context.Context) (kit.Screen, error) {
		at, err := a.house.hall.Create(s.plan, a.host.Key, row == 0)
		if err != nil {
			return nil, err
		}
		screen, err := a.roomFor(s.plan.Kind).Join(at, table.Ticket{Host: true, Key: a.host.Key})
		if err == nil {
			screen.Info().Client.(game.PartyClient).SetEndpoint(a.venue)
		}
		return screen, err
	})
}

func (s *tables) row(i int) []string {
	if i < len(newTableRows) {
		return newTableRows[i]
	}
	t := s.open[i-len(newTableRows)]
	var names []string
	free := 0
	for _, m := range t.Members {
		if m.Name != "" {
			names = append(names, text.Name(m.Name, table.MaxNameLength))
		}
		if m.Open && m.Places != 0 {
			free++
		}
	}
	seats := "watch"
	if free > 0 {
		seats = text.Count(free, "free seat")
	}
	return []string{strings.Join(names, ", "), t.About, seats}
}

func (s *tables) View(f kit.Frame) kit.Block {
	columns := kit.GrowColumns([]kit.Column{{Title: "Table", Width: 28, Grows: 1}, {Title: "Rules", Width: 24}, {Title: "Seats", Width: 12}}, min(f.Width-4, 110))
	list := s.list.View(f.Theme, columns, len(newTableRows)+len(s.open), s.row, min(f.Height-6, 24))
	return kit.Stack(kit.Center, f.Panel(kit.Border, "Play a friend", list), library.NoticeLines(f, s.notice, nil))
}
