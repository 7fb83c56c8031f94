package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

var quitAnywayKeys = []key.Binding{kit.WithAction(kit.Confirm, "quit anyway"), kit.WithAction(kit.Cancel, "stay")}

// lastSaved is the outcome of the last try at saving before a quit.
type lastSaved struct{ err error }

// quitIfSaved quits once everything is on disk, and asks if something cannot be.
func (r *root) quitIfSaved() tea.Cmd {
	r.quitting = true
	saved := r.arcade.store
	return func() tea.Msg { return lastSaved{saved.Flush()} }
}

func (r *root) hearLastSaved(msg lastSaved) tea.Cmd {
	if msg.err == nil {
		return r.quit()
	}
	// Whatever was typed after Q was no answer to a question not yet asked.
	r.quitting, r.overlay, r.held = false, quitQuestion, heldInput{}
	return nil
}

func (r *root) quit() tea.Cmd {
	r.quitting = true
	return tea.Quit
}

func quitQuestionPage(t *kit.Theme) kit.Block {
	return t.Panel(kit.Bad, "Not saved", kit.Stack(kit.Start,
		kit.Text(
			kit.Bold.Render("The latest moves could not be saved, and quitting loses them."), "",
			"Stay, and they are saved as soon as the disk takes them.", ""),
		kit.Row(kit.Start, 2, t.KeyButton(quitAnywayKeys[0]), t.KeyButton(quitAnywayKeys[1]))).Pad(3, 1))
}
