package screens

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

var watchKey = kit.Bind("w", "watch", "w")

// Join takes a seat at a table on a server. It reads the disk.
type Join func(ctx context.Context, id store.ID, ticket friends.Ticket) (kit.Screen, error)

// tables is Play a friend on a server: a row for a new table, and then the open tables of every game.
type tables struct {
	Player
	registry *friends.Registry
	joinWith Join
	newTable kit.Screen

	changes kit.Feed
	open    []friends.OpenTable
	list    kit.List
	notice  kit.Notice
}

// Tables returns the list of a server's tables, which keeps itself up to date. It opens on the first
// that is waiting for a player.
func Tables(player Player, registry *friends.Registry, join Join, newTable kit.Screen) kit.Screen {
	s := &tables{Player: player, registry: registry, joinWith: join, newTable: newTable}
	s.changes = Feed(registry.Subscribe(s.Env.Key))
	s.refresh()
	s.list.Cursor = 1 + slices.IndexFunc(s.open, friends.OpenTable.IsWaiting)
	return s
}

// Feed returns a subscription to a list of games in the form that a screen names.
func Feed(subscription *friends.Subscription) kit.Feed { return listFeed{subscription} }

type listFeed struct{ subscription *friends.Subscription }

func (f listFeed) Await(ctx context.Context) (func() bool, error) {
	return func() bool { return true }, f.subscription.Wait(ctx)
}

func (listFeed) Close() {}

func (s *tables) Init() tea.Cmd {
	s.refresh()
	return nil
}

// refresh keeps the cursor on the same table. If that has gone, the cursor goes to the row above
// the tables, so that Enter cannot join a stranger's by surprise.
func (s *tables) refresh() {
	selected, onTable := s.selectedTable()
	s.open = s.registry.OpenTables(s.Env.Key)
	if onTable {
		index := slices.IndexFunc(s.open, func(t friends.OpenTable) bool { return t.ID == selected.ID })
		s.list.Cursor = 1 + index
	}
}

func (s *tables) rows() int { return 1 + len(s.open) }

func (s *tables) selectedTable() (friends.OpenTable, bool) {
	if s.list.Cursor == 0 {
		return friends.OpenTable{}, false
	}
	return s.open[s.list.Cursor-1], true
}

func (s *tables) Info() kit.Info {
	_, onTable := s.selectedTable()
	return kit.Info{
		Title:  "Play a friend",
		Status: text.Count(s.registry.OthersOnline(s.Env.Key), "other") + " online",
		Help:   assets.FriendsHelp,
		Keys:   []key.Binding{kit.Vertical, kit.Choose, kit.EnabledIf(onTable, watchKey), kit.ToMenu},
		More:   []key.Binding{kit.Paging},
		Feed:   s.changes,
	}
}

func (s *tables) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Changed:
		s.refresh()
		return s, nil
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	case kit.Key:
		s.notice = kit.Notice{}
		if key.Matches(msg, kit.Back) {
			return nil, nil
		}
		if selected, onTable := s.selectedTable(); onTable && key.Matches(msg, watchKey) {
			return s.join(selected.ID, friends.Ticket{Watch: true}), nil
		}
	}
	if !s.list.Update(msg, s.rows()) {
		return s, nil
	}
	if selected, onTable := s.selectedTable(); onTable {
		return s.join(selected.ID, friends.Ticket{Play: true, Watch: true, Key: s.Env.Key}), nil
	}
	return s.newTable, nil
}

func (s *tables) join(id store.ID, ticket friends.Ticket) kit.Screen {
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) { return s.joinWith(ctx, id, ticket) })
}

func (s *tables) row(i int) []string {
	if i == 0 {
		return []string{"[ New table ]"}
	}
	listed := s.open[i-1]
	var names []string
	for _, player := range listed.Players {
		names = append(names, kit.If(player.Online, "● ", "○ ")+text.Name(player.Name, friends.MaxNameLength))
	}
	seats := "watch"
	if listed.FreeSeats > 0 {
		seats = text.Count(listed.FreeSeats, "free seat")
	}
	return []string{strings.Join(names, "  "), listed.About, seats}
}

func (s *tables) View(f kit.Frame) kit.Block {
	const maxWidth, maxRows, otherLines = 110, 24, 6
	columns := []kit.Column{
		{Title: "Table", Width: 26, GrowWeight: 1},
		{Title: "Game", Width: 30, GrowWeight: 1},
		{Title: "Seats", Width: 12},
	}
	columns = kit.GrowColumns(columns, min(f.Width-4, maxWidth))
	list := s.list.View(f.Theme, columns, s.rows(), s.row, min(f.Height-otherLines, maxRows))
	notice := s.notice
	if notice.Text == "" && len(s.open) > 0 {
		notice = kit.Notice{Text: "● is online, and ○ is not. A game can be played a move a day.", Color: kit.Muted}
	}
	return kit.Stack(kit.Center, f.Panel(kit.Border, "", list), f.Wrapped(notice, f.Width-2, 2))
}
