package screens

import (
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

func (s *scoring) View(f kit.Frame) kit.Block {
	if s.task() == readingResults {
		return s.results.finalView(f, s.view(), &s.news, s.againKey())
	}
	sheet := scoresheet.Sheet{Bowlers: s.view().Bowlers, Cursor: new(s.cursor())}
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
	sheet, rack, turn := &s.view().Sheet, frame.Rack(), tellTurn(t, bowler, frame)
	if s.task() == correcting {
		turn = (t.Fg(kit.Accent) + kit.Bold).Render("Correcting ") + turn
	}
	keys, standing := t.Fg(kit.Muted).Render(s.tellKeys(bowler, rack)), s.pad.tellRack(rack)
	news, waiting := t.Notice(s.news.notice), t.Fg(kit.Muted).Render(waitingIn(sheet))
	sparkle := "  " + s.news.cheer.sparkle(t)

	var status kit.Block
	switch marking := s.pad.mode == byPins; {
	case room.Height > pinPictureSize.Height+1:
		deck := pinPicture(t, match.PinsOf(rack)).OnClick(kit.KeyOf(deckKey))
		if marking {
			deck = largeKeypad(t, rack, s.pad.marked)
		}
		beside := kit.Stack(kit.Start, kit.Gap(1), kit.Text(turn, standing, keys, ""), s.news.cheer.view(t))
		status = kit.Stack(kit.Start, kit.Row(kit.Start, 2, deck, beside), kit.Text(news, waiting))
	case room.Height >= len(pinRows):
		deck := pinDiagram(t, match.PinsOf(rack), 3).Pad(1, 0).OnClick(kit.KeyOf(deckKey))
		if marking {
			deck = kit.Stack(kit.Center, pinKeypad(t, rack, s.pad.marked, 1)...)
		}
		status = kit.Row(kit.Start, 1, deck, kit.Text(turn+" · "+standing, keys+sparkle, news, waiting))
	case marking:
		rows := pinKeypad(t, rack, s.pad.marked, 0)
		slices.Reverse(rows)
		status = kit.Stack(kit.Start, kit.Row(kit.Start, 1, append(rows, kit.Text(turn))...), kit.Text(s.news.brief(t, sheet, newsWidth)))
	default:
		status = kit.Text(turn+" · "+standing+sparkle, s.news.brief(t, sheet, newsWidth))
	}
	gap := kit.Gap(min(1, room.Height-status.Size().Height))
	return kit.Stack(kit.Start, gap, status.Widen(room.Width-2, kit.Start).Pad(1, 0))
}

func (s *scoring) tellKeys(bowler *bowling.Bowler, rack bowling.Rack) string {
	if !s.view().Holds(bowler.Seat) {
		return "Someone else enters this ball."
	}
	if c := s.correction; c != nil && c.begun() && s.pad.mode == byCount {
		if former, found := c.former(); found {
			return "Type this ball, or Enter to keep " + former.Mark() + "."
		}
	}
	return s.pad.tellKeys(rack)
}
