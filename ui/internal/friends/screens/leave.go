package screens

import (
	"slices"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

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

// askBeforeLeaving asks a host before they go, since the table goes with them.
func (s *party) askBeforeLeaving(leave kit.Answer) kit.Screen {
	others := s.othersPresent()
	who := text.Count(len(others), "guest")
	if len(others) == 1 && others[0] != "" {
		who = text.Name(others[0], nameColumnWidth)
	}
	question := "Leaving disconnects " + who + "."
	if !s.roster.Finished {
		question += " The same lines work again once you choose Continue."
	}
	return kit.AskFirst(s, question, leave)
}
