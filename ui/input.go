package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

// asInput returns the normalised form of a message that came from the player.
func asInput(msg tea.Msg) (tea.Msg, bool) {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		return msg, msg.Button == tea.MouseLeft
	case tea.MouseWheelMsg:
		if msg.Button == tea.MouseWheelUp {
			return kit.Scroll(-1), true
		}
		return kit.Scroll(1), msg.Button == tea.MouseWheelDown
	case tea.PasteMsg:
		return msg, true
	}
	return kit.Normalise(msg)
}

func (r *root) handleInput(input tea.Msg) tea.Cmd {
	if click, ok := input.(tea.MouseClickMsg); ok {
		input = r.compose().Click(click.X, click.Y)
		if input == nil {
			return nil
		}
	}
	k, isKey := input.(kit.Key)
	typing := r.screen.Info().Typing
	if r.helpOpen || r.tooSmall() {
		typing = kit.NotTyping
	}
	switch {
	case key.Matches(k, kit.Quit) && typing == kit.NotTyping:
		return r.quit()
	case r.tooSmall():
		// Nothing is played blind.
	case r.helpOpen:
		r.helpOpen = !isKey
	case key.Matches(k, helpKey) && (typing != kit.TypingText || k.Press.Text == ""):
		r.helpOpen = true
	default:
		return r.forward(input)
	}
	return nil
}
