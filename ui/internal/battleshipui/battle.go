package battleshipui

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

const (
	player   = battleship.First
	computer = battleship.Second
)

var (
	fireKey    = kit.Bind("enter 5", "fire", "enter", "5", "space")
	rematchKey = kit.Bind("r", "rematch", "r")
)

// reply is the computer's choice of where to fire.
type reply struct {
	to   *battle
	cell battleship.Cell
}

// battle is the screen where the shooting happens, and where it ends.
type battle struct {
	*match
	aim      aim
	playback playback
	notice   kit.Notice
}

func newBattle(m *match) *battle {
	s := &battle{match: m}
	s.playback.finish(m.Game.Turns())
	for _, shot := range latestTurn(m.Game, player).Shots {
		s.aim.cell = shot.Cell
	}
	return s
}

func (s *battle) Init() tea.Cmd { return s.proceed() }

func (s *battle) over() bool {
	_, over := s.Game.Winner()
	return over
}

func (s *battle) computerToMove() bool { return s.Game.ToMove() == computer && !s.over() }

func (s *battle) Info() kit.Info {
	info := kit.Info{
		Title:  gameTitle,
		Status: fmt.Sprintf("%s · turn %d", kit.Capital(s.Level.String()), s.Game.Intel(player).Shots()+1),
		Keys:   []key.Binding{aimKeys, fireKey, columnKeys, exitKey},
		More:   []key.Binding{kit.Corners, kit.Bind("click", "fire at a cell", "")},
		Help:   assets.BattleshipHelp,
		// Keys wait for the computer's shot, so none is lost and none fires twice.
		Busy: s.computerToMove(),
	}
	if s.over() {
		info.Status = kit.Capital(s.Level.String()) + " · game over"
		info.Keys, info.More = []key.Binding{rematchKey, exitKey, kit.Quit}, nil
	}
	return info
}

func (s *battle) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		return s, s.playback.tick(msg, s.Game.Turns())
	case reply:
		if msg.to == s {
			return s, s.fire(msg.cell)
		}
	case cellClick:
		s.aim = aim{cell: battleship.Cell(msg)}
		return s.press(kit.KeyOf(fireKey))
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *battle) press(k kit.Key) (kit.Screen, tea.Cmd) {
	s.playback.finish(s.Game.Turns())
	s.notice = kit.Notice{}
	switch {
	case key.Matches(k, exitKey):
		s.slot.Close()
		return nil, nil
	case s.over() && key.Matches(k, rematchKey):
		s.slot.Close()
		return Place(s.host, s.Level), nil
	case s.over() || s.aim.press(k):
	case key.Matches(k, fireKey):
		return s, s.fire(s.aim.cell)
	}
	return s, nil
}

func (s *battle) fire(c battleship.Cell) tea.Cmd {
	if _, err := s.Game.Fire(c); err != nil {
		s.notice = kit.Refusal(err)
		return nil
	}
	s.save()
	return s.proceed()
}

// proceed shows what has been played and, on its turn, sets the computer thinking.
func (s *battle) proceed() tea.Cmd {
	if !s.host.Animate {
		s.playback.finish(s.Game.Turns())
	}
	return tea.Batch(s.playback.resume(s.Game.Turns()), s.think())
}

func (s *battle) think() tea.Cmd {
	if !s.computerToMove() {
		return nil
	}
	// The command gets copies and a source of its own: it runs on another goroutine.
	level, intel := s.Level, s.Game.Intel(computer)
	rng := host.NewRand(s.Seed, uint64(intel.Shots()))
	return func() tea.Msg { return reply{to: s, cell: level.Shoot(intel, rng)} }
}
