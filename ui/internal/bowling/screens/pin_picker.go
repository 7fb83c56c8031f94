package screens

import (
	"cmp"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

// pinPicker is the screen where the pins for free practice are chosen.
type pinPicker struct {
	lane  *laneScreen
	input ballInput
}

func newPinPicker(from *laneScreen) *pinPicker {
	return &pinPicker{lane: from, input: ballInput{mode: byPins}}
}

func (s *pinPicker) Init() tea.Cmd { return nil }

func (s *pinPicker) Info() kit.Info {
	return kit.Info{
		Title:  LaneTitle,
		Status: "Practice",
		Help:   assets.LaneHelp,
		Feed:   s.lane.client,
		Keys:   []key.Binding{markKeys, kit.WithAction(confirmKey, "bowl at them"), kit.WithAction(kit.Back, "cancel")},
	}
}

// leave returns the pins that are marked, or a full rack if none is.
func (s *pinPicker) leave() bowling.Leave { return cmp.Or(s.input.marked, bowling.FullRack) }

func (s *pinPicker) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case draw.RackPinClick:
		s.togglePin(bowling.Pin(msg))
	case kit.Key:
		digit, isDigit := msg.Digit()
		switch {
		case isDigit:
			s.togglePin(pinForDigit(digit))
		case key.Matches(msg, confirmKey):
			s.lane.startDrill(s.leave())
			return s.lane, nil
		case key.Matches(msg, kit.Back):
			return s.lane, nil
		}
	}
	return s, nil
}

func (s *pinPicker) togglePin(pin bowling.Pin) {
	_ = s.input.togglePin(pin, bowling.Rack{}) // A rack whose pins are not known refuses no pin.
}

func (s *pinPicker) View(f kit.Frame) kit.Block {
	const linesAroundDeck = 6
	room := kit.Size{Width: f.Width, Height: f.Height - linesAroundDeck}
	return kit.Stack(kit.Center,
		kit.Text(kit.Bold.Render("Which pins stand?"), ""),
		newPinDeck(bowling.Rack{}, s.input).view(f.Theme, room),
		kit.Gap(1),
		kit.Text("Enter bowls at "+describeLeave(s.leave())+"."))
}
