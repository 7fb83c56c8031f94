package screens

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

const laneStep = time.Second / lane.FramesPerSecond

var (
	partKeys      = kit.Bind("↑↓", "choose", kit.Vertical.Keys()...)
	nudgeKeys     = kit.Bind("←→", "adjust", kit.Sideways.Keys()...)
	throwKey      = kit.Doing(kit.Choose, "throw")
	suggestKey    = kit.Bind("a", "line up", "a", "0")
	sheetKey      = kit.Bind("tab", "sheet", "tab")
	closeSheetKey = kit.Bind("any key", "back to the lane", "tab")
	skipFilmKey   = kit.Bind("any key", "skip", "enter")
)

// computersTurn asks a computer bowler to throw.
type computersTurn struct{ at *alley }

// alley is the screen where balls are thrown.
type alley struct {
	*match
	ticker kit.Ticker
	focus  linePart
	// metering is set while the meter runs, and film while a throw is shown. Either is at frame.
	metering bool
	film     *film
	frame    int
	// log tells the latest frames, newest first.
	log        []kit.Notice
	wholeSheet bool
	// aside stands in for the hint until the next key.
	aside string
}

func (s *alley) Init() tea.Cmd {
	if !s.computerIsUp() {
		return nil
	}
	return func() tea.Msg { return computersTurn{s} }
}

func (s *alley) computerIsUp() bool { return s.film == nil && s.thrower().Computer != bowling.Person }

func (s *alley) Info() kit.Info {
	info := kit.Info{Title: gameTitle, Status: gameStatus(s.Session), Help: assets.LaneHelp, Busy: s.computerIsUp()}
	switch {
	case s.film != nil:
		info.Status, info.Keys = s.film.status, []key.Binding{skipFilmKey, kit.ToMenu}
	case s.metering:
		info.Keys = []key.Binding{kit.Doing(throwKey, "release"), kit.Doing(kit.Back, "step back")}
	case s.wholeSheet:
		info.Keys = []key.Binding{closeSheetKey}
	default:
		info.Keys = []key.Binding{partKeys, nudgeKeys, throwKey, suggestKey, kit.ToMenu, sheetKey}
		info.More = []key.Binding{rosterKey, kit.Bind("click", "aim there", "")}
	}
	return info
}

func (s *alley) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		if s.ticker.Owns(msg) {
			return s.tick()
		}
	case computersTurn:
		if msg.at == s && s.computerIsUp() {
			line, throw := lane.Bowl(s.thrower().Computer, s.standing(), s.host.Rand)
			return s.roll(line, throw, "")
		}
	case nudge:
		s.focus = msg.part
		s.setLine(msg.apply(s.line()))
	case lane.Board:
		line := s.line()
		s.focus, line.Aim = aimPart, msg
		s.setLine(line)
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *alley) tick() (kit.Screen, tea.Cmd) {
	s.frame++
	switch {
	case s.film != nil && s.frame >= s.film.length():
		return s.nextBall()
	case s.metering && s.frame >= meterFrames:
		s.metering, s.aside = false, "You held on to the ball. Enter starts the meter again."
		return s, nil
	}
	return s, s.ticker.After(laneStep)
}

func (s *alley) press(k kit.Key) (kit.Screen, tea.Cmd) {
	s.aside = ""
	switch back := key.Matches(k, kit.Back); {
	case back && s.wholeSheet && s.film == nil:
		s.wholeSheet = false
	case back && s.metering:
		s.metering = false
		s.ticker.Stop()
	case back:
		s.slot.Close()
		return nil, nil
	case s.metering:
		if key.Matches(k, throwKey) {
			return s.release(timingAt(s.frame), tellTiming(timingAt(s.frame)))
		}
	case s.film != nil:
		return s.skipFilm(k)
	default:
		return s.prepare(k)
	}
	return s, nil
}

// skipFilm lets the key do its work too, unless that would throw a ball unaimed.
func (s *alley) skipFilm(k kit.Key) (kit.Screen, tea.Cmd) {
	next, cmd := s.nextBall()
	if next != kit.Screen(s) || key.Matches(k, throwKey) || s.computerIsUp() && !key.Matches(k, rosterKey, sheetKey) {
		return next, cmd
	}
	next, _ = s.prepare(k)
	return next, cmd
}

func (s *alley) prepare(k kit.Key) (kit.Screen, tea.Cmd) {
	wasWhole := s.wholeSheet
	s.wholeSheet = false
	switch {
	case key.Matches(k, sheetKey):
		s.wholeSheet = !wasWhole
	case key.Matches(k, rosterKey):
		return newRoster(s.match), nil
	case wasWhole:
	case key.Matches(k, partKeys):
		s.focus = linePart(kit.Wrap(int(s.focus)+k.Step().Y, int(lineParts)))
	case key.Matches(k, nudgeKeys):
		s.setLine(nudge{s.focus, k.Step().X}.apply(s.line()))
	case key.Matches(k, undoKey):
		s.aside = kit.Sentence(bowling.ErrThrown)
	case key.Matches(k, suggestKey):
		s.setLine(lane.LineFor(s.standing()))
	case key.Matches(k, throwKey) && s.host.Animate:
		s.metering, s.frame = true, 0
		return s, s.ticker.After(laneStep)
	case key.Matches(k, throwKey):
		return s.release(lane.OrdinaryTiming(s.host.Rand), "")
	}
	return s, nil
}

func (s *alley) release(timing lane.Timing, remark string) (kit.Screen, tea.Cmd) {
	s.rememberLines()
	return s.roll(s.line(), s.line().Throw(timing, s.host.Rand), remark)
}

// roll scores and saves the ball before any of it is shown, so quitting cannot
// take it back.
func (s *alley) roll(line lane.Line, throw lane.Throw, remark string) (kit.Screen, tea.Cmd) {
	f := newFilm(s.Session, line, throw, remark)
	s.play(bowling.Roll{Ball: f.Ball})
	f.conclude(s.match)
	s.film, s.metering, s.frame = f, false, 0
	if !s.host.Animate {
		return s.nextBall()
	}
	return s, s.ticker.After(laneStep)
}

func (s *alley) nextBall() (kit.Screen, tea.Cmd) {
	s.ticker.Stop()
	if len(s.log) > 0 && len(s.film.thrower().Game.Current().Balls()) > 0 {
		s.log = s.log[1:] // The same frame, a ball shorter.
	}
	s.log = append([]kit.Notice{s.film.entry}, s.log[:min(len(s.log), mostFramesLogged-1)]...)
	s.film = nil
	if s.Session.Complete() {
		return s.screen(), nil
	}
	return s, s.Init()
}
