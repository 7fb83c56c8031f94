package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// leaveQuestion asks a host before they go, since the table goes with them.
type leaveQuestion struct {
	// quits is set if the host would end the program. Otherwise they would go to a screen, or to
	// the menu for nil.
	quits bool
	to    kit.Screen
	// from is the mode to go back to if they stay.
	from mode
}

func (q leaveQuestion) keys() []key.Binding {
	action := kit.If(q.quits, "quit", "leave")
	return []key.Binding{kit.WithAction(kit.Confirm, action), kit.WithAction(kit.Cancel, "stay")}
}

// othersPresent returns the names of everyone else who is connected.
func (s *party) othersPresent() []string {
	var names []string
	for i, seat := range s.roster.Seats {
		if seat.Present && !seat.ForWatchers && i != s.roster.Me {
			names = append(names, seat.Name)
		}
	}
	return slices.Concat(names, s.roster.Watchers)
}

func (s *party) wouldDisconnectOthers() bool { return s.roster.IsHost && len(s.othersPresent()) > 0 }

func (s *party) askBeforeLeaving(question leaveQuestion) {
	question.from = s.mode
	s.leave = question
	s.mode = confirmingLeave
}

func (s *party) answerLeave(k kit.Key) (kit.Screen, tea.Cmd) {
	s.mode = s.leave.from
	switch {
	case !key.Matches(k, kit.Confirm):
		return s, nil
	case s.leave.quits:
		return s, kit.RequestQuit
	}
	return s.leave.to, nil
}

func (s *party) leaveView(t *kit.Theme) kit.Block {
	others := s.othersPresent()
	who := text.Count(len(others), "guest")
	if len(others) == 1 && others[0] != "" {
		who = text.Name(others[0], nameColumnWidth)
	}
	lines := []string{kit.Bold.Render("Leaving disconnects " + who + "."), ""}
	if !s.roster.Finished {
		lines = append(lines, "The same lines work again once you choose Continue.", "")
	}
	keys := s.leave.keys()
	buttons := kit.Row(kit.Start, 2, t.KeyButton(keys[0]), t.KeyButton(keys[1]))
	return t.Panel(kit.Gold, "Leave the table?", kit.Stack(kit.Start, kit.Text(lines...), buttons).Pad(3, 1))
}
