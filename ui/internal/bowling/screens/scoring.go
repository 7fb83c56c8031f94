package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

// scoring is the screen where balls are entered, and where the game ends.
type scoring struct {
	*match
	// marked is the pins said to stand, in pin entry.
	marked bowling.Leave
	// correction is nil unless an earlier ball is being retyped.
	correction *correction
	// page counts the pages of the results that have been turned.
	page int
}

func (s *scoring) Init() tea.Cmd { return nil }

// entering reports whether a ball can be entered now.
func (s *scoring) entering() bool { return s.correction != nil || !s.Session.Complete() }

// target returns whose the next ball entered is, and the frame before it.
func (s *scoring) target() (*bowling.Bowler, bowling.Frame) {
	if s.correction != nil {
		return new(s.Session.Bowler(s.correction.at.Seat)), s.correction.draft
	}
	thrower := s.thrower()
	return thrower, thrower.Game.Current()
}

func (s *scoring) rack() bowling.Rack {
	_, frame := s.target()
	return frame.Rack()
}

func (s *scoring) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		return s, s.cheer.tick(msg)
	case scoresheet.Spot:
		s.correctAt(msg)
	case pinClick:
		s.PinEntry = true
		s.mark(bowling.Pin(msg))
	case kit.Key:
		if next := s.press(msg); next != kit.Screen(s) {
			return next, nil
		}
		return s, s.cheer.shimmer(s.host.Animate)
	}
	return s, nil
}

func (s *scoring) press(k kit.Key) kit.Screen {
	switch {
	case s.entering() && s.enter(k), s.steer(k):
	case key.Matches(k, kit.Back):
		s.slot.Close()
		return nil
	case key.Matches(k, undoKey):
		s.undo()
		if s.onLane() {
			return s.screen()
		}
	case key.Matches(k, redoKey):
		s.marked = 0
		s.redo()
	case key.Matches(k, splitKey):
		s.toggleSplit()
	case key.Matches(k, rosterKey):
		s.marked = 0
		return newRoster(s.match)
	case !s.Session.Complete():
		if key.Matches(k, skipKey) && s.play(bowling.Skip{}) {
			s.marked = 0
		}
	case key.Matches(k, s.againKey()):
		s.slot.Close()
		return nextGame(s.host, s.Bowling)
	case key.Matches(k, pageKey):
		s.page++
	}
	return s
}
