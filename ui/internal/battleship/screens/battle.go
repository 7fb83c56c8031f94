package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

var (
	fireKey     = kit.Bind("enter", "fire", "enter", "5", "space")
	takeBackKey = kit.Bind("u", "take back", "u", "backspace")
	resignKey   = kit.Bind("r", "resign", "r")
)

// battle is the screen on which the shots are fired. It also shows the ending.
type battle struct {
	*session
	// cursors and coaches are indexed by side, so that two people at one keyboard each have their own.
	cursors  [2]cursor
	coaches  [2]coach
	playback playback
	buttons  kit.Buttons
	recap    recap
}

// newBattle returns the screen with the turns so far already shown.
func newBattle(session *session) *battle {
	s := &battle{session: session}
	for side := range s.cursors {
		s.cursors[side] = newCursor(s.view, battleship.Side(side))
	}
	s.playback.finish(s.view)
	return s
}

func (s *battle) cursor() *cursor { return &s.cursors[s.view.Side] }

func (s *battle) coach() *coach { return &s.coaches[s.view.Side] }

// intel returns what the player knows of the enemy's fleet.
func (s *battle) intel() battleship.Intel { return s.view.Intel(s.view.Side) }

// aiming reports whether the cursor is shown. The player may aim during the other side's turn too.
func (s *battle) aiming() bool {
	v := s.view
	return v.Phase == match.Firing && v.Wait != match.WaitForHandOver && v.Role != match.Watcher
}

func (s *battle) Init() tea.Cmd { return s.refresh() }

func (s *battle) Info() kit.Info {
	v := s.view
	info := s.info(s.describeProgress())
	info.Remark = remark(v, v.After(s.playback.shown))
	if s.recap.loader.Loading() || (s.aiming() && s.coach().loader.Loading()) {
		info.Busy = true
	}
	switch {
	case v.Phase == match.Over:
		info.Keys = []key.Binding{kit.ButtonKeys, kit.Choose, kit.Quit}
		info.More = append(s.endingKeys(), kit.EnabledIf(false, takeBackKey))
		info.Help = assets.EndingHelp
	case v.Wait == match.WaitForHandOver:
		info.Keys = []key.Binding{readyKey, leaveKey}
	case v.Role == match.Watcher:
		info.Keys = []key.Binding{leaveKey, kit.Quit}
	default:
		info.Keys = []key.Binding{
			aimKeys,
			s.cursor().fireKey(v),
			kit.EnabledIf(v.Local, oddsKey),
			kit.EnabledIf(v.CanTakeBack || len(s.cursor().marks) > 0, takeBackKey),
			resignKey,
			leaveKey,
			columnKeysFor(s.variant),
		}
		info.More = []key.Binding{numpadKeys}
	}
	return info
}

// describeProgress says how far the game is, for the header.
func (s *battle) describeProgress() string {
	v := s.view
	switch {
	case v.Phase == match.Over:
		return "game over"
	case v.Wait == match.WaitForHandOver:
		return "hand over"
	case v.Friend:
		return fmt.Sprintf("turn %d", v.TurnNumber(v.Due))
	default:
		return fmt.Sprintf("turn %d", v.TurnNumber(v.Side))
	}
}

func (s *battle) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		s.buttons.Tick(msg)
		return s, s.playback.tick(msg, s.view)
	case kit.Changed:
		s.notice = kit.Notice{}
		return s, s.refresh()
	case cellClick:
		s.cursor().moveTo(battleship.Cell(msg))
		return s.press(kit.KeyOf(fireKey))
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

// press handles a key. Any key also skips the animation, and clears the notice.
func (s *battle) press(k kit.Key) (kit.Screen, tea.Cmd) {
	v := s.view
	s.playback.finish(v)
	s.notice = kit.Notice{}
	if v.Phase == match.Over {
		return s.pressAfterGame(k)
	}
	if v.Friend && s.cursor().endsAWord(k) {
		s.notice = kit.Notice{Text: "Nothing was fired. To talk, press T first.", Color: kit.Gold}
		return s, s.refresh()
	}
	// The cursor gets the key first, since Esc cancels a half-typed cell and 5 may be a row.
	if s.aiming() && s.moveCursor(k) {
		return s, s.refresh()
	}
	switch {
	case key.Matches(k, leaveKey):
		return nil, nil
	case v.Wait == match.WaitForHandOver && key.Matches(k, readyKey):
		s.play(match.TakeKeyboard{})
	case s.aiming():
		return s.pressWhileAiming(k), s.refresh()
	}
	return s, s.refresh()
}

// moveCursor gives a key to the cursor, and reports whether the cursor used it.
func (s *battle) moveCursor(k kit.Key) bool {
	handled, err := s.cursor().press(k)
	if err != nil {
		s.notice = kit.ErrorNotice(err)
	}
	return handled
}

func (s *battle) pressWhileAiming(k kit.Key) kit.Screen {
	v := s.view
	if key.Matches(k, resignKey, oddsKey) {
		s.cursor().forgetLetter()
	}
	switch {
	case key.Matches(k, takeBackKey):
		s.takeBack()
	case key.Matches(k, resignKey):
		return s.askFirst("Resign? The game counts as a loss.", "Resign", s.resign)
	case key.Matches(k, oddsKey) && v.Local && !v.Assisted:
		return s.askFirst("Show the odds, and mark the game assisted?", "Show", s.toggleOdds)
	case key.Matches(k, oddsKey):
		s.toggleOdds()
	case key.Matches(k, fireKey):
		s.fire()
	}
	return s
}

// askFirst puts a question before an action. The screen is refreshed as it comes back to the front.
func (s *battle) askFirst(question, label string, action func()) kit.Screen {
	return kit.AskFirst(s, question, kit.LeadsTo(label, func() kit.Screen {
		action()
		return s
	}))
}

func (s *battle) pressAfterGame(k kit.Key) (kit.Screen, tea.Cmd) {
	v := s.view
	k, delay := s.buttons.Press(k, s.endingKeys())
	switch {
	case key.Matches(k, leaveKey):
		s.recap.loader.Cancel()
		return nil, nil
	case key.Matches(k, s.nextRivalKey()):
		setup := v.Setup
		setup.Level++
		return s.Begin(setup), nil
	case key.Matches(k, rematchKey) && v.Local:
		return s.Begin(v.Setup), nil
	case key.Matches(k, rematchKey) && s.client.Party != nil && v.Role != match.Watcher:
		if err := s.client.Party.AskForRematch(); err != nil {
			s.notice = kit.ErrorNotice(err)
		}
	case key.Matches(k, s.habitsKey()):
		return s.Habits(s.variant, s), nil
	case key.Matches(k, reviewKey):
		return s.newReview(*v, s, atFirstShot), nil
	case key.Matches(k, takeBackKey):
		s.takeBack()
	}
	return s, delay
}

func (s *battle) resign() { s.play(match.Resign{}) }

func (s *battle) toggleOdds() {
	if s.play(match.AskCoach{}) {
		s.coach().toggle()
	}
}

// fire marks or unmarks the cell under the cursor, and fires if that completes the volley.
func (s *battle) fire() {
	volley, err := s.cursor().choose(s.view)
	switch {
	case err != nil:
		s.notice = kit.ErrorNotice(err)
	case volley != nil:
		s.play(match.Fire{Cells: volley})
	}
}

// takeBack removes the latest mark of a salvo or, if there is none, takes back the latest turn.
func (s *battle) takeBack() {
	if s.cursor().unmarkLatest() {
		s.cursor().forgetLetter()
		return
	}
	if s.play(match.TakeBack{}) {
		s.cursor().forgetLetter()
		s.playback.finish(s.view)
		s.notice = kit.Notice{Text: "Turn taken back.", Color: kit.Muted}
	}
}

// refresh brings the screen up to date with the game. It starts to animate any new turns, and asks
// for the coach's odds or, once the game is over, for the recap.
func (s *battle) refresh() tea.Cmd {
	v := s.view
	if !s.Env.Animate {
		s.playback.finish(v)
	}
	if v.Phase == match.Over {
		return tea.Batch(s.playback.resume(v), s.buttons.Wait(), s.recap.load(s.session))
	}
	return tea.Batch(s.playback.resume(v), s.coach().refresh(s.Env.Context(), s.intel()))
}
