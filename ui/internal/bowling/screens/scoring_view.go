package screens

import (
	"slices"

	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

func (s *scoring) View(f kit.Frame) kit.Block {
	if !s.entering() {
		return s.results(f)
	}
	sheet := scoresheet.Sheet{Bowlers: s.Session.Bowlers(), Cursor: new(s.cursor())}
	if s.correction != nil && s.correction.begun() {
		sheet.Draft = &s.correction.draft
	}
	drawn := sheet.View(f.Theme, kit.Size{Width: f.Width, Height: max(f.Height-len(pinRows)-1, sheet.LeastHeight())})
	room := kit.Size{Width: drawn.Size().Width, Height: f.Height - drawn.Size().Height}
	return kit.Stack(kit.Start, drawn, s.status(f.Theme, room))
}

// status fills the room under the sheet with as much as it can hold.
func (s *scoring) status(t *kit.Theme, room kit.Size) kit.Block {
	bowler, frame := s.target()
	rack, turn := frame.Rack(), tellTurn(t, bowler, frame)
	if s.correction != nil {
		turn = (t.Fg(kit.Accent) + kit.Bold).Render("Correcting ") + turn
	}
	keys := t.Fg(kit.Muted).Render(s.tellKeys(rack))
	news, waiting := t.Notice(s.notice), t.Fg(kit.Muted).Render(waitingIn(s.Session))
	sparkle := "  " + s.cheer.sparkle(t)

	var status kit.Block
	switch {
	case room.Height > pinPictureSize.Height+1:
		deck := pinPicture(t, standingPins(rack)).OnClick(kit.KeyOf(deckKey))
		if s.PinEntry {
			deck = s.largeKeypad(t)
		}
		beside := kit.Stack(kit.Start, kit.Gap(1), kit.Text(turn, s.tellRack(rack), keys, ""), s.cheer.view(t))
		status = kit.Stack(kit.Start, kit.Row(kit.Start, 2, deck, beside), kit.Text(news, waiting))
	case room.Height >= len(pinRows):
		deck := pinDiagram(t, standingPins(rack), 3).Pad(1, 0).OnClick(kit.KeyOf(deckKey))
		if s.PinEntry {
			deck = kit.Stack(kit.Center, pinKeypad(t, rack, s.marked, 1)...)
		}
		status = kit.Row(kit.Start, 1, deck, kit.Text(turn+" · "+s.tellRack(rack), keys+sparkle, news, waiting))
	case s.PinEntry:
		rows := pinKeypad(t, rack, s.marked, 0)
		slices.Reverse(rows)
		status = kit.Stack(kit.Start, kit.Row(kit.Start, 1, append(rows, kit.Text(turn))...), kit.Text(s.briefNews(t, newsWidth)))
	default:
		status = kit.Text(turn+" · "+s.tellRack(rack)+sparkle, s.briefNews(t, newsWidth))
	}
	gap := kit.Gap(min(1, room.Height-status.Size().Height))
	return kit.Stack(kit.Start, gap, status.Widen(room.Width-2, kit.Start).Pad(1, 0))
}

func (s *scoring) largeKeypad(t *kit.Theme) kit.Block {
	var rows []kit.Block
	for _, row := range pinKeypad(t, s.rack(), s.marked, 5) {
		rows = append(rows, row, kit.Gap(1))
	}
	inner := kit.Size{Width: pinPictureSize.Width - 2, Height: pinPictureSize.Height - 2}
	return t.Panel(kit.Accent, "Which pins stand?", kit.Stack(kit.Center, rows...).Place(inner, kit.Center, kit.Start))
}

// newsWidth is the room for a line of news in the smallest window.
const newsWidth = 78

// briefNews returns the latest news, and as much about a waiting bonus as a width holds.
func (m *match) briefNews(t *kit.Theme, width int) string {
	news, waiting := t.Notice(m.notice), waitingIn(m.Session)
	if news != "" {
		news += " "
	}
	for _, text := range []string{waiting, "A bonus is waiting."} {
		if waiting != "" && kit.Width(news+text) <= width {
			return news + t.Fg(kit.Muted).Render(text)
		}
	}
	return news
}
