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

// HabitsKey is the key that opens the screen of [Screens.Habits].
var HabitsKey = kit.Bind("m", "your habits", "m")

var forgetKey = kit.Bind("f", "forget", "f")

// habits is the screen that shows what the Admiral level has learnt about where the player hides ships.
type habits struct {
	lobby *match.Lobby
	// profile is nil until it has been read from the disk.
	profile *match.Profile
	variant battleship.Variant
	back    kit.Screen
}

// Habits opens the screen of the player's habits in a variant. Leaving it returns to back.
func (s Screens) Habits(variant battleship.Variant, back kit.Screen) kit.Screen {
	return &habits{lobby: s.Lobby, variant: variant, back: back}
}

func (s *habits) Init() tea.Cmd {
	return func() tea.Msg {
		profile := s.lobby.Profile(s.variant)
		return kit.Reply(func() { s.profile = &profile })
	}
}

func (s *habits) Info() kit.Info {
	keys := []key.Binding{kit.EnabledIf(s.profile != nil && s.profile.Fleets > 0, forgetKey), backKey}
	return kit.Info{
		Title:  Title,
		Status: "your habits",
		Help:   assets.HabitsHelp,
		Keys:   keys,
		Busy:   s.profile == nil,
		Feed:   s.back.Info().Feed,
	}
}

func (s *habits) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, isKey := msg.(kit.Key)
	switch {
	case !isKey:
		return s, nil
	case key.Matches(k, forgetKey) && s.profile.Fleets > 0:
		return kit.AskFirst(s, "Make Admiral forget all your fleets so far?", kit.LeadsTo("Forget", func() kit.Screen {
			s.lobby.ForgetHabits()
			return s
		})), nil
	case key.Matches(k, backKey):
		return s.back, nil
	}
	return s, nil
}

func (s *habits) View(f kit.Frame) kit.Block {
	if s.profile == nil {
		return kit.Block{}
	}
	l := newLayout(f, s.variant, oneBoardDesigns)
	frequencies := &board{Board: draw.Board{Variant: s.variant}, title: "Where you hide"}
	if s.profile.Fleets > 0 {
		frequencies.Odds = heatMap(&s.profile.Frequency, s.variant.Board())
		frequencies.Odds.NoBestSign = true
	}
	findings := s.findings(f.Theme, l.sidebar.Width-2).Place(l.sidebar, kit.Center, kit.Center)
	return l.composeWithSidebar(findings, frequencies, nil)
}

// findings says how many fleets Admiral has studied, and lists the habits that it found.
func (s *habits) findings(t *kit.Theme, width int) kit.Block {
	paragraph := func(color kit.Color, sentence string) kit.Block {
		return kit.Stack(kit.Center, t.Paragraph(kit.Notice{Text: sentence, Color: color}, width), kit.Gap(1))
	}
	variant := RulesName(match.Setup{Options: match.Options{Variant: s.variant}})
	if s.profile.Fleets == 0 {
		return paragraph(kit.None, "Admiral knows none of your "+variant+" fleets.")
	}
	fleets := fmt.Sprintf("%d %s fleets", s.profile.Fleets, variant)
	if s.profile.Fleets == 1 {
		fleets = variant + " fleet"
	}
	parts := []kit.Block{paragraph(kit.None, "Admiral has studied\nyour last "+fleets+".")}
	found := s.profile.Habits
	for _, habit := range found[:min(len(found), maxHabitsShown)] {
		parts = append(parts, paragraph(kit.Gold, fmt.Sprintf("You %s.", habit)))
	}
	if len(found) == 0 {
		parts = append(parts, paragraph(kit.Good, "It has found no habit."))
	}
	parts = append(parts, t.KeyButton(forgetKey))
	return kit.Stack(kit.Center, parts...)
}
