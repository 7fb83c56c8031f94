package screens

import (
	"cmp"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// cardHeight is the least in which a cheer, or a name, can be in large letters.
	cardHeight = 6
	// The lines of text under the sheet, where there is room for each.
	turnLines, newsLines = 3, 2
)

func (s *scoringScreen) View(f kit.Frame) kit.Block {
	v := s.view()
	switch {
	case s.news.banner.flawless:
		under := kit.Text(s.heading(f.Theme))
		return kit.Stack(kit.Center, s.news.banner.takeover(f.Theme, kit.Size{Width: f.Width, Height: f.Height - 1}), under)
	case s.task() == readingResults:
		start := podiumPage
		if s.back != nil {
			start = sheetPage
		}
		return s.results.finalView(f, v, s.heading(f.Theme), start, s.againKey(), s.leaveKey())
	}
	sheet := sheetOf(&v.Sheet)
	sheet.Cursor = new(s.cursor())
	if s.correction != nil && s.correction.begun() {
		sheet.Draft = &s.correction.draft
	}
	// A few bowlers leave a third of the window for the pins, and many leave four lines.
	under := max(len(draw.RackRows)+1, min(max(f.Height/3, 12), f.Height-5*len(v.Bowlers)-3))
	if forLargeTotals := f.Height - 3*len(v.Bowlers) - 2; f.Width >= 100 && forLargeTotals >= 2 {
		under = min(under, forLargeTotals)
	}
	drawn := sheet.View(f.Theme, kit.Size{Width: f.Width, Height: max(f.Height-under, sheet.MinHeight())})
	room := kit.Size{Width: drawn.Size().Width, Height: f.Height - drawn.Size().Height}
	if c := &s.news.banner; c.run >= 3 && c.left > 0 && room.Height < cardHeight+turnLines+newsLines {
		// With no room for it under the sheet, a long run takes the sheet's place for a moment.
		drawn = c.card(f.Theme, drawn.Size())
	}
	return kit.Stack(kit.Start, drawn, s.status(f.Theme, room))
}

// sheetOf returns a game as it is drawn, without a cursor.
func sheetOf(game *match.Sheet) draw.Sheet {
	sheet := draw.Sheet{Bowlers: game.InOrder()}
	if !game.Complete() {
		sheet.Up = &game.Turn
	}
	if leaders := game.Card().Leaders(); len(leaders) < len(game.Bowlers) {
		sheet.Leaders = leaders
	}
	return sheet
}

// heading says in a line how the game stands.
func (s *scoringScreen) heading(t *kit.Theme) string {
	switch v := s.view(); {
	case s.task() != readingResults:
		return "Next: " + describeTurn(t, &v.Sheet, v.Up(), v.Up().Game.Current())
	case s.news.notice.Color == kit.Bad, s.back != nil && s.news.notice.Text != "":
		return text.Cut(t.Notice(s.news.notice), newsWidth)
	default:
		return (t.Fg(kit.Gold) + kit.Bold).Render("Game Complete") + "  " + describeWinner(&v.Sheet)
	}
}

// status fills the room under the sheet with as much as it can hold.
func (s *scoringScreen) status(t *kit.Theme, room kit.Size) kit.Block {
	bowler, frame := s.target()
	sheet, rack := &s.view().Sheet, frame.Rack()
	turn := describeTurn(t, sheet, bowler, frame)
	if s.task() == correcting {
		turn = (t.Fg(kit.Accent) + kit.Bold).Render("Correcting ") + turn
	}
	keys, standing := t.Fg(kit.Muted).Render(s.tellKeys(bowler, rack)), s.input.tellRack(rack)
	news, waiting := t.Notice(s.news.notice), t.Fg(kit.Muted).Render(waitingIn(sheet))
	pins := newPinDeck(rack, s.input)
	if s.input.mode == byCount && !sheet.Complete() {
		pins = newPinDeck(sheet.Up().Game.Current().Rack(), s.input) // It stays put while a correction is sought.
	}
	room.Width -= 2

	var status kit.Block
	switch {
	case room.Height >= cardHeight+turnLines+newsLines:
		room.Height -= newsLines
		left := pins.view(t, kit.Size{Width: max(room.Width*3/7, 35), Height: room.Height})
		beside := kit.Size{Width: room.Width - left.Size().Width - 2, Height: room.Height - turnLines}
		right := kit.Stack(kit.Center, s.spotlight(t, beside),
			kit.Line(turn, beside.Width, kit.Center), kit.Line(standing, beside.Width, kit.Center), kit.Line(keys, beside.Width, kit.Center))
		status = kit.Stack(kit.Start, kit.Row(kit.Center, 2, left, right), kit.Text(news, waiting))
	case room.Height >= len(draw.RackRows):
		left := pins.view(t, kit.Size{Width: min(room.Width-newsWidth*3/4, 35), Height: room.Height})
		status = kit.Row(kit.Center, 2, left, kit.Text(s.news.headline(t), waiting, turn+" · "+standing, keys))
		status = status.Place(kit.Size{Width: room.Width, Height: min(room.Height, status.Size().Height+1)}, kit.Start, kit.End)
	case pins.Numbered:
		status = kit.Stack(kit.Start, kit.Row(kit.Start, 2, pins.line(t), kit.Text(turn)), kit.Text(cmp.Or(t.Notice(s.news.notice), standing)))
	default:
		status = kit.Text(s.news.brief(t, sheet, room.Width), turn+" · "+standing)
	}
	return status.Widen(room.Width, kit.Start).Pad(1, 0)
}

// spotlight is a cheer for whoever has earned one, or else the name of who is up.
func (s *scoringScreen) spotlight(t *kit.Theme, room kit.Size) kit.Block {
	v := s.view()
	switch {
	case s.news.banner.word != "":
		return s.news.banner.card(t, room)
	case v.Complete():
		return kit.Gap(room.Height)
	}
	name := draw.Labels(v.Bowlers, room.Width)[v.Turn]
	face := art.LargestFace(t, strings.ToUpper(name), kit.Size{Width: room.Width, Height: room.Height - 2})
	if face != (art.Face{}) {
		name = strings.ToUpper(name)
	}
	return kit.Stack(kit.Center, kit.Text(t.Fg(kit.Muted).Render("Up now")), face.Block(t.Fg(draw.BowlerColor(v.Turn))+kit.Bold, name)).Place(room, kit.Center, kit.Center)
}

func (s *scoringScreen) tellKeys(bowler *bowling.Bowler, rack bowling.Rack) string {
	if !s.view().Holds(bowler.Seat) {
		return "Someone else enters this ball."
	}
	if c := s.correction; c != nil && c.begun() && s.input.mode == byCount {
		if former, found := c.former(); found {
			return "Type this ball, or Enter to keep " + former.Mark() + "."
		}
	}
	return s.input.tellKeys(rack)
}
