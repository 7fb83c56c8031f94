package screens

import (
	"cmp"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	pickKey  = kit.Bind("p", "pick the pins", "p")
	drillKey = kit.Bind("n", "ten leaves", "n")
)

// drillLines stands in for the sheet in practice.
func drillLines(t *kit.Theme, d *match.Drill, best int, width int) kit.Block {
	if d.Free() {
		heading := (t.Fg(kit.Gold) + kit.Bold).Render("Free practice") + " at " + leaveName(d.Standing())
		return kit.Stack(kit.Center, kit.Line(heading, width, kit.Center), kit.Text(t.Fg(kit.Muted).Renderf("Made %d of %d", d.Score(), len(d.Made))))
	}
	var leaves []string
	for i, leave := range d.Leaves {
		switch {
		case i == len(d.Made):
			leaves = append(leaves, t.Selected().Render("▸"+leave.String()))
		case i > len(d.Made):
			leaves = append(leaves, t.Fg(kit.Muted).Render(" "+leave.String()))
		case d.Made[i]:
			leaves = append(leaves, (t.Fg(kit.Good) + kit.Bold).Render("/"+leave.String()))
		default:
			leaves = append(leaves, (t.Fg(kit.Bad) + kit.Struck).Render("×"+leave.String()))
		}
	}
	heading := (t.Fg(kit.Gold) + kit.Bold).Render("Ten leaves") + fmt.Sprintf(" · made %d of %d", d.Score(), len(d.Made))
	if best > 0 {
		heading += fmt.Sprintf(" · personal best %d", best)
	}
	return kit.Stack(kit.Center, kit.Line(heading, width, kit.Center), kit.Text(strings.Join(leaves, "  ")))
}

func leaveName(leave bowling.Leave) string {
	if leave == bowling.FullRack {
		return "a full rack"
	}
	return "the " + leave.String()
}

// pinPicker is the screen where the pins for free practice are chosen.
type pinPicker struct {
	*laneScreen
	pad ballInput
}

func (s *pinPicker) Init() tea.Cmd { return nil }

func (s *pinPicker) Info() kit.Info {
	return kit.Info{
		Title: Title, Status: "Practice", Help: assets.LaneHelp, Client: s.client,
		Keys: []key.Binding{markKeys, kit.WithAction(confirmKey, "bowl at them"), kit.WithAction(kit.Back, "cancel")},
	}
}

func (s *pinPicker) leave() bowling.Leave { return cmp.Or(s.pad.marked, bowling.FullRack) }

func (s *pinPicker) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	pin, clicked := msg.(draw.RackPinClick)
	switch digit, isDigit := k.Digit(); {
	case clicked:
		_ = s.pad.mark(bowling.Pin(pin), bowling.Rack{}) // Any pin may stand.
	case isDigit:
		_ = s.pad.mark(bowling.Pin(cmp.Or(digit, int(bowling.AllPins))), bowling.Rack{})
	case key.Matches(k, confirmKey):
		s.practise(s.leave())
		return s.laneScreen, nil
	case key.Matches(k, kit.Back):
		return s.laneScreen, nil
	}
	return s, nil
}

func (s *pinPicker) View(f kit.Frame) kit.Block {
	pins := newPinDeck(bowling.Rack{}, s.pad).view(f.Theme, kit.Size{Width: f.Width, Height: f.Height - 6})
	return kit.Stack(kit.Center, kit.Text(kit.Bold.Render("Which pins stand?"), ""), pins, kit.Gap(1), kit.Text("Enter bowls at "+leaveName(s.leave())+"."))
}
