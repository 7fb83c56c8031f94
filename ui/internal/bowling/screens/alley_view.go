package screens

import (
	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/lanepic"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

const (
	sideWidth        = 14
	mostFramesLogged = 5
	// The pictures' height, in lines, in the smallest window and at most.
	leastPictureHeight = 14
	mostPictureHeight  = 24
	captionHeight      = 2
)

// moment is what the alley shows now: during a film, the game before the ball.
type moment struct {
	lanepic.Scene
	bowlers []bowling.Bowler
	thrower *bowling.Bowler
	line    lane.Line
	banner  string
	// hint and news are the two lines under the pictures.
	hint, news string
}

func (s *alley) moment(t *kit.Theme) moment {
	m := moment{bowlers: s.Session.Bowlers(), thrower: s.thrower(), line: s.line()}
	if !s.host.Animate {
		m.news = s.cheer.sparkle(t) + " "
	}
	m.news += s.briefNews(t, newsWidth-kit.Width(m.news))
	f := s.film
	if f == nil {
		m.Scene = lanepic.Scene{Frame: lane.Racked(s.standing(), m.line.Stand), Track: m.line.Perfect().Path(), Aiming: true}
		m.hint = t.Fg(kit.Muted).Render(s.hint())
		if s.metering {
			m.hint = meterView(t, s.frame)
		}
		return m
	}
	m.Frame = f.Frames[min(s.frame, len(f.Frames)-1)]
	m.Track = f.path[:min(int(m.Ball.Y+lane.Length), len(f.path))]
	m.thrower, m.line, m.hint = f.thrower(), f.line, f.remark
	if s.frame < len(f.Frames) {
		m.bowlers, m.news = f.bowlers, ""
	} else {
		m.banner = f.banner
	}
	return m
}

func (s *alley) View(f kit.Frame) kit.Block {
	m := s.moment(f.Theme)
	if s.wholeSheet {
		return m.sheet(f.Theme, f.Size, false)
	}
	// Together the two pictures are four and a half times as wide as they are high.
	height := min((f.Width-sideWidth-3)*2/9, f.Height-captionHeight-2*min(len(m.bowlers), 4)-4, mostPictureHeight)
	height = max(height, leastPictureHeight)
	banner := art.Lettering{Text: m.banner, Scale: 1, Colors: kit.Sunset, Shift: s.frame / 2}
	if m.banner == gutterCheer || m.banner == splitCheer {
		banner.Colors = []kit.Color{kit.Fire}
	}
	pictures := kit.Row(kit.Start, 1,
		m.Overview(f.Theme, kit.Size{Width: height * 3 / 2, Height: height}),
		m.CloseUp(f.Theme, kit.Size{Width: height * 3, Height: height}, banner),
		s.side(f.Theme, m))

	room := kit.Size{Width: f.Width, Height: f.Height - height - captionHeight}
	top := m.sheet(f.Theme, room, s.film == nil || s.frame < len(s.film.Frames))
	if len(s.host.Settings.Lane.Lines) == 0 && s.film == nil {
		top = f.Panel(kit.Accent, "How to bowl", f.Prose(s.lesson()).Pad(2, 0))
	}
	width := pictures.Size().Width
	view := kit.Stack(kit.Center, top, pictures, kit.Line(m.hint, width, kit.Center), kit.Line(m.news, width, kit.Center))
	if s.film != nil || s.metering {
		return view.Inert().OnClick(kit.KeyOf(throwKey))
	}
	return view
}

func (s *alley) hint() string {
	switch {
	case s.aside != "":
		return s.aside
	case s.focus == aimPart && s.standing() != bowling.FullRack:
		return "Aim at the pins that are left, or press A to line up on them."
	default:
		return lineLabels[s.focus].hint
	}
}

func (s *alley) lesson() string {
	if s.host.Animate {
		return assets.LaneLesson + "`Enter` starts the meter. Press it again as the needle crosses the middle."
	}
	return assets.LaneLesson + "`Enter` throws. No hand is quite steady, so the ball strays a little."
}

// sheet draws as many bowlers as the room holds, the thrower among them.
func (m moment) sheet(t *kit.Theme, room kit.Size, cursor bool) kit.Block {
	shown := min(len(m.bowlers), (room.Height-2)/2)
	first := max(int(m.thrower.Seat)-shown+1, 0)
	sheet, frame := scoresheet.Sheet{Bowlers: m.bowlers[first : first+shown]}, m.thrower.Game.Current()
	if cursor {
		sheet.Cursor = &scoresheet.Spot{Seat: m.thrower.Seat, Frame: frame.Number(), Ball: len(frame.Balls())}
	}
	return sheet.View(t, room)
}

func (s *alley) side(t *kit.Theme, m moment) kit.Block {
	frame, focus := m.thrower.Game.Current(), s.focus
	button := kit.Text(t.Fg(kit.Accent).Render("[ Throw ]")).OnClick(kit.KeyOf(throwKey))
	if s.film != nil || s.metering {
		focus = lineParts
	}
	if s.film != nil {
		button = kit.Gap(1)
	}
	turn := kit.Text((t.Fg(kit.Gold) + kit.Bold).Render(spokenName(m.thrower)), t.Fg(kit.Muted).Renderf("Ball %d", len(frame.Balls())+1))
	parts := []kit.Block{turn, kit.Gap(1), lineView(t, m.line, focus), button, kit.Gap(1)}
	for _, entry := range s.log {
		parts = append(parts, kit.Text(t.Notice(entry)))
	}
	return kit.Stack(kit.Start, parts...).Widen(sideWidth, kit.Start)
}
