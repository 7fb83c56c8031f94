package screens

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/kit"
)

var (
	countKeys = kit.Bind("0-9", "pins", "")
	strikeKey = kit.Bind("x", "strike", "x", "*", "+")
	spareKey  = kit.Bind("/", "spare", "/")
	missKey   = kit.Bind("-", "miss", "-")
	foulKey   = kit.Bind("f", "foul", "f", ".", ",")
	splitKey  = kit.Bind("s", "split", "s")

	deckKey    = kit.Bind("p", "pin deck", "p")
	markKeys   = kit.Bind("1-0", "mark standing", "")
	confirmKey = kit.Bind("enter", "done", "enter")

	correctKeys = kit.Bind("←↓↑→", "correct", "left", "right", "up", "down")
	undoKey     = kit.Bind("u", "undo", "u", "backspace")
	redoKey     = kit.Bind("r", "redo", "r")
	rosterKey   = kit.Bind("b", "bowlers", "b")
	skipKey     = kit.Bind("k", "skip a turn", "k")
	pageKey     = kit.Bind("tab", "next page, if any", "tab")
)

// againKey leaves Enter out in pin entry, where it has just ended the game.
func (s *scoring) againKey() key.Binding {
	if s.PinEntry {
		return kit.Bind("n", "another game", "n")
	}
	return kit.Bind("n", "another game", "n", "enter")
}

func (s *scoring) Info() kit.Info {
	played, undone := s.Session.Log()
	undo, redo := kit.When(s.Session.CanUndo(), undoKey), kit.When(len(undone) > 0, redoKey)
	correct := kit.When(len(played) > 0 && !s.onLane(), correctKeys)
	rack := s.rack()
	clearing := spareKey
	if rack.Fresh {
		clearing = strikeKey
	}
	entry := []key.Binding{countKeys, clearing}
	if s.PinEntry {
		entry = []key.Binding{markKeys, confirmKey, clearing}
	}

	info := kit.Info{Title: gameTitle, Status: gameStatus(s.Session), Keys: entry, Help: assets.BowlingHelp}
	switch {
	case s.correction != nil:
		keep := kit.When(s.correction.begun() && !s.PinEntry, kit.Doing(confirmKey, "keep"))
		info.Keys = append(info.Keys, keep, kit.Doing(kit.Back, "cancel"), kit.Doing(correctKeys, "move"), splitKey, foulKey, deckKey)
	case s.Session.Complete():
		info.Keys = []key.Binding{s.againKey(), undo, correct, kit.ToMenu, rosterKey}
		info.More = []key.Binding{pageKey}
	default:
		info.Keys = append(info.Keys, undo, redo, kit.ToMenu, correct, deckKey, rosterKey, foulKey)
		info.More = []key.Binding{
			kit.Bind("* + / - .", "on the numpad: X X / - F", ""), undoKey, redoKey, correctKeys, splitKey, skipKey,
		}
	}
	return info
}

// gameStatus words the header: the rules and team totals if they matter, the
// game's number and how far it is.
func gameStatus(session *bowling.Session) string {
	var parts []string
	if rules := session.Setup().Rules; rules != bowling.Traditional {
		parts = append(parts, kit.Capital(rules.String()))
	}
	series := session.Series()
	for _, team := range series.Teams() {
		parts = append(parts, fmt.Sprintf("Team %s %d", team, series.OfTeam(team)[len(series)-1].Total()))
	}
	progress := fmt.Sprintf("frame %d", session.Finished()+1)
	if session.Complete() {
		progress = "complete"
	}
	return strings.Join(append(parts, fmt.Sprintf("Game %d", session.Number()), progress), " · ")
}
