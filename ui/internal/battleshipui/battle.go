package battleshipui

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/battleship/ai"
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
	host     *host.Host
	level    ai.Level
	seed     uint64
	game     *battleship.Game
	aim      aim
	playback playback
	notice   kit.Notice
}

func newBattle(h *host.Host, level ai.Level, game *battleship.Game) *battle {
	s := &battle{host: h, level: level, seed: h.Rand.Uint64(), game: game}
	s.playback.deploying = battleship.ShipCount
	return s
}

func (s *battle) Init() tea.Cmd { return s.proceed() }

func (s *battle) over() bool {
	_, over := s.game.Winner()
	return over
}

func (s *battle) computerToMove() bool { return s.game.ToMove() == computer && !s.over() }

func (s *battle) Info() kit.Info {
	info := kit.Info{
		Title:  gameTitle,
		Status: fmt.Sprintf("%s · turn %d", kit.Capital(s.level.String()), s.game.Intel(player).Shots()+1),
		Keys:   []key.Binding{aimKeys, fireKey, columnKeys, exitKey},
		More:   []key.Binding{kit.Corners, kit.Bind("click", "fire at a cell", "")},
		Help:   assets.BattleshipHelp,
		// Keys wait for the computer's shot, so none is lost and none fires twice.
		Busy: s.computerToMove(),
	}
	if s.over() {
		info.Status = kit.Capital(s.level.String()) + " · game over"
		info.Keys, info.More = []key.Binding{rematchKey, exitKey, kit.Quit}, nil
	}
	return info
}

func (s *battle) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		return s, s.playback.tick(msg, s.game.Turns())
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
	s.playback.finish(s.game.Turns())
	s.notice = kit.Notice{}
	switch {
	case key.Matches(k, exitKey):
		return nil, nil
	case s.over() && key.Matches(k, rematchKey):
		return Place(s.host, s.level), nil
	case s.over() || s.aim.press(k):
	case key.Matches(k, fireKey):
		return s, s.fire(s.aim.cell)
	}
	return s, nil
}

func (s *battle) fire(c battleship.Cell) tea.Cmd {
	if _, err := s.game.Fire(c); err != nil {
		s.notice = kit.Refusal(err)
		return nil
	}
	return s.proceed()
}

// proceed shows what has been played and, on its turn, sets the computer thinking.
func (s *battle) proceed() tea.Cmd {
	if !s.host.Animate {
		s.playback.finish(s.game.Turns())
	}
	return tea.Batch(s.playback.resume(s.game.Turns()), s.think())
}

func (s *battle) think() tea.Cmd {
	if !s.computerToMove() {
		return nil
	}
	// The command gets copies and a source of its own: it runs on another goroutine.
	level, intel := s.level, s.game.Intel(computer)
	rng := host.NewRand(s.seed, uint64(intel.Shots()))
	return func() tea.Msg { return reply{to: s, cell: level.Shoot(intel, rng)} }
}
