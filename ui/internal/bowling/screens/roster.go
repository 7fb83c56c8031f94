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
	orderKeys = kit.WithAction(kit.Horizontal, "order")
	recallKey = kit.Bind("b", "bring back", "b")
	endKey    = kit.Bind("e", "end the game now", "e")
)

// rosterScreen lists a game's bowlers in order of play. Here they are added, edited, reordered,
// skipped, retired and brought back.
type rosterScreen struct {
	*session
	list kit.List
	// directory is for the forms that the screen leads to.
	directory directory
}

func newRosterScreen(s *session) *rosterScreen {
	s.news.clearNotice()
	up := slices.Index(s.view().Order, s.view().Turn)
	return &rosterScreen{session: s, list: kit.List{Cursor: up}}
}

func (s *rosterScreen) Init() tea.Cmd { return s.directory.refresh(s.Screens, func() {}) }

// gameScreen is that of the session, for when the roster is done with.
func (s *rosterScreen) gameScreen() kit.Screen {
	s.directory.Cancel()
	return s.session.gameScreen()
}

// about returns what the screen and its forms tell the root alike.
func (s *rosterScreen) about() kit.Info {
	return kit.Info{Title: TitleFor(s.view().Lane), Status: "Bowlers", Help: assets.RosterHelp, Feed: s.client}
}

func (s *rosterScreen) selected() *bowling.Bowler {
	v := s.view()
	seat := v.Order[kit.Clamp(s.list.Cursor, len(v.Order))]
	return &v.Bowlers[seat]
}

func (s *rosterScreen) addKey() key.Binding {
	return kit.EnabledIf(len(s.view().Bowlers) < bowling.MaxPlayers && s.view().IsScorer(), addKey)
}

func (s *rosterScreen) skipKey() key.Binding {
	return kit.EnabledIf(s.selected().Seat == s.view().Turn && !s.view().Complete(), kit.WithAction(skipKey, "skip"))
}

func (s *rosterScreen) endKey() key.Binding {
	v := s.view()
	return kit.EnabledIf(v.IsScorer() && !v.Complete() && v.LeagueInfo.League == "", endKey)
}

// actions returns the bindings for the selected bowler, or nil if this seat may not change that bowler.
func (s *rosterScreen) actions() []key.Binding {
	v := s.view()
	b := s.selected()
	if !v.IsScorer() && !v.Holds(b.Seat) {
		return nil
	}
	hasFramesLeft := !b.Retired && !b.Game.Complete()
	return []key.Binding{
		kit.WithAction(kit.Choose, "edit"),
		s.addKey(),
		s.skipKey(),
		kit.EnabledIf(hasFramesLeft && b.Seat != v.Turn, upNowKey),
		kit.EnabledIf(hasFramesLeft, retireKey),
		kit.EnabledIf(b.Retired || b.Skipped(), recallKey),
	}
}

func (s *rosterScreen) Info() kit.Info {
	canReorder := len(s.view().Order) > 1 && s.view().IsScorer()
	keys := []key.Binding{kit.Vertical, kit.EnabledIf(canReorder, orderKeys)}
	info := s.about()
	info.Keys = slices.Concat(keys, s.actions(), []key.Binding{kit.Back})
	info.More = []key.Binding{s.endKey(), kit.EnabledIf(false, kit.Paging)}
	return info
}

func (s *rosterScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	var move bowling.Move
	k, _ := msg.(kit.Key)
	switch {
	case key.Matches(k, kit.Back):
		return s.gameScreen(), nil
	case key.Matches(k, s.addKey()):
		return newBowlerForm(s, newLateBowler(&s.view().Sheet)), nil
	case key.Matches(k, skipKey):
		// K never reaches the list, since it must not mean "skip" on one row and "up" on the others.
		if s.skipKey().Enabled() {
			move = bowling.Skip{}
		}
	case key.Matches(k, retireKey):
		move = bowling.Retire{Seat: s.selected().Seat}
	case key.Matches(k, endKey):
		move = bowling.End{}
	case key.Matches(k, upNowKey):
		move = bowling.Call{Seat: s.selected().Seat}
	case key.Matches(k, orderKeys):
		s.reorder(k.Step().X)
	case key.Matches(k, recallKey):
		move = bowling.Recall{Seat: s.selected().Seat}
	default:
		chosen := s.list.Update(msg, len(s.view().Bowlers))
		// A click only selects, since there is more than one thing to do with a bowler.
		_, clicked := msg.(kit.RowClick)
		if chosen && !clicked && s.actions() != nil {
			return newBowlerForm(s, s.selected()), nil
		}
	}
	if move != nil && s.playOnSheet(move) {
		return s.gameScreen(), nil
	}
	return s, nil
}

// reorder moves the selected bowler one place later for a step of 1, or earlier for a step of -1.
func (s *rosterScreen) reorder(step int) {
	order := s.view().Order
	to := kit.Clamp(s.list.Cursor+step, len(order))
	if to != s.list.Cursor && s.playOnSheet(bowling.Swap{Seat: s.selected().Seat, With: order[to]}) {
		s.list.Cursor = to
	}
}

func (s *rosterScreen) View(f kit.Frame) kit.Block {
	columns := []kit.Column{
		{Title: "Bowler", Width: longNameWidth},
		kit.NumberColumn("Handicap"),
		kit.NumberColumn("Team"),
		{Title: "Now", Width: 22},
	}
	names := draw.BowlerLabels(s.view().Bowlers, longNameWidth)
	var rows [][]string
	for _, b := range s.view().InOrder() {
		rows = append(rows, []string{names[b.Seat], fmt.Sprint(b.Handicap), string(b.Team), s.describeProgress(&b)})
	}
	list := s.list.View(f.Theme, columns, len(rows), func(i int) []string { return rows[i] }, bowling.MaxPlayers)

	var buttons []kit.Block
	for _, action := range s.actions() {
		if action.Enabled() {
			buttons = append(buttons, f.KeyButton(action))
		}
	}
	endButton := kit.Gap(1)
	if s.endKey().Enabled() {
		endButton = f.KeyButton(endKey)
	}
	return kit.Stack(kit.Center,
		f.Panel(kit.Border, "Bowlers", list.Pad(1, 1)),
		kit.Gap(1),
		kit.Row(kit.Start, 1, buttons...),
		kit.Gap(1),
		endButton,
		kit.Line(f.Notice(s.news.notice), kit.HintWidth, kit.Center))
}

// describeProgress says how far a bowler has got in the game.
func (s *rosterScreen) describeProgress(b *bowling.Bowler) string {
	frame := fmt.Sprintf("frame %d", b.Game.Current().Number())
	switch {
	case b.Stopped:
		return frame + ", stopped"
	case b.Retired:
		return "retired"
	case b.Absent():
		return "blind"
	case b.Game.Complete():
		return "finished"
	case b.Seat == s.view().Turn:
		return frame + ", bowling"
	case b.Skipped():
		return frame + ", skipped"
	default:
		return frame
	}
}
