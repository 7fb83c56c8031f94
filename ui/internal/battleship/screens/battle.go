package screens

import (
	"errors"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

var (
	fireKey     = kit.Bind("enter", "fire", "enter", "5", "space")
	takeBackKey = kit.Bind("u", "take back", "u", "backspace")
	rematchKey  = kit.Bind("r", "rematch", "r")
	reviewKey   = kit.Bind("v", "review", "v")
)

// battle is the screen where the shooting happens, and where it ends.
type battle struct {
	*sitting
	// Two people who share a keyboard each have their own sight and coach.
	sights   [2]sight
	coaches  [2]coach
	playback playback
	notice   kit.Notice
}

func newBattle(at *sitting) *battle {
	s := &battle{sitting: at}
	s.playback.finish(s.view().Turns)
	for _, turn := range s.view().Turns {
		s.sights[turn.Side].cell = turn.Shots[len(turn.Shots)-1].Cell
	}
	return s
}

func (s *battle) sight() *sight { return &s.sights[s.view().Side] }

func (s *battle) coach() *coach { return &s.coaches[s.view().Side] }

func (s *battle) intel() battleship.Intel { return s.view().Intel(s.view().Side) }

// aiming reports whether the cursor shows. It does during the other side's turn too.
func (s *battle) aiming() bool {
	v := s.view()
	return v.Phase == match.Firing && v.Awaited != match.HandOver && v.Role != match.Watcher
}

func (s *battle) Init() tea.Cmd { return s.proceed() }

func (s *battle) Info() kit.Info {
	v := s.view()
	info := s.info(fmt.Sprintf("turn %d", v.TurnNumber(v.Side)))
	info.Busy = info.Busy || s.coach().behind(s.intel())
	takeBack := kit.When(v.CanTakeBack || len(s.sight().marks) > 0, takeBackKey)
	switch {
	case v.Phase == match.Over:
		info.Status, info.Keys = status(v, "game over"), []key.Binding{kit.When(v.Alone, rematchKey), reviewKey, takeBack, exitKey, kit.Quit}
	case v.Awaited == match.HandOver:
		info.Status, info.Keys = status(v, "hand over"), []key.Binding{readyKey, exitKey}
	case v.Role == match.Watcher:
		info.Keys = []key.Binding{exitKey, kit.Quit}
	default:
		info.Keys = []key.Binding{aimKeys, s.sight().fireKey(v), columnKeys, kit.When(v.Alone, oddsKey), takeBack, exitKey}
		info.More = []key.Binding{kit.Bind("numpad", "aim; 5 fires", "")}
	}
	return info
}

func (s *battle) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		return s, s.playback.tick(msg, s.view().Turns)
	case kit.Moved:
		s.notice = kit.Notice{}
		return s, s.proceed()
	case oddsReady:
		s.coach().receive(msg, s.intel())
	case cellClick:
		s.sight().moveTo(battleship.Cell(msg))
		return s.press(kit.KeyOf(fireKey))
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *battle) press(k kit.Key) (kit.Screen, tea.Cmd) {
	v := s.view()
	s.playback.finish(v.Turns)
	s.notice = kit.Notice{}
	aimed := s.aiming() && s.sight().press(k)
	switch {
	case aimed:
	case key.Matches(k, exitKey):
		return nil, nil
	case v.Awaited == match.HandOver:
		if key.Matches(k, readyKey) {
			s.play(match.TakeKeyboard{})
		}
	case key.Matches(k, takeBackKey):
		s.takeBack()
	case v.Phase == match.Over && key.Matches(k, kit.When(v.Alone, rematchKey)):
		return s.Begin(v.Setup), nil
	case v.Phase == match.Over && key.Matches(k, reviewKey):
		return newReview(*v, s, atFirstShot), nil
	case !s.aiming():
	case key.Matches(k, oddsKey):
		if s.play(match.AskCoach{}) {
			s.coach().toggle()
		}
	case key.Matches(k, fireKey):
		s.fire()
	}
	return s, s.proceed()
}

// play makes a move, or says why not.
func (s *battle) play(move match.Move) bool {
	err := s.seat.Play(move)
	if err != nil {
		s.notice = kit.Refusal(err)
	}
	if errors.Is(err, match.ErrNothingToTakeBack) || errors.Is(err, match.ErrAgainstAPerson) {
		s.notice.Color = kit.Muted
	}
	return err == nil
}

func (s *battle) fire() {
	volley, err := s.sight().choose(s.view())
	switch {
	case err != nil:
		s.notice = kit.Refusal(err)
	case volley != nil:
		s.play(match.Fire{Cells: volley})
	}
}

func (s *battle) takeBack() {
	if !s.sight().unmarkLatest() && s.play(match.TakeBack{}) {
		s.playback.finish(s.view().Turns)
		s.notice = kit.Notice{Text: "Turn taken back.", Color: kit.Muted}
	}
}

// proceed shows what has been played, and sets the coach to work.
func (s *battle) proceed() tea.Cmd {
	turns := s.view().Turns
	if !s.Host.Animate {
		s.playback.finish(turns)
	}
	return tea.Batch(s.playback.resume(turns), s.coach().catchUp(s.intel()))
}
