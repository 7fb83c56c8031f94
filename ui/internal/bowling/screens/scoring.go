package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

var (
	symbolKeys  = kit.Bind("* + / - .", "on the numpad: X X / - F", "", "*", "+", "/", "-", "x")
	splitKey    = kit.Bind("s", "split", "s")
	deckKey     = kit.Bind("p", "pin deck", "p")
	correctKeys = kit.Bind("←↓↑→", "correct", "left", "right", "up", "down")
	undoKey     = kit.Bind("u", "undo", "u", "backspace")
	redoKey     = kit.Bind("r", "redo", "r")
	continueKey = kit.Bind("any key", "continue", "enter", kit.AnyKey)
	rosterKey   = kit.Bind("b", "bowlers", "b")
	callKeys    = kit.Bind("tab", "who is up", "tab", "shift+tab")
	skipKey     = kit.Bind("k", "skip a turn", "k")
)

// scoringMode is what the scoring screen is being used for.
type scoringMode uint8

const (
	enteringBalls scoringMode = iota
	correcting
	showingResults
)

// scoringScreen is the screen where balls are entered on the sheet. It also shows the results of any
// game that has ended, including a game on the lane.
type scoringScreen struct {
	*session
	// correction is nil unless an earlier ball is being retyped.
	correction *correction
	results    results
	buttons    kit.Buttons
}

func (s *scoringScreen) mode() scoringMode {
	switch {
	case s.correction != nil:
		return correcting
	case s.view().Complete():
		return showingResults
	default:
		return enteringBalls
	}
}

// target returns the bowler whose ball is entered next, and the frame as it is before that ball.
func (s *scoringScreen) target() (*bowling.Bowler, bowling.Frame) {
	if c := s.correction; c != nil {
		return &s.view().Bowlers[c.start.Seat], c.retyped
	}
	up := s.view().Up()
	return up, up.Game.Current()
}

// rack returns the pins that the next ball entered is thrown at.
func (s *scoringScreen) rack() bowling.Rack {
	_, frame := s.target()
	return frame.Rack()
}

// cursor returns the position of the next ball entered.
func (s *scoringScreen) cursor() draw.SheetPosition {
	bowler, frame := s.target()
	return draw.SheetPosition{Seat: bowler.Seat, Frame: frame.Number(), Ball: len(frame.Balls())}
}

// anotherGameKey returns the binding that starts the next game. Enter does that too, except where it
// has just ended the game, as on the lane and in entry by pins, in a finished game that is being edited,
// and after a league match's last game.
func (s *scoringScreen) anotherGameKey() key.Binding {
	binding := nextGameKey
	if s.input.mode == byCount && s.back == nil && !s.view().EndsMatch() && !s.view().Lane {
		binding.SetKeys(slices.Concat(binding.Keys(), confirmKey.Keys())...)
	}
	mayAsk := s.client.Party != nil && !s.view().Watching()
	return kit.EnabledIf(s.view().IsScorer() || mayAsk, binding)
}

// resultsKeys returns the binding that each of the results' buttons stands for.
func (s *scoringScreen) resultsKeys() []key.Binding {
	return []key.Binding{s.challengeKey(), s.anotherGameKey(), s.leaveKey()}
}

func (s *scoringScreen) Init() tea.Cmd {
	return s.startBackgroundWork()
}

// startBackgroundWork starts the animation of a new banner and, once the game is complete, the
// loading of the earlier games that the results refer to.
func (s *scoringScreen) startBackgroundWork() tea.Cmd {
	return tea.Batch(
		s.news.banner.startAnimation(s.Env.Animate),
		s.results.loadPast(s.Screens, *s.view()),
		s.waitForQuiet())
}

// waitForQuiet keeps the keys that throw from pressing the buttons of a lane game's results. On the
// sheet those keys make corrections instead.
func (s *scoringScreen) waitForQuiet() tea.Cmd {
	if !s.view().Lane {
		return nil
	}
	return s.buttons.Wait()
}

func (s *scoringScreen) Info() kit.Info {
	v := s.view()
	info := kit.Info{
		Title:  TitleFor(s.view().Lane),
		Status: describeGameStatus(&v.Sheet),
		Remark: remark(v, &v.Sheet),
		Help:   assets.BowlingHelp,
		Feed:   s.client,
		Turn:   s.describeWhoseTurn(&v.Sheet),
	}
	undo := kit.EnabledIf(v.CanUndo, undoKey)
	redo := kit.EnabledIf(v.CanRedo, redoKey)
	correct := kit.EnabledIf(canCorrect(&v.Sheet), correctKeys)
	onButtons := kit.EnabledIf(v.Lane, kit.Choose)
	switch {
	case v.Watching():
		info.Keys = []key.Binding{s.leaveKey(), kit.Quit}
		info.More = []key.Binding{kit.EnabledIf(v.Complete(), pageKey)}
	case !v.MayChange():
		info.Keys = []key.Binding{onButtons}
		info.More = append(s.resultsKeys(), pageKey, kit.EnabledIf(v.Lane, kit.ButtonKeys))
	case s.mode() == correcting:
		keep := kit.EnabledIf(s.correction.hasRetyped() && s.input.mode == byCount, kit.WithAction(confirmKey, "keep"))
		cancel := kit.WithAction(kit.Back, "cancel")
		move := kit.WithAction(correctKeys, "move")
		info.Keys = s.input.keys(s.rack())
		info.Keys = append(info.Keys, keep, cancel, move, splitKey, foulKey, deckKey)
		info.More = []key.Binding{symbolKeys, undoKey}
	case s.mode() == showingResults:
		info.Keys = []key.Binding{onButtons, undo, correct, rosterKey}
		info.More = append(s.resultsKeys(), pageKey, kit.EnabledIf(v.Lane, kit.ButtonKeys))
		info.More = append(info.More, kit.EnabledIf(false, splitKey), redo)
	default:
		call := kit.EnabledIf(len(v.Bowlers) > 1, callKeys)
		info.Keys = s.input.keys(s.rack())
		info.Keys = append(info.Keys, undo, redo, rosterKey, s.leaveKey(), correct, deckKey, call, foulKey)
		info.More = []key.Binding{symbolKeys, undoKey, redoKey, correctKeys, splitKey, skipKey}
	}
	if s.news.banner.perfect {
		info.Keys = append([]key.Binding{continueKey}, info.Keys...)
	}
	return info
}

func (s *scoringScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		s.buttons.Tick(msg)
		return s, s.news.banner.tick(msg)
	case kit.Changed:
		s.handleOthersMove()
	case kit.OpenFailed:
		s.news.showError(msg.Err)
	case draw.SheetPosition:
		if s.view().MayChange() {
			s.startCorrection(msg)
		}
	case draw.SheetNameClick:
		s.call(bowling.Seat(msg))
	case draw.RackPinClick:
		s.news.clearNotice()
		if err := s.input.togglePin(bowling.Pin(msg), s.rack()); err != nil {
			s.news.showError(err)
		}
	case kit.Key:
		if s.view().Lane {
			msg, _ = s.buttons.Press(msg, s.resultsKeys()) // The wait begins again below.
		}
		if next := s.handleKey(msg); next != kit.Screen(s) {
			return next, nil
		}
	default:
		return s, nil
	}
	if s.onLane() { // A game on the lane has balls left again, because a bowler has been brought back.
		return s.gameScreen(), nil
	}
	return s, s.startBackgroundWork()
}

// handleReviewInput handles the key or click on the review screen that opened this screen, and
// returns the screen to show.
func (s *scoringScreen) handleReviewInput(msg tea.Msg) kit.Screen {
	switch msg := msg.(type) {
	case draw.SheetPosition:
		s.startCorrection(msg)
	case kit.Key:
		return s.handleKey(msg)
	}
	return s
}

// handleOthersMove announces another seat's move. It drops a half-entered ball, unless that ball is
// part of a correction to a frame which the move has left alone.
func (s *scoringScreen) handleOthersMove() {
	s.news.announce(s.view())
	if s.correction == nil || s.correction.isStale(s.view().Bowlers) {
		s.cancelEntry()
	}
}
