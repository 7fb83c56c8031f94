package screens

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

var (
	addKey    = kit.Bind("a", "add", "a")
	retireKey = kit.Bind("r", "retire", "r")
	upNowKey  = kit.Bind("n", "up now", "n")
	orderKeys = kit.WithAction(kit.Sideways, "order")
	recallKey = kit.Bind("b", "bring back", "b")
)

// rosterScreen is the screen where people come and go.
type rosterScreen struct {
	*session
	list kit.List
}

func newRosterScreen(at *session) *rosterScreen {
	at.news.clearNotice()
	return &rosterScreen{session: at, list: kit.List{Cursor: slices.Index(at.view().Order, at.view().Turn)}}
}

func (s *rosterScreen) Init() tea.Cmd { return nil }

func (s *rosterScreen) selected() *bowling.Bowler {
	return &s.view().Bowlers[s.view().Order[kit.Clamp(s.list.Cursor, len(s.view().Order))]]
}

func (s *rosterScreen) addKey() key.Binding {
	return kit.EnabledIf(len(s.view().Bowlers) < bowling.MaxPlayers && s.view().Scorer(), addKey)
}

func (s *rosterScreen) skipKey() key.Binding {
	return kit.EnabledIf(s.selected().Seat == s.view().Turn && !s.view().Complete(), kit.WithAction(skipKey, "skip"))
}

func (s *rosterScreen) actions() []key.Binding {
	b := s.selected()
	if !s.view().Scorer() && !s.view().Holds(b.Seat) {
		return nil
	}
	return []key.Binding{
		kit.WithAction(kit.Choose, "edit"),
		s.addKey(),
		s.skipKey(),
		kit.EnabledIf(b.Seat != s.view().Turn && !b.Retired && !b.Game.Complete(), upNowKey),
		kit.EnabledIf(!b.Retired && !b.Game.Complete(), retireKey),
		kit.EnabledIf(b.Retired || b.Skipped(), recallKey),
	}
}

func (s *rosterScreen) Info() kit.Info {
	keys := append([]key.Binding{kit.Vertical, kit.EnabledIf(len(s.view().Order) > 1 && s.view().Scorer(), orderKeys)}, s.actions()...)
	return kit.Info{Title: Title, Status: "Bowlers", Keys: append(keys, kit.Back), More: []key.Binding{kit.EnabledIf(false, kit.Paging)},
		Help: assets.RosterHelp, Client: s.client}
}

func (s *rosterScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	var move bowling.Move
	switch k, _ := msg.(kit.Key); {
	case key.Matches(k, kit.Back):
		return s.screen(), nil
	case key.Matches(k, s.addKey()):
		return newBowlerForm(s, latecomer(&s.view().Sheet)), nil
	case key.Matches(k, s.skipKey()):
		move = bowling.Skip{}
	case key.Matches(k, skipKey): // It must not mean "up" on one row and "skip" on another.
	case key.Matches(k, retireKey):
		move = bowling.Retire{Seat: s.selected().Seat}
	case key.Matches(k, upNowKey):
		move = bowling.Call{Seat: s.selected().Seat}
	case key.Matches(k, orderKeys):
		s.reorder(k.Step().X)
	case key.Matches(k, recallKey):
		move = bowling.Recall{Seat: s.selected().Seat}
	default:
		// A click only selects, since there is more than one thing to do with a bowler.
		if _, clicked := msg.(kit.RowClick); s.list.Update(msg, len(s.view().Bowlers)) && !clicked && s.actions() != nil {
			return newBowlerForm(s, s.selected()), nil
		}
	}
	if move != nil && s.write(move) {
		return s.screen(), nil
	}
	return s, nil
}

// reorder moves the bowler selected a place later or earlier.
func (s *rosterScreen) reorder(by int) {
	to := kit.Clamp(s.list.Cursor+by, len(s.view().Order))
	if to != s.list.Cursor && s.write(bowling.Swap{Seat: s.selected().Seat, With: s.view().Order[to]}) {
		s.list.Cursor = to
	}
}

func (s *rosterScreen) View(f kit.Frame) kit.Block {
	columns := []kit.Column{{Title: "Bowler", Width: rankedNameWidth}, kit.NumberColumn("Handicap"), kit.NumberColumn("Team"), {Title: "Now", Width: 22}}
	names := draw.Labels(s.view().Bowlers, rankedNameWidth)
	var rows [][]string
	for _, b := range s.view().InOrder() {
		now := fmt.Sprintf("frame %d", b.Game.Current().Number())
		switch {
		case b.Retired:
			now = "retired"
		case b.Blind > 0:
			now = "blind"
		case b.Game.Complete():
			now = "finished"
		case b.Seat == s.view().Turn:
			now += ", bowling"
		case b.Skipped():
			now += ", skipped"
		}
		rows = append(rows, []string{names[b.Seat], formatScore(b.Handicap), string(b.Team), now})
	}
	var buttons []kit.Block
	for _, action := range s.actions() {
		if action.Enabled() {
			buttons = append(buttons, f.KeyButton(action))
		}
	}
	table := f.Panel(kit.Border, "Bowlers", s.list.View(f.Theme, columns, len(rows), func(i int) []string { return rows[i] }, bowling.MaxPlayers).Pad(1, 1))
	return kit.Stack(kit.Center, table, kit.Gap(1), kit.Row(kit.Start, 1, buttons...), kit.Gap(1), kit.Line(f.Notice(s.news.notice), hintWidth, kit.Center))
}
