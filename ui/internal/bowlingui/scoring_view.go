package bowlingui

import (
	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/scoresheet"
)

func (s *scoring) View(f kit.Frame) kit.Block {
	if s.session.Complete() {
		return s.results(f)
	}
	thrower := s.thrower()
	frame := thrower.Game.Current()
	sheet := scoresheet.Sheet{
		Bowlers: s.session.Bowlers(),
		Cursor:  &scoresheet.Spot{Seat: thrower.Seat, Frame: frame.Number(), Ball: len(frame.Deliveries())},
	}
	drawn := sheet.View(f.Theme, kit.Size{Width: f.Width, Height: max(f.Height-pinDiagramSize.Height-1, sheet.LeastHeight())})
	room := kit.Size{Width: drawn.Size().Width, Height: f.Height - drawn.Size().Height}
	return kit.Stack(kit.Start, drawn, s.status(f.Theme, room, frame))
}

// status fills the room under the sheet with as much as it can hold.
func (s *scoring) status(t *kit.Theme, room kit.Size, frame bowling.Frame) kit.Block {
	rack := frame.Rack()
	turn, keys := tellTurn(t, s.thrower(), frame), t.Fg(kit.Muted).Render(tellKeys(rack))
	news, waiting := t.Notice(s.notice), t.Fg(kit.Muted).Render(s.waiting())
	var status kit.Block
	switch {
	case room.Height > pinPictureSize.Height+1:
		beside := kit.Stack(kit.Start, kit.Gap(1), kit.Text(turn, tellRack(rack), keys, ""), s.cheer.view(t))
		status = kit.Stack(kit.Start, kit.Row(kit.Start, 2, pinPicture(t, rack.Standing), beside), kit.Text(news, waiting))
	case room.Height >= pinDiagramSize.Height:
		status = kit.Row(kit.Start, 3, pinDiagram(t, rack.Standing), kit.Text(turn+" · "+tellRack(rack), keys+"  "+s.cheer.sparkle(t), news, waiting))
	default:
		status = kit.Text(turn+" · "+tellRack(rack)+"  "+s.cheer.sparkle(t), s.briefNews(t))
	}
	gap := kit.Gap(min(1, room.Height-status.Size().Height))
	return kit.Stack(kit.Start, gap, status.Widen(room.Width-2, kit.Start).Pad(1, 0))
}

// briefNews fits the latest news and the waiting bonus into one line.
func (s *scoring) briefNews(t *kit.Theme) string {
	news := t.Notice(s.notice)
	if s.waiting() == "" {
		return news
	}
	waiting := s.waiting()
	if kit.Width(news)+kit.Width(waiting) > 75 {
		waiting = "A bonus is waiting."
	}
	return news + " " + t.Fg(kit.Muted).Render(waiting)
}

// waiting speaks of the bowler who is up or, failing that, the latest before them.
func (s *scoring) waiting() string {
	bowlers := s.session.Bowlers()
	for back := range bowlers {
		if text := tellWaiting(&bowlers[kit.Wrap(int(s.session.Turn())-back, len(bowlers))]); text != "" {
			return text
		}
	}
	return ""
}
