package screens

import (
	"context"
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

// shotIndex numbers the shots of the side under review, from 0. It is also the message for a click
// on a shot in the list of the worst.
type shotIndex int

const (
	atFirstShot shotIndex = 0
	// atTheEnd is past the last shot of any game. There the review shows both fleets.
	atTheEnd shotIndex = battleship.CellCount
)

// review is the screen that steps through one side's shots in a finished battle, and compares each
// with the best shot that was open.
type review struct {
	Screens
	view match.View
	back kit.Screen
	// side is the shooter under review, and shot is the shot on the screen.
	side battleship.Side
	shot shotIndex
	// analysis is nil while it is being computed. Info reports Busy until then, which holds input back.
	analysis *match.Analysis
	loader   kit.Loader
}

// Review opens the review of a finished game, at its end. Leaving it returns to back.
func (s Screens) Review(view match.View, back kit.Screen) kit.Screen {
	if view.Puzzle != nil {
		return newSeaReview(view, back)
	}
	return s.newReview(view, back, atTheEnd)
}

func (s Screens) newReview(view match.View, back kit.Screen, at shotIndex) *review {
	r := &review{Screens: s, view: view, back: back, shot: at}
	if view.Role == match.OneSide && view.Intel(view.Side).Shots() > 0 {
		r.side = view.Side
	}
	return r
}

func (s *review) Init() tea.Cmd {
	s.analysis = nil
	side := s.side
	return s.loader.Load(s.Env.Context(), func(ctx context.Context) kit.Reply {
		analysis, _ := s.view.Analyse(ctx, side) // It fails only if it is called off, and then the reply is dropped.
		return func() {
			s.analysis = &analysis
			s.seek(s.shot)
		}
	})
}

func (s *review) Info() kit.Info {
	return kit.Info{
		Title:  Title,
		Status: headerStatus(&s.view, "review"),
		Help:   assets.ReviewHelp,
		Busy:   s.analysis == nil,
		Feed:   s.back.Info().Feed,
		Keys:   []key.Binding{stepKeys, worstKey, s.switchKey(), backKey},
		More:   []key.Binding{endKeys},
	}
}

// switchKey returns the key for reviewing the other side, which works only if that side has fired.
func (s *review) switchKey() key.Binding {
	return kit.EnabledIf(s.view.Intel(s.side.Other()).Shots() > 0, switchKey)
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case shotIndex:
		s.seek(msg)
	case kit.Scroll:
		s.seek(s.shot + shotIndex(msg))
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

// seek goes to a shot. It stops at the first shot, and at the end, which is one past the last.
func (s *review) seek(shot shotIndex) {
	s.shot = shotIndex(kit.Clamp(int(shot), len(s.analysis.Verdicts)+1))
}

// verdict returns the verdict on the shot on the screen, or nil at the end.
func (s *review) verdict() *match.Verdict {
	if int(s.shot) == len(s.analysis.Verdicts) {
		return nil
	}
	return &s.analysis.Verdicts[s.shot]
}

func (s *review) press(k kit.Key) (kit.Screen, tea.Cmd) {
	switch {
	case key.Matches(k, backKey):
		s.loader.Cancel()
		return s.back, nil
	case key.Matches(k, stepKeys):
		s.seek(s.shot + shotIndex(k.Step().X))
	case key.Matches(k, endKeys) && k.Step().Y > 0: // End is the numpad's 1, which points down.
		s.seek(atTheEnd)
	case key.Matches(k, endKeys):
		s.seek(atFirstShot)
	case key.Matches(k, worstKey) && len(s.analysis.Worst) > 0:
		worst := s.analysis.Worst
		current := slices.Index(worst, int(s.shot)) // From any other shot this is -1, so the very worst is next.
		s.seek(shotIndex(worst[(current+1)%len(worst)]))
	case key.Matches(k, s.switchKey()):
		s.side = s.side.Other()
		return s, s.Init()
	}
	return s, nil
}
