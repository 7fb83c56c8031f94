package screens

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

// choose adds a cell to the volley, or takes it off again, and fires a full one.
func (s *battle) choose(c battleship.Cell) tea.Cmd {
	if err := s.Game.Aim(c); err != nil {
		s.notice = kit.Refusal(err)
		return nil
	}
	if i := slices.Index(s.volley, c); i >= 0 {
		s.volley = slices.Delete(s.volley, i, i+1)
		return nil
	}
	s.volley = append(s.volley, c)
	if len(s.volley) < s.Game.Volley() {
		return nil
	}
	return s.fire(s.volley)
}

func (s *battle) fire(cells []battleship.Cell) tea.Cmd {
	s.volley = nil
	if _, err := s.Game.Fire(cells...); err != nil {
		s.notice = kit.Refusal(err)
		return nil
	}
	s.save()
	return s.proceed()
}

func (s *battle) takeBack() tea.Cmd {
	earlier, possible := s.Game.TakeBack(s.viewer)
	switch {
	case len(s.volley) > 0:
		s.volley = s.volley[:len(s.volley)-1]
	case s.TwoPlayers:
		s.notice = kit.Notice{Text: "A turn against a person cannot be taken back.", Color: kit.Muted}
	case !possible:
		s.notice = kit.Notice{Text: "Nothing to take back.", Color: kit.Muted}
	default:
		s.Game = earlier
		s.playback.finish(earlier.Turns())
		s.notice = kit.Notice{Text: "Turn taken back.", Color: kit.Muted}
		s.markAssisted()
		return s.proceed()
	}
	return nil
}

func (s *battle) markAssisted() {
	s.Assisted = true
	s.save()
}

// proceed shows what has been played, and sets the computer and the coach to work.
func (s *battle) proceed() tea.Cmd {
	if !s.host.Animate {
		s.playback.finish(s.Game.Turns())
	}
	return tea.Batch(s.playback.resume(s.Game.Turns()), s.think(), s.coach().catchUp(s.Game.Intel(s.viewer)))
}

func (s *battle) think() tea.Cmd {
	if !s.thinking() {
		return nil
	}
	// The command gets copies and a source of its own: it runs on another goroutine.
	// The source depends on the position alone, so a continued game plays the same.
	intel, shots := s.Game.Intel(computer), s.Game.Volley()
	rng := host.NewRand(s.Seed, uint64(intel.Shots()))
	return func() tea.Msg { return reply{to: s, cells: s.opponent().Shoot(intel, shots, rng)} }
}
