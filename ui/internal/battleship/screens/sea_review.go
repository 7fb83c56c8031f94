package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/battleship/solitaire"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// seaReview is the screen that shows, for each miss in a finished sea, the step that would have avoided it.
type seaReview struct {
	view match.View
	back kit.Screen
	// misses holds the index of each turn that missed, and shown is an index into it.
	misses []int
	shown  int
	// step explains the miss that is shown, and before is all that it starts from.
	step   solitaire.Step
	before solitaire.Known
}

func newSeaReview(view match.View, back kit.Screen) *seaReview {
	s := &seaReview{view: view, back: back}
	for i, turn := range view.Turns {
		if turn.Shots[0].Outcome == battleship.Miss {
			s.misses = append(s.misses, i)
		}
	}
	s.show(0)
	return s
}

func (s *seaReview) show(miss int) {
	if s.misses == nil {
		return
	}
	s.shown = kit.Clamp(miss, len(s.misses))
	shots, cell := s.missed()
	s.step, s.before, _ = s.view.Puzzle.Explain(s.view.Known(shots), cell)
}

// missed returns the shots before the miss that is shown, and its cell.
func (s *seaReview) missed() (match.Shots, battleship.Cell) {
	turn := s.misses[s.shown]
	return s.view.After(turn), s.view.Turns[turn].Shots[0].Cell
}

func (s *seaReview) Init() tea.Cmd { return nil }

func (s *seaReview) Info() kit.Info {
	return kit.Info{
		Title:  OpponentName(s.view.Setup),
		Status: "review",
		Help:   assets.DailyHelp,
		Feed:   s.back.Info().Feed,
		Keys:   []key.Binding{kit.EnabledIf(len(s.misses) > 1, kit.WithAction(stepKeys, "miss")), backKey},
	}
}

func (s *seaReview) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch k, _ := msg.(kit.Key); {
	case key.Matches(k, backKey):
		return s.back, nil
	case key.Matches(k, stepKeys):
		s.show(s.shown + k.Step().X)
	}
	return s, nil
}

func (s *seaReview) View(f kit.Frame) kit.Block {
	v := &s.view
	b := newBoard(v.Shots, v.Side.Other(), v.Fleets[v.Side.Other()])
	heading, legend := "No misses", ""
	if s.misses != nil {
		shots, cell := s.missed()
		known := v.Known(shots)
		b = newSeaBoard(v, shots)
		b.Latest = battleship.CellSet{}
		b.Cursor = &cell
		b.Lit = s.step.Lit
		b.Marked = s.before.Ships.Minus(known.Ships)
		b.Pencilled = s.before.Water.Minus(known.Water)
		heading = fmt.Sprintf("Miss %d of %d, at %s", s.shown+1, len(s.misses), cell)
		if s.before != known {
			legend = "Other steps come first. They find the water at ~~ and the ships at +."
		}
	}
	return composeSea(f, b, v.Puzzle, onBoard, func(size kit.Size) kit.Block {
		return kit.Stack(kit.Center,
			seaHeading(f.Theme, v),
			kit.Gap(2),
			kit.Text(kit.Bold.Render(heading)),
			kit.Gap(1),
			f.Wrapped(kit.Notice{Text: s.step.Reason, Color: kit.Good}, size.Width-3, seaNoticeLines),
			f.Wrapped(kit.Notice{Text: legend, Color: kit.Muted}, size.Width-3, seaNoticeLines))
	})
}
