package screens

import (
	"fmt"
	"slices"
	"sync"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/kit"
)

var (
	fireKey     = kit.Bind("enter", "fire", "enter", "5", "space")
	takeBackKey = kit.Bind("u", "take back", "u", "backspace")
	rematchKey  = kit.Bind("r", "rematch", "r")
	reviewKey   = kit.Bind("v", "review", "v")
)

// reply is the computer's choice of where to fire.
type reply struct {
	to    *battle
	cells []battleship.Cell
}

// battle is the screen where the shooting happens, and where it ends.
type battle struct {
	*match
	// viewer is the side at the keyboard.
	viewer battleship.Side
	aims   [2]aim
	// volley holds the cells of a salvo chosen so far.
	volley   []battleship.Cell
	opponent func() ai.Computer
	coaches  [2]coach
	playback playback
	notice   kit.Notice
}

func newBattle(m *match) *battle {
	s := &battle{match: m}
	if m.TwoPlayers {
		s.viewer = m.Game.ToMove().Other() // So that it opens on the hand-over.
	}
	level, saved := m.Level, m.host.Store
	s.opponent = sync.OnceValue(func() ai.Computer {
		if level != ai.Admiral {
			return ai.Computer{Level: level}
		}
		return ai.Computer{Level: level}.Knowing(saved.PlayerFleets(ai.HistoryLength))
	})
	s.playback.finish(m.Game.Turns())
	for _, turn := range m.Game.Turns() {
		s.aims[turn.Side].cell = turn.Shots[len(turn.Shots)-1].Cell
	}
	return s
}

func (s *battle) Init() tea.Cmd { return s.proceed() }

// waiting reports whether the turn is the other side's.
func (s *battle) waiting() bool { return s.Game.ToMove() != s.viewer && !s.Finished() }

func (s *battle) handingOver() bool { return s.waiting() && s.TwoPlayers }

func (s *battle) thinking() bool { return s.waiting() && !s.TwoPlayers }

func (s *battle) coach() *coach { return &s.coaches[s.viewer] }

func (s *battle) Info() kit.Info {
	info := kit.Info{
		Title: gameTitle, Help: assets.BattleshipHelp,
		Status: status(s.Battle, fmt.Sprintf("turn %d", turnNumber(s.Game, s.viewer))),
		// Keys wait for the computer's shot, so none is lost and none fires twice.
		Busy: s.thinking() || s.coach().behind(s.Game.Intel(s.viewer)),
	}
	takeBack := kit.When(!s.TwoPlayers || len(s.volley) > 0, takeBackKey)
	switch {
	case s.Finished():
		info.Status, info.Keys = status(s.Battle, "game over"), []key.Binding{rematchKey, reviewKey, takeBack, exitKey, kit.Quit}
	case s.handingOver():
		info.Status, info.Keys = status(s.Battle, "hand over"), []key.Binding{readyKey, exitKey}
	default:
		info.Keys = []key.Binding{aimKeys, s.fireKey(), columnKeys, oddsKey, takeBack, exitKey}
		info.More = []key.Binding{kit.Bind("numpad", "aim; 5 fires", "")}
	}
	return info
}

func (s *battle) aimIsMarked() bool { return slices.Contains(s.volley, s.aims[s.viewer].cell) }

// fireKey says what Enter would do: in a salvo, only the last cell fires.
func (s *battle) fireKey() key.Binding {
	switch {
	case s.aimIsMarked():
		return kit.Doing(fireKey, "unmark")
	case !s.waiting() && len(s.volley)+1 < s.Game.Volley():
		return kit.Doing(fireKey, "mark")
	default:
		return fireKey
	}
}

func (s *battle) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		return s, s.playback.tick(msg, s.Game.Turns())
	case reply:
		if msg.to == s {
			return s, s.fire(msg.cells)
		}
	case oddsReady:
		if msg.intel == s.Game.Intel(s.viewer) {
			s.coach().latest = &msg
		}
	case cellClick:
		s.aims[s.viewer] = aim{cell: battleship.Cell(msg)}
		return s.press(kit.KeyOf(fireKey))
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *battle) press(k kit.Key) (kit.Screen, tea.Cmd) {
	s.playback.finish(s.Game.Turns())
	s.notice = kit.Notice{}
	aimed := !s.Finished() && !s.waiting() && s.aims[s.viewer].press(k)
	switch {
	case aimed:
	case key.Matches(k, exitKey):
		return s.exit(), nil
	case s.handingOver():
		if key.Matches(k, readyKey) {
			s.viewer = s.viewer.Other()
			return s, s.proceed()
		}
	case key.Matches(k, takeBackKey):
		return s, s.takeBack()
	case s.Finished():
		return s.afterwards(k), nil
	case key.Matches(k, oddsKey):
		s.coach().on = !s.coach().on
		s.markAssisted()
		return s, s.proceed()
	case key.Matches(k, fireKey):
		return s, s.choose(s.aims[s.viewer].cell)
	}
	return s, nil
}

func (s *battle) afterwards(k kit.Key) kit.Screen {
	switch {
	case key.Matches(k, rematchKey):
		s.slot.Close()
		return Place(s.host, s.BattleSetup)
	case key.Matches(k, reviewKey):
		return newReview(s.Battle, s, atFirstShot)
	}
	return s
}
