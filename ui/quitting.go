package ui

import (
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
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
	const warning = "The latest moves could not be saved, and quitting loses them. " +
		"Stay, and they are saved as soon as the disk takes them."
	screen := r.screen
	r.showsHelp = false
	r.screen = kit.AskFirst(screen, warning, kit.Answer{
		Label:  "Quit anyway",
		Choose: func() (kit.Screen, tea.Cmd) { return screen, r.quit() },
	})
	r.held = heldInput{} // What was typed after Q was no answer to a question that had not been asked.
	return nil
}

func (r *root) quit() tea.Cmd {
	r.quitting = true
	return tea.Quit
}
