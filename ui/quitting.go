package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

var (
	quitAnywayKey = kit.WithAction(kit.Confirm, "quit anyway")
	stayKey       = kit.WithAction(kit.Cancel, "stay")
	quitKeys      = []key.Binding{quitAnywayKey, stayKey}
)

// lastSaveTried is the outcome of the last try at saving before a quit.
type lastSaveTried struct{ err error }

// quitIfSaved quits once everything is on disk, and asks first if something cannot be.
func (r *root) quitIfSaved() tea.Cmd {
	r.quitting = true
	return func() tea.Msg { return lastSaveTried{err: r.arcade.store.Flush()} }
}

func (r *root) handleLastSave(msg lastSaveTried) tea.Cmd {
	if msg.err == nil {
		return r.quit()
	}
	r.quitting = false
	r.overlay = quitOverlay
	r.held = heldInput{} // What was typed after Q was no answer to a question that had not been asked.
	return nil
}

func (r *root) quit() tea.Cmd {
	r.quitting = true
	return tea.Quit
}

func quitPage(t *kit.Theme) kit.Block {
	warning := kit.Text(
		kit.Bold.Render("The latest moves could not be saved, and quitting loses them."),
		"",
		"Stay, and they are saved as soon as the disk takes them.",
		"")
	buttons := kit.Row(kit.Start, 2, t.KeyButton(quitAnywayKey), t.KeyButton(stayKey))
	return t.Panel(kit.Bad, "Not saved", kit.Stack(kit.Start, warning, buttons).Pad(3, 1))
}
