package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

var (
	stepKeys  = kit.Bind("←→", "shot", "right", "left", "6", "4")
	endKeys   = kit.Bind("home end", "first, last", "1", "7")
	worstKey  = kit.Bind("w", "next worst", "w", "+")
	switchKey = kit.Bind("tab", "other side", "tab", "*")
)

// shotIndex counts the shots of the side under review from 0. It is also the
// message for a click on one.
type shotIndex int

const (
	atFirstShot shotIndex = 0
	// atTheEnd is past the last shot, where both fleets show.
	atTheEnd shotIndex = battleship.CellCount
)

// analysisDone carries what the coach makes of one side's shooting.
type analysisDone struct {
	to   *review
	side battleship.Side
	match.Analysis
}

// review steps through a finished battle.
type review struct {
	view match.View
	back kit.Screen
	side battleship.Side
	shot shotIndex
	// analysis is nil while the coach works.
	analysis *match.Analysis
	coach    coach
}

// Review opens a finished game at its end.
func Review(battle match.View, back kit.Screen) kit.Screen {
	return newReview(battle, back, atTheEnd)
}

func newReview(battle match.View, back kit.Screen, at shotIndex) *review {
	s := &review{view: battle, back: back, shot: at, coach: coach{on: true}}
	if battle.Role == match.OneSide && battle.Intel(battle.Side).Shots() > 0 {
		s.side = battle.Side
	}
	return s
}

func (s *review) Init() tea.Cmd {
	s.analysis = nil
	battle, side := s.view, s.side
	return func() tea.Msg { return analysisDone{s, side, battle.Analyse(side)} }
}

func (s *review) Info() kit.Info {
	return kit.Info{
		Title: Title, Status: headerStatus(&s.view, "review"), Help: assets.ReviewHelp, Busy: s.analysis == nil || s.coach.stale(s.intel()), Client: s.back.Info().Client,
		Keys: []key.Binding{stepKeys, worstKey, s.switchKey(), backKey}, More: []key.Binding{endKeys},
	}
}

func (s *review) switchKey() key.Binding {
	return kit.EnabledIf(s.view.Intel(s.side.Other()).Shots() > 0, switchKey)
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case analysisDone:
		if msg.to == s && msg.side == s.side {
			s.analysis = &msg.Analysis
			s.seek(s.shot)
		}
	case kit.Moved:
		if next, cmd := s.back.Update(msg); next != s.back {
			return next, cmd
		}
		return s, nil
	case oddsComputed:
		s.coach.receive(msg, s.intel())
		return s, nil
	case shotIndex:
		s.seek(msg)
	case kit.Scroll:
		s.seek(s.shot + shotIndex(msg))
	case kit.Key:
		return s.press(msg)
	}
	return s, s.coach.refresh(s.intel())
}

func (s *review) seek(shot shotIndex) {
	s.shot = shotIndex(kit.Clamp(int(shot), len(s.analysis.Verdicts)+1))
}

// verdict returns the one on the shot in view, unless that is the end.
func (s *review) verdict() (match.Verdict, bool) {
	if s.analysis == nil || int(s.shot) == len(s.analysis.Verdicts) {
		return match.Verdict{}, false
	}
	return s.analysis.Verdicts[s.shot], true
}

// intel returns what the shooter knew before the shot in view.
func (s *review) intel() battleship.Intel {
	verdict, _ := s.verdict()
	return s.view.After(verdict.Turn).Intel(s.side)
}

func (s *review) press(k kit.Key) (kit.Screen, tea.Cmd) {
	switch {
	case key.Matches(k, backKey):
		return s.back, nil
	case key.Matches(k, stepKeys):
		s.seek(s.shot + shotIndex(k.Step().X))
	case key.Matches(k, endKeys):
		s.seek(atTheEnd * shotIndex(k.Step().Y))
	case key.Matches(k, worstKey) && len(s.analysis.Worst) > 0:
		worst := s.analysis.Worst
		s.seek(shotIndex(worst[(slices.Index(worst, int(s.shot))+1)%len(worst)]))
	case key.Matches(k, s.switchKey()):
		s.side = s.side.Other()
		return s, s.Init()
	}
	return s, s.coach.refresh(s.intel())
}
