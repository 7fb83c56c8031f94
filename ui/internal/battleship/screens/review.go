package screens

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

const worstShown = 3

var (
	stepKeys  = kit.Bind("←→", "shot", "right", "left", "6", "4")
	endKeys   = kit.Bind("home end", "first, last", "1", "7")
	worstKey  = kit.Bind("w", "next worst", "w")
	switchKey = kit.Bind("tab", "other side", "tab")
)

// shotIndex counts the shots of the side under review from 0. It is also the
// message for a click on one.
type shotIndex int

const (
	atFirstShot shotIndex = 0
	atLastShot  shotIndex = battleship.CellCount
)

// analysis is what the coach makes of one side's shooting.
type analysis struct {
	to       *review
	verdicts []ai.Verdict
	worst    []int
	// admiralShots is how many shots Admiral needs for the same fleet.
	admiralShots int
}

// review steps through a finished battle.
type review struct {
	battle   store.Battle
	back     kit.Screen
	side     battleship.Side
	shot     shotIndex
	analysis *analysis
}

func newReview(battle store.Battle, back kit.Screen, at shotIndex) *review {
	return &review{battle: battle, back: back, shot: at}
}

func (s *review) Init() tea.Cmd {
	s.analysis = nil
	game, side, rng := s.battle.Game, s.side, host.NewRand(s.battle.Seed, 0)
	return func() tea.Msg {
		verdicts := ai.Review(game, side)
		admiral := ai.Computer{Level: ai.Admiral}.Solo(game.Fleet(side.Other()), game.Rules(), rng)
		return analysis{to: s, verdicts: verdicts, worst: ai.Worst(verdicts, worstShown), admiralShots: len(admiral)}
	}
}

func (s *review) Info() kit.Info {
	return kit.Info{
		Title: gameTitle, Status: status(s.battle, "review"), Help: assets.ReviewHelp, Busy: s.analysis == nil,
		Keys: []key.Binding{stepKeys, worstKey, switchKey, kit.Back}, More: []key.Binding{endKeys},
	}
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case analysis:
		if msg.to == s {
			s.analysis = &msg
			s.seek(s.shot)
		}
	case shotIndex:
		s.seek(msg)
	case kit.Scroll:
		s.seek(s.shot + shotIndex(msg))
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *review) seek(shot shotIndex) {
	s.shot = shotIndex(kit.Clamp(int(shot), len(s.analysis.verdicts)))
}

func (s *review) press(k kit.Key) (kit.Screen, tea.Cmd) {
	switch worst := s.analysis.worst; {
	case key.Matches(k, exitKey):
		return s.back, nil
	case key.Matches(k, stepKeys):
		s.seek(s.shot + shotIndex(k.Step().X))
	case key.Matches(k, endKeys):
		s.seek(atLastShot * shotIndex(k.Step().Y))
	case key.Matches(k, worstKey) && len(worst) > 0:
		s.seek(shotIndex(worst[(slices.Index(worst, int(s.shot))+1)%len(worst)]))
	case key.Matches(k, switchKey) && s.battle.Game.Intel(s.side.Other()).Shots() > 0:
		s.side = s.side.Other()
		return s, s.Init()
	}
	return s, nil
}

func (s *review) tellShot(t *kit.Theme, v ai.Verdict) kit.Block {
	better := t.Fg(kit.Good).Render("No cell was better.")
	if kit.Percent(v.BestChance) != kit.Percent(v.Chance) {
		better = fmt.Sprintf("Best then: %s, %s.", (t.Fg(kit.Gold) + kit.Bold).Render("["+v.Best.String()+"]"), kit.Percent(v.BestChance))
	}
	return kit.Text(fmt.Sprintf("%s, shot %d of %d: %s %s. Hit chance %s. %s",
		namesOf(s.battle)[s.side].name, s.shot+1, len(s.analysis.verdicts), kit.Bold.Render("("+v.Shot.Cell.String()+")"),
		outcomeInk(t, v.Shot).Render(v.Shot.Outcome.String()), kit.Percent(v.Chance), better))
}
