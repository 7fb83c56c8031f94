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

const laneFrameTime = time.Second / lane.FramesPerSecond

var (
	throwKey      = kit.WithAction(kit.Choose, "throw")
	sheetKey      = kit.Bind("tab", "scoresheet", "tab")
	oilKey        = kit.Bind("o", "show the oil", "o")
	replayKey     = kit.Bind("r", "replay", "r")
	closeSheetKey = kit.Bind("any key", "back to the lane", "tab", kit.AnyKey)
	skipRollKey   = kit.Bind("any key", "skip", "enter", kit.AnyKey)
	// aimClickHelp is a line of the help page, and matches no key.
	aimClickHelp = kit.Bind("click", "aim there", "")
)

// laneActivity is what is happening on the lane: [aiming], a [*meter], a [*rollAnimation] or a [*missReview].
type laneActivity interface {
	// advance moves on a frame, and reports whether there are more frames to come.
	advance() bool
}

// aiming is the activity of waiting for the next ball.
type aiming struct {
	// message, if set, is shown in place of the usual hint.
	message string
}

func (aiming) advance() bool { return false }

// laneDisplay is what the player has chosen to look at. It is independent of the activity.
type laneDisplay uint8

const (
	showLane laneDisplay = iota
	showOil
	showSheet
)

// computerTurnMsg tells a lane screen to let the computer who is up throw.
type computerTurnMsg struct{ screen *laneScreen }

// laneScreen is the screen where balls are thrown.
type laneScreen struct {
	*session
	activity laneActivity
	display  laneDisplay
	ticker   kit.Ticker
	// lastShown is the latest ball that this screen has begun to show, or that was thrown before it opened.
	lastShown *match.ThrowResult
	// lastRoll is the latest ball's animation, kept for a replay. It is nil until a ball has been shown.
	lastRoll *rollAnimation
	// movesAnnounced is [match.View.Moves] as of the latest news.
	movesAnnounced int
	// review is of a miss in practice, and is shown once the ball has rolled.
	review *missReview
	// newBest says whether the latest drill of ten leaves was a personal best.
	newBest bool
}

func newLaneScreen(s *session) *laneScreen {
	return &laneScreen{session: s, activity: aiming{}, lastShown: s.view().LatestThrow, movesAnnounced: s.view().Moves}
}

func (s *laneScreen) Init() tea.Cmd {
	s.shareAim()
	return s.promptComputer()
}

// shareAim lets the others at a shared table see the shot that is being lined up at this keyboard.
func (s *laneScreen) shareAim() {
	v := s.view()
	if !v.Shared || v.Complete() || !v.Holds(v.Turn) || s.isRolling() {
		return
	}
	if shot := s.shots.shot(&v.Sheet); v.Aiming == nil || *v.Aiming != shot {
		_ = s.client.Play(match.LineUp{Shot: shot}) // If it is refused, a newer view is on its way.
	}
}

// promptComputer returns the command that makes a computer throw, if it is time for that.
func (s *laneScreen) promptComputer() tea.Cmd {
	if !s.computerMayThrow() {
		return nil
	}
	return func() tea.Msg { return computerTurnMsg{screen: s} }
}

// computerMayThrow reports whether a computer is up, and this seat is ready to ask for its ball.
func (s *laneScreen) computerMayThrow() bool {
	return !s.isRolling() && !s.view().Watching() && s.view().Up().Computer != bowling.Person
}

func (s *laneScreen) isRolling() bool {
	_, rolling := s.activity.(*rollAnimation)
	return rolling
}

func (s *laneScreen) Info() kit.Info {
	info := kit.Info{Title: LaneTitle, Help: assets.LaneHelp, Busy: s.computerMayThrow(), Feed: s.client}
	sheet := &s.view().Sheet
	switch activity := s.activity.(type) {
	case *rollAnimation:
		sheet = &activity.Before // The header must not give the result away.
		info.Keys = []key.Binding{skipRollKey, kit.Leave}
	case *missReview:
		info.Keys = []key.Binding{continueKey, kit.Leave}
	case *meter:
		info.Timed = true
		info.Keys = []key.Binding{kit.WithAction(throwKey, "release the ball"), kit.WithAction(kit.Back, "aim again")}
	default:
		info.Keys, info.More = s.aimingKeys()
	}
	info.Status = describeGameStatus(sheet)
	if roll, isRolling := s.activity.(*rollAnimation); !isRolling || !roll.isReplay {
		info.Remark = remark(s.view(), sheet)
	}
	info.Turn = s.describeWhoseTurn(sheet)
	return info
}

// aimingKeys returns the bindings for the footer between balls, and those that only the help page adds.
func (s *laneScreen) aimingKeys() (footer, more []key.Binding) {
	if s.display == showSheet {
		return []key.Binding{closeSheetKey}, nil
	}
	v := s.view()
	inPractice := v.Drill != nil
	ownTurn := v.Holds(v.Turn)
	aimKey := s.shots.aimKey(&v.Sheet)
	footer = []key.Binding{
		kit.EnabledIf(ownTurn, shotKeys),
		kit.EnabledIf(ownTurn, throwKey),
		kit.EnabledIf(inPractice, pickKey),
		kit.EnabledIf(ownTurn && aimKey.Enabled(), aimKey),
		kit.Leave,
		kit.EnabledIf(s.lastRoll != nil, replayKey),
		kit.If(s.display == showOil, kit.WithAction(oilKey, "hide the oil"), oilKey),
		kit.EnabledIf(!inPractice, sheetKey),
	}
	more = []key.Binding{
		kit.EnabledIf(!inPractice && !v.Watching(), rosterKey),
		kit.EnabledIf(inPractice, drillKey),
		kit.EnabledIf(!v.Watching(), aimClickHelp),
		kit.EnabledIf(false, undoKey),
	}
	return footer, more
}

func (s *laneScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	next, cmd := s.handle(msg)
	if next == kit.Screen(s) {
		s.shareAim()
	}
	return next, cmd
}

func (s *laneScreen) handle(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		if s.ticker.Owns(msg) {
			return s.tick(msg)
		}
	case kit.Changed:
		// Another seat's move interrupts neither a rolling ball nor the meter of a bowler who is still up.
		m, meterRunning := s.activity.(*meter)
		stillTiming := meterRunning && m.thrower == s.view().Turn
		if s.view().Moves == s.movesAnnounced { // Someone is only lining up, or has given their name.
			return s, s.promptComputer()
		}
		if !s.isRolling() && !stillTiming {
			s.news.announce(s.view())
			return s.nextBall()
		}
	case computerTurnMsg:
		if msg.screen != s || !s.computerMayThrow() {
			return s, nil
		}
		// The move fails if another seat has asked first, and that ball is then on its way.
		if err := s.client.Play(match.ComputerThrow{}); err == nil {
			return s.nextBall()
		}
	case shotAdjustment:
		s.shots.adjust(&s.view().Sheet, msg)
	case lane.Board:
		s.shots.aimAt(&s.view().Sheet, msg)
	case kit.Key:
		return s.handleKey(msg)
	}
	return s, nil
}

func (s *laneScreen) tick(tick kit.Tick) (kit.Screen, tea.Cmd) {
	if s.activity.advance() {
		// The meter never hurries to catch up, since the bowler must see every frame of it.
		if !s.isRolling() {
			tick.Due = time.Now()
		}
		return s, s.ticker.Follow(tick, laneFrameTime)
	}
	if s.isRolling() {
		return s.nextBall()
	}
	s.activity = aiming{message: "You held on to the ball. Enter starts the meter again."}
	return s, nil
}

func (s *laneScreen) handleKey(k kit.Key) (kit.Screen, tea.Cmd) {
	back := key.Matches(k, kit.Back)
	switch activity := s.activity.(type) {
	case *meter:
		if key.Matches(k, throwKey) {
			timing := activity.timing(s.Env.Lag())
			return s.throw(&timing)
		}
		if back {
			return s.nextBall()
		}
		return s, nil
	case *rollAnimation, *missReview:
		if back {
			return nil, nil
		}
		return s.skipRoll(k)
	}
	if back && s.display != showSheet {
		return nil, nil
	}
	return s.handleAimingKey(k)
}

// skipRoll ends the animation or the review of a ball because a key was pressed. The key then does its usual work
// too, unless that would throw a ball unaimed. While a computer is up, only the keys for the roster
// and the sheet do.
func (s *laneScreen) skipRoll(k kit.Key) (kit.Screen, tea.Cmd) {
	next, cmd := s.nextBall()
	_, isAiming := s.activity.(aiming)
	if next != kit.Screen(s) || !isAiming || key.Matches(k, throwKey) {
		return next, cmd
	}
	if s.computerMayThrow() && !key.Matches(k, rosterKey, sheetKey) {
		return next, cmd
	}
	next, keyCmd := s.handleAimingKey(k)
	return next, tea.Batch(cmd, keyCmd)
}

// handleAimingKey handles a key that is pressed between balls.
func (s *laneScreen) handleAimingKey(k kit.Key) (kit.Screen, tea.Cmd) {
	inPractice := s.view().Drill != nil
	s.activity = aiming{}
	switch {
	case !inPractice && !s.view().Watching() && key.Matches(k, rosterKey):
		return newRosterScreen(s.session), nil
	case s.display == showSheet, s.display == showOil && key.Matches(k, oilKey):
		s.display = showLane
	case key.Matches(k, oilKey):
		s.display = showOil
	case !inPractice && key.Matches(k, sheetKey):
		s.display = showSheet
	case inPractice && key.Matches(k, pickKey):
		return newPinPicker(s), nil
	case inPractice && key.Matches(k, drillKey):
		s.startDrill(0)
	case s.lastRoll != nil && key.Matches(k, replayKey):
		s.lastRoll.startReplay()
		s.activity = s.lastRoll
		return s, s.ticker.After(laneFrameTime)
	case key.Matches(k, undoKey):
		s.activity = aiming{message: text.Sentence(bowling.ErrThrown)}
	case s.view().Holds(s.view().Turn):
		return s.handleShotKey(k)
	}
	return s, nil
}

// handleShotKey handles a key of the bowler who is up, which changes the shot or begins the throw.
func (s *laneScreen) handleShotKey(k kit.Key) (kit.Screen, tea.Cmd) {
	if !key.Matches(k, throwKey) {
		s.shots.handleKey(&s.view().Sheet, k)
		return s, nil
	}
	if !s.Env.Animate {
		return s.throw(nil)
	}
	s.Env.Lag() // The call starts a new measurement, which is ready by the time of the release.
	s.activity = &meter{thrower: s.view().Turn}
	return s, s.ticker.After(laneFrameTime)
}

// throw throws the shot that is set, and saves the bowler's settings. timing is nil if there was no meter.
func (s *laneScreen) throw(timing *lane.Timing) (kit.Screen, tea.Cmd) {
	before := s.view().Sheet
	if !s.play(match.Throw{Shot: s.shots.shot(&before), Timing: timing}) {
		return s.nextBall()
	}
	settings := s.shots.settingsOf(before.Up())
	if drill := s.view().Drill; drill != nil && drill.Done() {
		s.newBest = drill.Score() > settings.BestDrill
		settings.BestDrill = max(settings.BestDrill, drill.Score())
	}
	s.Lobby.RememberThrowSettings(before.Up().Label(), s.shots.finishThrow(&before))
	return s.nextBall()
}

// startDrill starts practice at one leave, or the drill of ten leaves if leave is empty.
func (s *laneScreen) startDrill(leave bowling.Leave) {
	s.play(match.StartDrill(leave))
}

// nextBall ends the activity. It then shows a ball that has been thrown meanwhile, or else leaves
// the lane if the game is over, or else waits for the next ball.
func (s *laneScreen) nextBall() (kit.Screen, tea.Cmd) {
	s.ticker.Stop()
	s.activity = aiming{}
	s.movesAnnounced = s.view().Moves
	if thrown := s.view().LatestThrow; thrown != nil && thrown != s.lastShown {
		s.news.announce(s.view())
		s.news.announceThrow(thrown)
		s.review = reviewOf(thrown)
		s.lastShown = thrown
		s.lastRoll = newRollAnimation(thrown, s.news.banner.callout)
		if s.Env.Animate {
			s.activity = s.lastRoll
			return s, s.ticker.After(laneFrameTime)
		}
	}
	if s.review != nil {
		s.activity = s.review
		s.review = nil
	}
	if s.view().Complete() {
		return s.gameScreen(), nil
	}
	return s, s.promptComputer()
}
