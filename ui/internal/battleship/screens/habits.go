package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const maxHabitsShown = 4

// HabitsKey leads to [Front.Habits].
var HabitsKey = kit.Bind("m", "your habits", "m")

var forgetKey = kit.Bind("f", "forget", "f")

// habits is the screen where Admiral shows what it has learnt.
type habits struct {
	lobby *match.Lobby
	// Dossier is nil until it has been read.
	*match.Profile
	variant    battleship.Variant
	confirming bool
	back       kit.Screen
}

// profileLoaded carries what Admiral knows.
type profileLoaded match.Profile

// Habits opens it for a variant.
func (f Screens) Habits(variant battleship.Variant, back kit.Screen) kit.Screen {
	return &habits{lobby: f.Lobby, variant: variant, back: back}
}

func (s *habits) Init() tea.Cmd {
	lobby, variant := s.lobby, s.variant
	return func() tea.Msg { return profileLoaded(lobby.Profile(variant)) }
}

func (s *habits) Info() kit.Info {
	keys := []key.Binding{kit.EnabledIf(s.Profile != nil && s.Fleets > 0, forgetKey), backKey}
	if s.confirming {
		keys = []key.Binding{kit.Confirm, kit.Cancel}
	}
	return kit.Info{
		Title: Title, Status: "your habits", Help: assets.HabitsHelp, Keys: keys, Busy: s.Profile == nil, Client: s.back.Info().Client,
	}
}

func (s *habits) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case profileLoaded:
		s.Profile = (*match.Profile)(&msg)
	case kit.Key:
		asked := s.confirming
		s.confirming = !asked && key.Matches(msg, forgetKey) && s.Fleets > 0
		switch {
		case asked && key.Matches(msg, kit.Confirm):
			s.lobby.Forget()
			s.Profile = &match.Profile{}
		case !asked && key.Matches(msg, backKey):
			return s.back, nil
		}
	}
	return s, nil
}

func (s *habits) View(f kit.Frame) kit.Block {
	if s.Profile == nil {
		return kit.Block{}
	}
	l, haunts := newLayout(f, s.variant), &board{Board: draw.Board{Variant: s.variant}}
	l.limitSidebar(minSidebarWidth)
	if all := s.variant.Board(); s.Fleets > 0 {
		haunts.Odds = &draw.Odds{Chances: (*[battleship.CellCount]float64)(&s.Frequency), Open: all, Best: s.Frequency.Best(all), NoBestSign: true}
	}
	var question kit.Notice
	if s.confirming {
		question = kit.Notice{Text: "Make Admiral forget all your fleets so far? Press Y if so.", Color: kit.Gold}
	}
	side := kit.Stack(kit.Start, l.heading("", "Where you hide"), s.findings(f.Theme, l.sidebar.Width-2).Place(kit.Size{Width: l.sidebar.Width, Height: l.sidebar.Height - 3}, kit.Center, kit.Center))
	return l.compose(f, side, "Where you hide", haunts, kit.Line(f.Notice(question), l.messages.Width, kit.Center))
}

func (s *habits) findings(t *kit.Theme, width int) kit.Block {
	paragraph := func(color kit.Color, text string) kit.Block {
		return kit.Stack(kit.Center, t.Paragraph(kit.Notice{Text: text, Color: color}, width), kit.Gap(1))
	}
	variant := RulesName(match.Setup{Options: match.Options{Variant: s.variant}})
	studied := fmt.Sprintf("%d %s fleets", s.Fleets, variant)
	switch s.Fleets {
	case 0:
		return paragraph(kit.None, "Admiral knows none of your "+variant+" fleets.")
	case 1:
		studied = variant + " fleet"
	}
	parts := []kit.Block{paragraph(kit.None, "Admiral has studied\nyour last "+studied+".")}
	for _, habit := range s.Habits[:min(len(s.Habits), maxHabitsShown)] {
		parts = append(parts, paragraph(kit.Gold, fmt.Sprintf("You %s.", habit)))
	}
	if len(s.Habits) == 0 {
		parts = append(parts, paragraph(kit.Good, "It has found no habit."))
	}
	return kit.Stack(kit.Center, append(parts, t.KeyButton(forgetKey))...)
}
