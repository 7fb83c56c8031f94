package screens

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	sideWidth     = 16
	captionHeight = 2
	// mostPictureHeight bounds what a frame of the throw costs to draw and to send.
	mostPictureHeight = 44
)

// laneSnapshot is what the alley shows now: while a ball rolls, the game before it.
type laneSnapshot struct {
	draw.LaneScene
	from draw.LaneViewpoint
	// game has the scores, and thrower is the bowler on the approach.
	game, before *match.Sheet
	shot         lane.Shot
	standing     bowling.Leave
	// focus is shotParts while the shot cannot be changed.
	focus shotPart
	// hint and news are the two lines under the picture.
	hint, news string
	ballGone   bool
	// remote is set while the shot is being chosen at another keyboard, and so is not known.
	remote bool
}

func (s *laneScreen) snapshot(t *kit.Theme) laneSnapshot {
	v := s.view()
	m := laneSnapshot{game: &v.Sheet, before: &v.Sheet, shot: s.shots.shot(&v.Sheet), standing: v.Standing(), focus: shotParts, news: s.tellLatest(t)}
	switch activity := s.activity.(type) {
	case *rollAnimation:
		return m.during(activity)
	case *meter:
		m.hint = activity.view(t)
	case aiming:
		if !v.Holds(v.Turn) {
			m.hint = t.Fg(kit.Muted).Render("Waiting for " + spokenName(&v.Sheet, v.Turn) + ". W shows who is here.")
			break
		}
		m.focus, m.hint = s.shots.focus, cmp.Or(t.Fg(kit.Muted).Render(activity.aside), s.coaching(t, m.shot))
	}
	m.LaneScene = draw.LaneScene{
		Frame: lane.Racked(m.standing, m.shot.Stand), SpareBall: m.shot.SpareBall, Bumpers: v.Up().Bumpers,
		Aim: v.Oil.Fresh().Path(m.shot.Perfect(v.Oil.Pattern)),
	}
	if !v.Holds(v.Turn) {
		m.Aim, m.remote = nil, true
	}
	if last := s.coach.last(v); last != nil {
		m.Track = last.Path
	}
	if s.display == showOil {
		m.Oil = v.Oil
	}
	return m
}

func (m laneSnapshot) during(r *rollAnimation) laneSnapshot {
	m.LaneScene, m.before, m.shot, m.standing, m.ballGone = r.scene(), &r.Before, r.Shot, r.Before.Standing(), true
	m.from, m.hint = draw.LaneViewpointFor(m.Ball), ""
	if r.replay {
		m.hint = "Slow replay"
	}
	switch {
	case r.settled():
		m.standing = r.Left
	case !r.replay:
		m.game, m.news = &r.Before, ""
	}
	return m
}

// tellLatest is the news, with what the ball has to teach if that is what the news is of.
func (s *laneScreen) tellLatest(t *kit.Theme) string {
	if s.news.lesson == "" || s.news.notice != s.news.announced {
		return t.Notice(s.news.notice)
	}
	outcome := strings.TrimSuffix(s.news.notice.Text, s.news.sequel)
	return text.FirstFitting(newsWidth,
		strings.TrimSuffix(s.news.headline(t), s.news.sequel)+" "+s.news.lesson,
		t.Fg(s.news.notice.Color).Render(outcome)+" "+s.news.lesson, s.news.lesson)
}

// coaching is the most useful thing to say to whoever is aiming.
func (s *laneScreen) coaching(t *kit.Theme, shot lane.Shot) string {
	v := s.view()
	last := s.coach.last(v)
	switch advice := s.coach.advice(v, shot); {
	case s.display == showOil:
		return t.Fg(kit.Accent).Renderf("%s oil: the darker, the more the ball skids. It wears where balls roll.", text.Capitalize(v.Oil.Pattern.String()))
	case v.Drill != nil && v.Drill.Done():
		verdict := fmt.Sprintf("You made %d of the %d.", v.Drill.Score(), len(v.Drill.Leaves))
		if s.newBest {
			verdict += " A personal best!"
		}
		return (t.Fg(kit.Gold) + kit.Bold).Render(verdict) + " The next ball starts again."
	case advice != "":
		return (t.Fg(kit.Gold) + kit.Bold).Render(advice)
	case last != v.Thrown && last.Shot == shot:
		return t.Fg(kit.Muted).Render("Last time: " + strings.ToLower(describeThrow(last)))
	default:
		return t.Fg(kit.Muted).Render(s.shots.hint(&v.Sheet))
	}
}

func (s *laneScreen) View(f kit.Frame) kit.Block {
	m := s.snapshot(f.Theme)
	if s.display == showSheet {
		return sheetOf(m.game).View(f.Theme, f.Size)
	}
	top := s.scores(f, m)
	size := kit.Size{Height: min(f.Height-top.Size().Height-captionHeight, mostPictureHeight)}
	size.Width = min(f.Width-sideWidth-1, size.Height*9/2)
	switch {
	case !s.shots.novice || m.ballGone || m.remote || s.view().Watching():
	case m.game.Drill != nil:
		first, _, _ := strings.Cut(s.lesson(), "\n")
		m.news = f.Prose(first).String()
	default:
		top = f.Prose(s.lesson()).Place(kit.Size{Width: newsWidth, Height: top.Size().Height}, kit.Center, kit.Center)
	}
	middle := kit.Row(kit.Center, 1, m.Draw(f.Theme, m.from, size), m.side(f.Theme))
	width := middle.Size().Width
	view := kit.Stack(kit.Center, top, middle, kit.Line(m.hint, width, kit.Center), kit.Line(m.news, width, kit.Center))
	if m.focus == shotParts {
		return view.WithoutClicks().OnClick(kit.KeyOf(throwKey))
	}
	return view
}

func (s *laneScreen) lesson() string {
	if s.Env.Animate {
		return "`Enter` starts the meter. Press it again as the needle crosses the middle.\n" + assets.LaneLesson
	}
	return "`Enter` throws. No hand is quite steady, so the ball strays a little.\n" + assets.LaneLesson
}

// scores is the whole sheet if that leaves the picture most of the window.
func (s *laneScreen) scores(f kit.Frame, m laneSnapshot) kit.Block {
	sheet, room := sheetOf(m.game), kit.Size{Width: f.Width, Height: f.Height / 4}
	sheet.Up = &m.before.Turn
	switch {
	case m.game.Drill != nil:
		return drillLines(f.Theme, m.game.Drill, s.shots.settingsOf(m.game.Up()).BestDrill, newsWidth)
	case f.IsLarge() && sheet.MinHeight() <= room.Height:
		return sheet.View(f.Theme, room)
	default:
		return sheet.Strip(f.Theme, min(f.Width, 160))
	}
}

func (m laneSnapshot) side(t *kit.Theme) kit.Block {
	thrower := m.before.Up()
	frame := thrower.Game.Current()
	turn := fmt.Sprintf("Frame %d, ball %d", frame.Number(), len(frame.Balls())+1)
	if m.before.Drill != nil {
		turn = "Practice"
	}
	button := kit.Text(t.Fg(kit.Accent).Render("[ Throw ]")).OnClick(kit.KeyOf(throwKey))
	shot := shotView(t, m.shot, m.focus)
	if m.ballGone || m.remote {
		button = kit.Gap(1)
	}
	if m.remote {
		shot = kit.Gap(shot.Size().Height)
	}
	name := (t.Fg(draw.BowlerColor(thrower.Seat)) + kit.Bold).Render(draw.Labels(m.before.Bowlers, sideWidth)[thrower.Seat])
	return kit.Stack(kit.Start,
		kit.Text(name, t.Fg(kit.Muted).Render(turn), ""),
		pinDiagram(t, m.standing, 3), kit.Gap(1),
		shot, kit.Gap(1), button,
	).Widen(sideWidth, kit.Start)
}
