package screens

import (
	"errors"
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

// question is what the player has been asked to confirm.
type question uint8

const (
	noQuestion question = iota
	oddsQuestion
	resignQuestion
)

func (q question) notice() kit.Notice {
	return kit.Notice{Color: kit.Gold, Text: [...]string{
		oddsQuestion:   "Show the odds? The game then counts as assisted. Press Y if so.",
		resignQuestion: "Resign? The game counts as a loss. Press Y if so.",
	}[q]}
}

// battle is the screen where the shooting happens, and where it ends.
type battle struct {
	*session
	// Two people who share a keyboard each have their own sight and coach.
	cursors  [2]cursor
	coaches  [2]coach
	playback playback
	ending   ending
	recap    recap
	question question
	notice   kit.Notice
}

func newBattle(at *session) *battle {
	s := &battle{session: at, cursors: [2]cursor{{variant: at.variant()}, {variant: at.variant()}}}
	s.playback.finish(s.view())
	for _, turn := range s.view().Turns {
		s.cursors[turn.Side].cell = turn.Shots[len(turn.Shots)-1].Cell
	}
	return s
}

func (s *battle) cursor() *cursor { return &s.cursors[s.view().Side] }

func (s *battle) coach() *coach { return &s.coaches[s.view().Side] }

func (s *battle) intel() battleship.Intel { return s.view().Intel(s.view().Side) }

// aiming reports whether the cursor shows. It does during the other side's turn too.
func (s *battle) aiming() bool {
	v := s.view()
	return v.Phase == match.Firing && v.Awaited != match.HandOver && v.Role != match.Watcher
}

func (s *battle) Init() tea.Cmd { return s.refresh() }

func (s *battle) Info() kit.Info {
	v := s.view()
	info := s.info(fmt.Sprintf("turn %d", v.TurnNumber(kit.If(v.Friend, v.Due, v.Side))))
	if v.Daily != "" {
		info.Status = headerStatus(v, fmt.Sprintf("shot %d", v.TurnNumber(v.Side)))
	}
	info.Busy = info.Busy || s.recap.loading || s.aiming() && s.coach().stale(s.intel())
	switch {
	case v.Phase == match.Over:
		info.Status, info.Keys = headerStatus(v, "game over"), s.ending.keys(v)
		info.Help = assets.EndingHelp
	case v.Awaited == match.HandOver:
		info.Status, info.Keys = headerStatus(v, "hand over"), []key.Binding{readyKey, leaveKey}
	case v.Role == match.Watcher:
		info.Keys = []key.Binding{leaveKey, kit.Quit}
	case s.question != noQuestion:
		info.Keys = []key.Binding{kit.Confirm, kit.Cancel}
	default:
		takeBack := kit.EnabledIf(v.CanTakeBack || len(s.cursor().marks) > 0, takeBackKey)
		info.Keys = []key.Binding{aimKeys, s.cursor().fireKey(v), kit.EnabledIf(v.Alone, oddsKey), takeBack, resignKey, leaveKey, columnKeysFor(s.variant())}
		info.More = []key.Binding{numpadKeys}
	}
	return info
}

func (s *battle) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		s.ending.tick(msg)
		return s, s.playback.tick(msg, s.view())
	case kit.Moved:
		if s.view().Phase == match.Placing { // A rematch has begun.
			return s.currentScreen(), nil
		}
		s.notice = kit.Notice{}
		return s, s.refresh()
	case recapLoaded:
		if msg.to == &s.recap {
			s.recap.receive(msg, s.session)
		}
	case oddsComputed:
		s.coach().receive(msg, s.intel())
	case cellClick:
		s.cursor().moveTo(battleship.Cell(msg))
		return s.press(kit.KeyOf(fireKey))
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *battle) press(k kit.Key) (kit.Screen, tea.Cmd) {
	v, asked := s.view(), s.question
	s.playback.finish(v)
	s.notice, s.question = kit.Notice{}, noQuestion
	switch {
	case v.Phase == match.Over:
		return s.pressAfterGame(k)
	case asked != noQuestion:
		s.answer(asked, k)
	case s.aiming() && s.moveCursor(k):
	case key.Matches(k, leaveKey):
		return nil, nil
	case v.Awaited == match.HandOver && key.Matches(k, readyKey):
		s.play(match.TakeKeyboard{})
	case !s.aiming():
	case key.Matches(k, takeBackKey):
		s.takeBack()
	case key.Matches(k, resignKey):
		s.question = resignQuestion
	case key.Matches(k, oddsKey) && v.Alone && !v.Assisted:
		s.question = oddsQuestion
	case key.Matches(k, oddsKey):
		s.toggleOdds()
	case key.Matches(k, fireKey):
		s.fire()
	}
	return s, s.refresh()
}

// moveCursor reports whether the key was the sight's.
func (s *battle) moveCursor(k kit.Key) bool {
	taken, err := s.cursor().press(k)
	if err != nil {
		s.notice = kit.ErrorNotice(err)
	}
	return taken
}

func (s *battle) answer(asked question, k kit.Key) {
	switch {
	case asked == resignQuestion && key.Matches(k, kit.Confirm):
		s.play(match.Resign{})
	case asked == oddsQuestion && key.Matches(k, kit.Confirm):
		s.toggleOdds()
	}
}

func (s *battle) pressAfterGame(k kit.Key) (kit.Screen, tea.Cmd) {
	v := s.view()
	k, guard := s.ending.press(k, v)
	switch {
	case key.Matches(k, leaveKey):
		return nil, nil
	case key.Matches(k, kit.EnabledIf(v.Alone, rematchKey)):
		return s.Begin(v.Setup), nil
	case key.Matches(k, kit.EnabledIf(v.Daily == "", rematchKey)) && s.play(match.Rematch{}) && v.Phase == match.Placing:
		return s.currentScreen(), nil
	case key.Matches(k, kit.EnabledIf(facedAdmiral(v), HabitsKey)):
		return s.Habits(s.variant(), s), nil
	case key.Matches(k, kit.EnabledIf(v.Daily != "", copyKey)):
		s.notice = kit.Notice{Text: "Copied, if the terminal allows. It is also printed when you quit.", Color: kit.Good}
		return s, tea.Batch(guard, tea.SetClipboard(s.recap.shareText(v)))
	case key.Matches(k, reviewKey):
		return newReview(*v, s, atFirstShot), nil
	case key.Matches(k, takeBackKey):
		s.takeBack()
	}
	return s, guard
}

// play makes a move, or says why not.
func (s *battle) play(move match.Move) bool {
	err := s.client.Play(move)
	if err != nil {
		s.notice = kit.ErrorNotice(err)
	}
	if errors.Is(err, match.ErrNothingToTakeBack) || errors.Is(err, match.ErrAgainstAPerson) || errors.Is(err, match.ErrUnaided) {
		s.notice.Color = kit.Muted
	}
	return err == nil
}

func (s *battle) toggleOdds() {
	if s.play(match.AskCoach{}) {
		s.coach().toggle()
	}
}

func (s *battle) fire() {
	volley, err := s.cursor().choose(s.view())
	switch {
	case err != nil:
		s.notice = kit.ErrorNotice(err)
	case volley != nil:
		s.play(match.Fire{Cells: volley})
	}
}

func (s *battle) takeBack() {
	if !s.cursor().unmarkLatest() && s.play(match.TakeBack{}) {
		s.playback.finish(s.view())
		s.notice = kit.Notice{Text: "Turn taken back.", Color: kit.Muted}
	}
}

// refresh shows what has been played, and sets the coach to work.
func (s *battle) refresh() tea.Cmd {
	v := s.view()
	if !s.Env.Animate {
		s.playback.finish(v)
	}
	if v.Phase == match.Over {
		s.question = noQuestion
		return tea.Batch(s.playback.resume(v), s.ending.restartDelay(), s.recap.load(s.session))
	}
	return tea.Batch(s.playback.resume(v), s.coach().refresh(s.intel()))
}
