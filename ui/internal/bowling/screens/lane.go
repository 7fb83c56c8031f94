package screens

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const laneStep = time.Second / lane.FramesPerSecond

var (
	throwKey      = kit.WithAction(kit.Choose, "throw")
	sheetKey      = kit.Bind("tab", "sheet", "tab")
	oilKey        = kit.Bind("o", "oil", "o")
	replayKey     = kit.Bind("r", "replay", "r")
	closeSheetKey = kit.Bind("any key", "back to the lane", "tab", kit.AnyKey)
	skipRollKey   = kit.Bind("any key", "skip", "enter", kit.AnyKey)
)

// activity is what is happening on the lane: [aiming], a [*meter] or a [*rollAnimation].
type activity interface {
	// advance moves on a frame, and reports whether there is more to come.
	advance() bool
}

// aiming is the wait for the next ball. Its aside stands in for the hint.
type aiming struct {
	aside string
}

func (aiming) advance() bool { return false }

// laneDisplay is what the window shows, whatever is happening.
type laneDisplay uint8

const (
	showLane laneDisplay = iota
	showOil
	showSheet
)

// computersTurn says that the lane is ready for a computer bowler.
type computersTurn struct{ at *laneScreen }

// laneScreen is the screen where balls are thrown.
type laneScreen struct {
	*session
	activity activity
	display  laneDisplay
	ticker   kit.Ticker
	// shown is the latest ball that has been put on the screen.
	shown *match.Thrown
	// replay is that ball, to be shown again.
	replay *rollAnimation
	// newBest says whether the latest drill of ten leaves was a personal best.
	newBest bool
}

func newLaneScreen(at *session) *laneScreen {
	return &laneScreen{session: at, activity: aiming{}, shown: at.view().Thrown}
}

func (s *laneScreen) Init() tea.Cmd {
	if !s.computerIsUp() {
		return nil
	}
	return func() tea.Msg { return computersTurn{s} }
}

func (s *laneScreen) computerIsUp() bool {
	_, rolling := s.activity.(*rollAnimation)
	return !rolling && !s.view().Watching() && s.view().Up().Computer != bowling.Person
}

func (s *laneScreen) Info() kit.Info {
	info := kit.Info{Title: Title, Status: gameStatus(&s.view().Sheet), Help: assets.LaneHelp, Busy: s.computerIsUp(), Client: s.client, Turn: s.turn(&s.view().Sheet)}
	switch activity := s.activity.(type) {
	case *rollAnimation:
		info.Turn = s.turn(&activity.Before)
		info.Status, info.Keys = gameStatus(&activity.Before), []key.Binding{skipRollKey, kit.Leave}
	case *meter:
		info.Timed = true
		info.Keys = []key.Binding{kit.WithAction(throwKey, "release"), kit.WithAction(kit.Back, "step back")}
	default:
		practice, own := s.view().Drill != nil, s.view().Holds(s.view().Turn)
		info.Keys = []key.Binding{
			kit.EnabledIf(own, partKeys), kit.EnabledIf(own, nudgeKeys), kit.EnabledIf(own, throwKey), kit.EnabledIf(practice, pickKey), kit.EnabledIf(own, suggestKey),
			kit.Leave, kit.EnabledIf(s.replay != nil, replayKey), oilKey,
			kit.EnabledIf(!practice, sheetKey),
		}
		info.More = []key.Binding{kit.EnabledIf(!practice, rosterKey), kit.EnabledIf(practice, drillKey), kit.Bind("click", "aim there", ""), kit.EnabledIf(false, undoKey)}
		if s.display == showSheet {
			info.Keys, info.More = []key.Binding{closeSheetKey}, nil
		}
	}
	return info
}

func (s *laneScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		if s.ticker.Owns(msg) {
			return s.tick()
		}
	case kit.Moved:
		_, rolling := s.activity.(*rollAnimation)
		if m, timing := s.activity.(*meter); !rolling && (!timing || m.thrower != s.view().Turn) {
			s.news.announce(s.view())
			return s.nextBall()
		}
	case computersTurn:
		// If another screen has cued it first, that ball is on its way.
		if msg.at == s && s.computerIsUp() && s.client.Play(match.ComputerThrow{}) == nil {
			return s.nextBall()
		}
	case nudge:
		s.shots.nudge(&s.view().Sheet, msg)
	case lane.Board:
		s.shots.aimAt(&s.view().Sheet, msg)
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *laneScreen) tick() (kit.Screen, tea.Cmd) {
	if s.activity.advance() {
		return s, s.ticker.After(laneStep)
	}
	if _, rolling := s.activity.(*rollAnimation); rolling {
		return s.nextBall()
	}
	s.activity = aiming{aside: "You held on to the ball. Enter starts the meter again."}
	return s, nil
}

func (s *laneScreen) press(k kit.Key) (kit.Screen, tea.Cmd) {
	back := key.Matches(k, kit.Back)
	switch activity := s.activity.(type) {
	case *meter:
		if key.Matches(k, throwKey) {
			return s.throw(new(activity.timing(s.Env.Lag())))
		}
		if back {
			return s.nextBall()
		}
		return s, nil
	case *rollAnimation:
		if back {
			return nil, nil
		}
		return s.skipRoll(k)
	}
	if back && s.display != showSheet {
		return nil, nil
	}
	return s.prepare(k)
}

// skipRoll lets the key do its work too, unless that would throw a ball unaimed.
func (s *laneScreen) skipRoll(k kit.Key) (kit.Screen, tea.Cmd) {
	next, cmd := s.nextBall()
	_, idle := s.activity.(aiming)
	if next != kit.Screen(s) || !idle || key.Matches(k, throwKey) || s.computerIsUp() && !key.Matches(k, rosterKey, sheetKey) {
		return next, cmd
	}
	next, prepared := s.prepare(k)
	return next, tea.Batch(cmd, prepared)
}

func (s *laneScreen) prepare(k kit.Key) (kit.Screen, tea.Cmd) {
	practice := s.view().Drill != nil
	s.activity = aiming{}
	switch {
	case !practice && key.Matches(k, rosterKey):
		return newRosterScreen(s.session), nil
	case s.display == showSheet, s.display == showOil && key.Matches(k, oilKey):
		s.display = showLane
	case key.Matches(k, oilKey):
		s.display = showOil
	case !practice && key.Matches(k, sheetKey):
		s.display = showSheet
	case practice && key.Matches(k, pickKey):
		return &pinPicker{laneScreen: s, pad: ballInput{mode: byPins}}, nil
	case practice && key.Matches(k, drillKey):
		s.practise(0)
	case s.replay != nil && key.Matches(k, replayKey):
		s.replay.frame, s.replay.replay, s.activity = 0, true, s.replay
		return s, s.ticker.After(laneStep)
	case key.Matches(k, undoKey):
		s.activity = aiming{aside: text.Sentence(bowling.ErrThrown)}
	case !s.view().Holds(s.view().Turn):
	case !key.Matches(k, throwKey):
		s.shots.press(&s.view().Sheet, k)
	case s.Env.Animate:
		s.Env.Lag() // It is measured by the time of the release.
		s.activity = &meter{thrower: s.view().Turn}
		return s, s.ticker.After(laneStep)
	default:
		return s.throw(nil)
	}
	return s, nil
}

func (s *laneScreen) throw(timing *lane.Timing) (kit.Screen, tea.Cmd) {
	before := s.view().Sheet
	if !s.play(match.Throw{Shot: s.shots.shot(&before), Timing: timing}) {
		return s.nextBall()
	}
	habits := s.shots.settingsOf(before.Up())
	if drill := s.view().Drill; drill != nil && drill.Done() {
		s.newBest = drill.Score() > habits.BestDrill
		habits.BestDrill = max(habits.BestDrill, drill.Score())
	}
	s.Lobby.RememberThrowSettings(before.Up().Label(), s.shots.thrown(&before))
	return s.nextBall()
}

func (s *laneScreen) practise(leave bowling.Leave) {
	s.play(match.Practise(leave))
	s.coach = coach{}
}

// nextBall ends whatever was happening. It then shows a ball that has been thrown
// meanwhile, or else waits for one.
func (s *laneScreen) nextBall() (kit.Screen, tea.Cmd) {
	s.ticker.Stop()
	s.activity = aiming{}
	if thrown := s.view().Thrown; thrown != s.shown && thrown != nil {
		s.news.announce(s.view())
		s.news.announceThrow(thrown)
		s.coach.note(thrown)
		s.shown, s.replay = thrown, newRollAnimation(thrown, s.news.banner.callout)
		s.activity = s.replay
		if !s.Env.Animate {
			return s.nextBall()
		}
		return s, s.ticker.After(laneStep)
	}
	if s.view().Complete() {
		return s.screen(), nil
	}
	return s, s.Init()
}
