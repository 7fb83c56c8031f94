package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

// handleKey handles any key, and returns the screen to show next.
func (s *scoringScreen) handleKey(k kit.Key) kit.Screen {
	takesBalls := s.mode() != showingResults
	if s.news.banner.perfect {
		// Any key dismisses the banner of a perfect game. Enter and Tab then do no more, since they
		// would skip the results that the banner has hidden.
		s.news.banner.clear()
		if !takesBalls && key.Matches(k, confirmKey, pageKey) {
			return s
		}
	}
	switch {
	case !s.view().MayChange():
		return s.handleReadOnlyKey(k)
	case takesBalls && s.input.accepts(k):
		s.handleBallKey(k)
	case takesBalls && key.Matches(k, deckKey):
		s.input.switchMode()
		// The table records the mode only for the scorer, and refuses the move from anyone else.
		_ = s.client.Play(match.UsePinDeck(s.input.mode == byPins))
	case takesBalls && k.NumLockOff():
		// Four of the digits would be arrows, so half a numpad is worse than none.
		s.news.show("Turn NumLock on to type pins from the numpad.", kit.Gold)
	case key.Matches(k, correctKeys):
		s.moveCursor(k.Step())
	case key.Matches(k, splitKey):
		s.toggleSplit()
	case s.mode() == correcting:
		s.handleCorrectionKey(k)
	default:
		return s.handleCommandKey(k)
	}
	return s
}

// handleReadOnlyKey handles the keys of a watcher, and of a friend whose game is over.
func (s *scoringScreen) handleReadOnlyKey(k kit.Key) kit.Screen {
	if key.Matches(k, kit.Back, s.anotherGameKey(), pageKey) && (s.view().Complete() || !key.Matches(k, pageKey)) {
		return s.handleCommandKey(k)
	}
	return s
}

// handleBallKey handles a key that is part of entering a ball.
func (s *scoringScreen) handleBallKey(k kit.Key) {
	s.news.clearNotice()
	ball, complete, err := s.input.handleKey(k, s.rack())
	switch {
	case err != nil:
		s.news.showError(err)
	case complete:
		_, frame := s.target()
		isCounting := s.mode() == enteringBalls && s.input.mode == byCount
		typedTen := isCounting && endsInOnePin(frame) && k.Press.Text == "0"
		s.enterBall(ball)
		if typedTen && s.news.notice == s.news.announced {
			s.news.show(tenHint, kit.Gold)
		}
	}
}

// tenHint is for a newcomer who has typed 10 for a strike. It fits the narrowest line of news.
const tenHint = "That was 1 and a miss. A strike is X; U takes a ball back."

// endsInOnePin reports whether a frame's latest ball knocked one pin from a full rack.
func endsInOnePin(frame bowling.Frame) bool {
	deliveries := frame.Deliveries()
	if len(deliveries) == 0 {
		return false
	}
	latest := deliveries[len(deliveries)-1]
	return latest.Rack.Fresh && latest.Pins == 1
}

// handleCorrectionKey handles the keys that cancel a correction, or keep the old frame's next ball.
func (s *scoringScreen) handleCorrectionKey(k kit.Key) {
	old, hasOld := s.correction.oldBall()
	switch {
	case key.Matches(k, kit.Back, undoKey):
		s.cancelEntry()
		s.news.clearNotice()
	case key.Matches(k, confirmKey) && hasOld:
		s.news.clearNotice()
		ball, err := s.correction.carryOver(old)
		if err != nil {
			s.news.showError(err)
			return
		}
		s.enterBall(ball)
	}
}

// handleCommandKey handles the keys that act on the whole game, and returns the screen to show next.
func (s *scoringScreen) handleCommandKey(k kit.Key) kit.Screen {
	finished := s.mode() == showingResults
	switch {
	case key.Matches(k, kit.Back):
		return s.back
	case key.Matches(k, undoKey):
		if s.play(match.Undo{}) {
			s.news.show("Undone.", kit.Muted)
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
		if s.playOnSheet(bowling.Skip{}) {
			s.input.clear()
		}
	case finished && key.Matches(k, s.challengeKey()):
		return s.startChallenge()
	case finished && key.Matches(k, s.anotherGameKey()):
		if s.client.Party == nil {
			return s.openNextGame(s, *s.view())
		}
		if err := s.client.Party.AskForRematch(); err != nil {
			s.news.showError(err)
		}
	case finished && key.Matches(k, pageKey):
		s.results.turnPage()
	}
	return s
}

// enterBall adds a ball to the correction if there is one, and otherwise to the sheet.
func (s *scoringScreen) enterBall(ball bowling.Ball) {
	if s.correction == nil {
		if s.playOnSheet(bowling.Roll{Ball: ball}) {
			s.input.clear()
		}
		return
	}
	move, done, err := s.correction.retype(ball)
	if err != nil {
		s.news.showError(err)
		return
	}
	s.input.clear()
	if done {
		s.playOnSheet(move)
		s.correction = nil
	}
}

// cancelEntry drops any correction, and any pins marked for the next ball.
func (s *scoringScreen) cancelEntry() {
	s.correction = nil
	s.input.clear()
}

func (s *scoringScreen) startCorrection(at draw.SheetPosition) {
	s.cancelEntry()
	s.news.clearNotice()
	s.news.banner.clear()
	if s.view().Lane {
		s.news.showError(bowling.ErrThrown)
		return
	}
	s.correction = newCorrection(s.view().Bowlers, at)
}

// moveCursor starts a correction at the neighbouring ball. If there is none, the cursor goes back to
// the next ball of the game.
func (s *scoringScreen) moveCursor(step kit.Step) {
	from := s.cursor()
	if s.correction != nil {
		from = s.correction.start
	}
	if to, found := neighbouringBall(s.view().InOrder(), from, step); found {
		s.startCorrection(to)
	} else {
		s.cancelEntry()
	}
}

// toggleSplit marks or unmarks a split at the rack that is being corrected, or else at the rack that
// was last bowled at.
func (s *scoringScreen) toggleSplit() {
	var (
		move bowling.Correct
		err  error
	)
	latest := s.view().Latest
	switch {
	case s.view().Lane:
		err = bowling.ErrThrown
	case s.correction != nil:
		move, err = toggleSplitMove(s.correction.start.Seat, s.correction.old, s.correction.start.Ball)
	case latest != nil:
		move, err = toggleSplitMove(latest.Seat, latest.Frame, len(latest.Frame.Balls())-1)
	default:
		err = errNoBallToSplit
	}
	if err != nil {
		s.news.showError(err)
		return
	}
	if s.playOnSheet(move) {
		s.correction = nil
	}
}

// call makes it a bowler's turn, out of order.
func (s *scoringScreen) call(seat bowling.Seat) {
	s.cancelEntry()
	if seat != s.view().Turn && !s.view().Complete() {
		s.playOnSheet(bowling.Call{Seat: seat})
	}
}

// callNext calls the nearest bowler who has frames left, looking down the sheet or up it.
func (s *scoringScreen) callNext(down bool) {
	bowlers := s.view().InOrder()
	if !down {
		slices.Reverse(bowlers)
	}
	current := slices.IndexFunc(bowlers, func(b bowling.Bowler) bool { return b.Seat == s.view().Turn })
	for _, b := range slices.Concat(bowlers[current+1:], bowlers[:current]) {
		if !b.Retired && !b.Game.Complete() {
			s.call(b.Seat)
			return
		}
	}
	s.news.showError(bowling.ErrNobodyElse)
}
