package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

var (
	symbolKeys  = kit.Bind("* + / - .", "on the numpad: X X / - F", "", "*", "+", "/", "-", "x")
	splitKey    = kit.Bind("s", "split", "s")
	deckKey     = kit.Bind("p", "pin deck", "p")
	correctKeys = kit.Bind("←↓↑→", "correct", "left", "right", "up", "down")
	undoKey     = kit.Bind("u", "undo", "u", "backspace")
	redoKey     = kit.Bind("r", "redo", "r")
	goOnKey     = kit.Bind("any key", "continue", "enter", kit.AnyKey)
	rosterKey   = kit.Bind("b", "bowlers", "b")
	callKeys    = kit.Bind("tab", "who is up", "tab", "shift+tab")
	skipKey     = kit.Bind("k", "skip a turn", "k")
)

// task is what the scoresheet is being used for.
type task uint8

const (
	entering task = iota
	correcting
	readingResults
)

// scoringScreen is the screen where balls are entered, and where the game ends.
type scoringScreen struct {
	*session
	// correction is nil unless an earlier ball is being retyped.
	correction *correction
	results    results
}

func (s *scoringScreen) task() task {
	switch {
	case s.correction != nil:
		return correcting
	case s.view().Complete():
		return readingResults
	default:
		return entering
	}
}

// target returns whose the next ball entered is, and the frame before it.
func (s *scoringScreen) target() (*bowling.Bowler, bowling.Frame) {
	if c := s.correction; c != nil {
		return &s.view().Bowlers[c.at.Seat], c.draft
	}
	return s.view().Up(), s.view().Up().Game.Current()
}

func (s *scoringScreen) rack() bowling.Rack {
	_, frame := s.target()
	return frame.Rack()
}

// cursor returns the ball that the next key enters.
func (s *scoringScreen) cursor() draw.SheetPosition {
	bowler, frame := s.target()
	return draw.SheetPosition{Seat: bowler.Seat, Frame: frame.Number(), Ball: len(frame.Balls())}
}

// againKey leaves Enter out in pin entry, where it has just ended the game, and in mending.
func (s *scoringScreen) againKey() key.Binding {
	again := kit.Bind("n", "another game", "n", "enter")
	if s.input.mode == byPins || s.back != nil {
		again.SetKeys("n")
	}
	return kit.EnabledIf(s.view().Scorer(), again)
}

func (s *scoringScreen) Init() tea.Cmd {
	s.results.reading = false // An answer that came meanwhile went to another screen.
	return s.proceed()
}

func (s *scoringScreen) proceed() tea.Cmd {
	if !s.view().Complete() {
		s.results = results{}
	}
	return tea.Batch(s.news.banner.shimmer(s.Env.Animate), s.results.read(s.Env.Context(), s.Lobby, *s.view()))
}

func (s *scoringScreen) Info() kit.Info {
	v := s.view()
	undo, redo, correct := kit.EnabledIf(v.CanUndo, undoKey), kit.EnabledIf(v.CanRedo, redoKey), kit.EnabledIf(correctable(&v.Sheet), correctKeys)
	info := kit.Info{Title: Title, Status: gameStatus(&v.Sheet), Keys: s.input.keys(s.rack()), Help: assets.BowlingHelp, Client: s.client, Turn: s.turn(&v.Sheet)}
	switch task := s.task(); {
	case v.Watching():
		info.Keys = []key.Binding{s.leaveKey(), kit.Quit}
	case task == correcting:
		keep := kit.EnabledIf(s.correction.begun() && s.input.mode == byCount, kit.WithAction(confirmKey, "keep"))
		info.More = []key.Binding{symbolKeys, undoKey}
		info.Keys = append(info.Keys, keep, kit.WithAction(kit.Back, "cancel"), kit.WithAction(correctKeys, "move"), splitKey, foulKey, deckKey)
	case task == readingResults:
		info.Keys = []key.Binding{s.againKey(), undo, correct, s.leaveKey(), rosterKey}
		info.More = []key.Binding{pageKey, kit.EnabledIf(false, splitKey), redo}
	default:
		info.Keys = append(info.Keys, undo, redo, s.leaveKey(), correct, deckKey, kit.EnabledIf(len(v.Bowlers) > 1, callKeys), rosterKey, foulKey)
		info.More = []key.Binding{
			symbolKeys, undoKey, redoKey, correctKeys, splitKey, skipKey,
		}
	}
	if s.news.banner.flawless {
		info.Keys = append([]key.Binding{goOnKey}, info.Keys...)
	}
	return info
}

func (s *scoringScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		return s, s.news.banner.tick(msg)
	case kit.Moved:
		s.catchUp()
	case game.OpenFailed:
		s.news.showError(msg.Err)
	case draw.SheetPosition:
		s.correctAt(msg)
	case careersBefore:
		s.results.receive(msg)
	case draw.SheetNameClick:
		s.call(bowling.Seat(msg))
	case draw.RackPinClick:
		s.hear(s.input.mark(bowling.Pin(msg), s.rack()))
	case kit.Key:
		if next := s.press(msg); next != kit.Screen(s) {
			return next, nil
		}
	default:
		return s, nil
	}
	if s.onLane() { // The last to bowl has been brought back.
		return s.screen(), nil
	}
	return s, s.proceed()
}

// begunWith returns the screen after a key or a click that was made on a picture of this one.
func (s *scoringScreen) begunWith(input tea.Msg) kit.Screen {
	switch input := input.(type) {
	case draw.SheetPosition:
		s.correctAt(input)
	case kit.Key:
		return s.press(input)
	}
	return s
}

// catchUp follows someone else's move.
func (s *scoringScreen) catchUp() {
	s.news.announce(s.view())
	if s.correction == nil || s.correction.overtaken(s.view().Bowlers) {
		s.endCorrection()
	}
}

func (s *scoringScreen) press(k kit.Key) kit.Screen {
	takesBalls, covered := s.task() != readingResults, s.news.banner.flawless
	if covered {
		s.news.banner.clear()
	}
	switch {
	case covered && !takesBalls && key.Matches(k, confirmKey, pageKey): // They would skip the results.
	case takesBalls && s.input.takes(k):
		s.enter(s.input.press(k, s.rack()))
	case takesBalls && key.Matches(k, deckKey):
		s.input.switchMode()
		_ = s.client.Play(match.UsePinDeck(s.input.mode == byPins)) // It is kept only for the scorer.
	case takesBalls && k.NumLockOff():
		// Four of the digits would be arrows, so half a numpad is worse than none.
		s.news.say("Turn NumLock on to type pins from the numpad.", kit.Gold)
	case key.Matches(k, correctKeys):
		s.moveCursor(k.Step())
	case key.Matches(k, splitKey):
		s.toggleSplit()
	case s.task() == correcting:
		s.pressCorrecting(k)
	default:
		return s.command(k)
	}
	return s
}

func (s *scoringScreen) pressCorrecting(k kit.Key) {
	switch former, found := s.correction.former(); {
	case key.Matches(k, kit.Back, undoKey):
		s.endCorrection()
		s.news.clearNotice()
	case key.Matches(k, confirmKey) && found:
		ball, err := s.correction.kept(former)
		s.enter(ball, true, err)
	}
}

func (s *scoringScreen) command(k kit.Key) kit.Screen {
	switch finished := s.task() == readingResults; {
	case key.Matches(k, kit.Back):
		return s.back
	case key.Matches(k, undoKey):
		if s.play(match.Undo{}) {
			s.news.say("Undone.", kit.Muted)
		}
		s.news.banner.clear()
	case key.Matches(k, redoKey):
		s.input.clear()
		s.play(match.Redo{})
	case key.Matches(k, rosterKey):
		s.input.clear()
		return newRosterScreen(s.session)
	case !finished && key.Matches(k, callKeys):
		s.callNext(k.String() == "tab")
	case !finished && key.Matches(k, skipKey):
		if s.write(bowling.Skip{}) {
			s.input.clear()
		}
	case finished && key.Matches(k, s.againKey()) && s.view().Shared:
		s.play(match.Another{})
	case finished && key.Matches(k, s.againKey()):
		return s.openNextGame(s, *s.view())
	case finished && key.Matches(k, pageKey):
		s.results.turnPage()
	}
	return s
}

// hear says why a key did nothing, or else clears the news. It reports whether all was well.
func (s *scoringScreen) hear(err error) bool {
	s.news.clearNotice()
	if err != nil {
		s.news.showError(err)
	}
	return err == nil
}

// enter takes what the pad made of a key.
func (s *scoringScreen) enter(ball bowling.Ball, whole bool, err error) {
	if !s.hear(err) || !whole {
		return
	}
	if s.correction == nil {
		if s.write(bowling.Roll{Ball: ball}) {
			s.input.clear()
		}
		return
	}
	move, whole, err := s.correction.retype(ball)
	if s.hear(err) {
		s.input.clear()
	}
	if whole {
		s.write(move)
		s.endCorrection()
	}
}

func (s *scoringScreen) endCorrection() {
	s.correction = nil
	s.input.clear()
}

func (s *scoringScreen) correctAt(spot draw.SheetPosition) {
	s.endCorrection()
	s.news.clearNotice()
	s.news.banner.clear()
	if s.view().Lane {
		s.news.showError(bowling.ErrThrown)
		return
	}
	s.correction = correctionAt(s.view().Bowlers, spot)
}

func (s *scoringScreen) moveCursor(step kit.Step) {
	from := s.cursor()
	if s.correction != nil {
		from = s.correction.at
	}
	if to, found := neighbour(s.view().InOrder(), from, step); found {
		s.correctAt(to)
	} else {
		s.endCorrection()
	}
}

// toggleSplit works on the rack under the cursor, or on the one last bowled at.
func (s *scoringScreen) toggleSplit() {
	move, err := bowling.Correct{}, errNoBallToSplit
	switch c, latest := s.correction, s.view().Latest; {
	case s.view().Lane:
		err = bowling.ErrThrown
	case c != nil:
		move, err = toggledSplit(c.at.Seat, c.old, c.at.Ball)
	case latest != nil:
		move, err = toggledSplit(latest.Seat, latest.Frame, len(latest.Frame.Balls())-1)
	}
	if s.hear(err) && s.write(move) {
		s.correction = nil
	}
}

func (s *scoringScreen) call(seat bowling.Seat) {
	s.endCorrection()
	if seat != s.view().Turn && !s.view().Complete() {
		s.write(bowling.Call{Seat: seat})
	}
}

// callNext calls the nearest bowler below or above who has frames left.
func (s *scoringScreen) callNext(below bool) {
	bowlers := s.view().InOrder()
	if !below {
		slices.Reverse(bowlers)
	}
	up := slices.IndexFunc(bowlers, func(b bowling.Bowler) bool { return b.Seat == s.view().Turn })
	for _, b := range slices.Concat(bowlers[up+1:], bowlers[:up]) {
		if !b.Retired && !b.Game.Complete() {
			s.call(b.Seat)
			return
		}
	}
	s.news.showError(bowling.ErrNobodyElse)
}
