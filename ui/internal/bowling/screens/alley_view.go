package screens

import (
	"cmp"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/lanepic"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

const (
	sideWidth = 14
	// The pictures' height, in lines, in the smallest window and at most.
	leastPictureHeight = 14
	mostPictureHeight  = 24
	captionHeight      = 2
)

// moment is what the alley shows now: while a ball rolls, the game before it.
type moment struct {
	lanepic.Scene
	bowlers []bowling.Bowler
	thrower *bowling.Bowler
	line    lane.Line
	// focus is lineParts while the line cannot be changed.
	focus  linePart
	banner art.Lettering
	// hint and news are the two lines under the pictures.
	hint, news string
	// ballGone is set from the release, and settled once the pins have come to rest.
	ballGone, settled bool
}

func (s *alley) moment(t *kit.Theme) moment {
	sheet := &s.view().Sheet
	m := moment{bowlers: sheet.Bowlers, thrower: sheet.Up(), line: s.stance.line(sheet), focus: lineParts}
	m.news = s.news.brief(t, sheet, newsWidth)
	switch activity := s.activity.(type) {
	case *roll:
		return m.during(activity)
	case *meter:
		m.hint = activity.view(t)
	case aiming:
		m.focus, m.hint = s.stance.focus, t.Fg(kit.Muted).Render(cmp.Or(activity.aside, s.stance.hint(sheet)))
	}
	m.Scene = lanepic.Scene{Frame: lane.Racked(sheet.Standing(), m.line.Stand), Track: m.line.Perfect().Path(), Aiming: true}
	return m
}

func (m moment) during(r *roll) moment {
	m.Scene, m.thrower, m.line, m.hint = r.scene(), r.Before.Up(), r.Line, r.remark()
	m.ballGone, m.settled = true, r.settled()
	if !m.settled || len(m.bowlers) < len(r.Before.Bowlers) {
		m.bowlers, m.news = r.Before.Bowlers, ""
		return m
	}
	m.banner = art.Lettering{Text: r.banner, Scale: 1, Colors: kit.Sunset, Shift: r.frame / 2}
	if r.banner == gutterFeat.word || r.banner == splitFeat.word {
		m.banner.Colors = []kit.Color{kit.Fire}
	}
	return m
}

func (s *alley) View(f kit.Frame) kit.Block {
	m := s.moment(f.Theme)
	if s.outlook == theWholeSheet {
		return m.sheet(f.Theme, f.Size, false)
	}
	// Together the two pictures are four and a half times as wide as they are high.
	height := min((f.Width-sideWidth-3)*2/9, f.Height-captionHeight-2*min(len(m.bowlers), 4)-4, mostPictureHeight)
	height = max(height, leastPictureHeight)
	pictures := kit.Row(kit.Start, 1,
		m.Overview(f.Theme, kit.Size{Width: height * 3 / 2, Height: height}),
		m.CloseUp(f.Theme, kit.Size{Width: height * 3, Height: height}, m.banner),
		m.side(f.Theme, s.log))

	room := kit.Size{Width: f.Width, Height: f.Height - height - captionHeight}
	top := m.sheet(f.Theme, room, !m.settled)
	if s.stance.novice && !m.ballGone && !s.view().Watching() {
		top = f.Panel(kit.Accent, "How to bowl", f.Prose(s.lesson()).Pad(2, 0))
	}
	width := pictures.Size().Width
	view := kit.Stack(kit.Center, top, pictures, kit.Line(m.hint, width, kit.Center), kit.Line(m.news, width, kit.Center))
	if m.focus == lineParts {
		return view.Inert().OnClick(kit.KeyOf(throwKey))
	}
	return view
}

func (s *alley) lesson() string {
	if s.Host.Animate {
		return assets.LaneLesson + "`Enter` starts the meter. Press it again as the needle crosses the middle."
	}
	return assets.LaneLesson + "`Enter` throws. No hand is quite steady, so the ball strays a little."
}

// sheet draws as many bowlers as the room holds, the thrower among them.
func (m moment) sheet(t *kit.Theme, room kit.Size, cursor bool) kit.Block {
	shown := min(len(m.bowlers), (room.Height-2)/2)
	first := max(int(m.thrower.Seat)-shown+1, 0)
	sheet, frame := scoresheet.Sheet{Bowlers: m.bowlers[first : first+shown], Up: &m.thrower.Seat}, m.thrower.Game.Current()
	if cursor {
		sheet.Cursor = &scoresheet.Spot{Seat: m.thrower.Seat, Frame: frame.Number(), Ball: len(frame.Balls())}
	}
	return sheet.View(t, room)
}

func (m moment) side(t *kit.Theme, log frameLog) kit.Block {
	frame := m.thrower.Game.Current()
	button := kit.Text(t.Fg(kit.Accent).Render("[ Throw ]")).OnClick(kit.KeyOf(throwKey))
	if m.ballGone {
		button = kit.Gap(1)
	}
	turn := kit.Text((t.Fg(kit.Gold) + kit.Bold).Render(scoresheet.Label(m.thrower, spokenNameWidth)), t.Fg(kit.Muted).Renderf("Ball %d", len(frame.Balls())+1))
	parts := []kit.Block{turn, kit.Gap(1), lineView(t, m.line, m.focus), button, kit.Gap(1)}
	for _, entry := range log {
		parts = append(parts, kit.Text(t.Notice(entry)))
	}
	return kit.Stack(kit.Start, parts...).Widen(sideWidth, kit.Start)
}
