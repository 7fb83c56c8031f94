package kit

import (
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/lists"
)

// settleTime is how long the keyboard must be quiet before Enter presses a button of some results.
// It is longer than the gap between the taps of someone who is still playing.
const settleTime = 1200 * time.Millisecond

// ButtonKeys move among [Buttons].
var ButtonKeys = Bind("←→", "move", Arrows.Keys()...)

// Buttons is the row of buttons under a game's results, each of which stands for a binding. The arrows
// and Enter also play the game, so they are ignored until the player has stopped to look.
type Buttons struct {
	focus   int
	settled bool
	ticker  Ticker
}

// Wait starts the wait for a quiet keyboard again, unless it is over.
func (b *Buttons) Wait() tea.Cmd {
	if b.settled {
		return nil
	}
	return b.ticker.After(settleTime)
}

// Tick ends the wait, if the tick is its own.
func (b *Buttons) Tick(tick Tick) { b.settled = b.settled || b.ticker.Owns(tick) }

// Press moves the focus, and returns the key for the screen to act on: a button's own if k presses
// that button, and otherwise k itself.
func (b *Buttons) Press(k Key, buttons []key.Binding) (Key, tea.Cmd) {
	buttons = lists.Filter(buttons, key.Binding.Enabled)
	switch {
	case !key.Matches(k, ButtonKeys, Choose):
	case !b.settled:
		k = Key{}
	case key.Matches(k, Choose):
		k = KeyOf(buttons[Clamp(b.focus, len(buttons))])
	default:
		b.focus = Wrap(b.focus+k.Step().X+k.Step().Y, len(buttons))
		k = Key{}
	}
	return k, b.Wait()
}

// View draws the buttons in as few rows as a width allows.
func (b *Buttons) View(t *Theme, buttons []key.Binding, width int) Block {
	rows := []Block{{}}
	buttons = lists.Filter(buttons, key.Binding.Enabled)
	for i, binding := range buttons {
		button := t.KeyButton(binding)
		if b.settled && i == Clamp(b.focus, len(buttons)) {
			button = Text(t.Selected().Render(ansi.Strip(button.String()))).OnClick(KeyOf(binding))
		}
		last := &rows[len(rows)-1]
		if longer := Row(Start, 1, *last, button); longer.width <= width {
			*last = longer
		} else {
			rows = append(rows, button)
		}
	}
	return Stack(Center, rows...)
}
