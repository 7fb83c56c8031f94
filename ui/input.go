package ui

import (
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

// mostPasted bounds what a held paste keeps. It is more bytes than any field takes.
const mostPasted = 8 << 10

var (
	helpKey      = kit.Bind("?", "help", "?", "f1")
	interruptKey = kit.Bind("ctrl+c", "quit from anywhere", "ctrl+c")
	repaintKey   = kit.Bind("ctrl+l", "repaint", "ctrl+l")
	suspendKey   = kit.Bind("ctrl+z", "suspend", "ctrl+z")
)

// asInput returns the normalised form of a message that came from the player.
func asInput(msg tea.Msg) (tea.Msg, bool) {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		return msg, msg.Button == tea.MouseLeft || msg.Button == tea.MouseRight
	case tea.MouseMotionMsg:
		return msg, msg.Button == tea.MouseLeft
	case tea.MouseReleaseMsg:
		return msg, msg.Button != tea.MouseRight // Older terminals do not say which was let go.
	case tea.MouseWheelMsg:
		if msg.Button == tea.MouseWheelUp {
			return kit.Scroll(-1), true
		}
		return kit.Scroll(1), msg.Button == tea.MouseWheelDown
	case tea.PasteMsg:
		return tea.PasteMsg{Content: strings.Clone(msg.Content[:min(len(msg.Content), mostPasted)])}, true
	}
	return kit.Normalise(msg)
}

// receive holds input for playHeld, except for the keys that work whatever happens.
func (r *root) receive(input tea.Msg) tea.Cmd {
	switch k, _ := input.(kit.Key); {
	case key.Matches(k, interruptKey):
		return r.quit()
	case key.Matches(k, repaintKey):
		return tea.ClearScreen
	case key.Matches(k, suspendKey) && r.canSuspend:
		return tea.Suspend
	case key.Matches(k, suspendKey):
		return nil
	}
	r.held.add(input, isWayOut(input, r.typing()))
	return nil
}

// playHeld plays as much input as the screen is ready for.
func (r *root) playHeld() tea.Cmd {
	var cmds []tea.Cmd
	for !r.quitting && len(r.held.inputs) > 0 {
		busy, typing := r.screen.Info().Busy && r.overlay == noOverlay && !r.inCompany(), r.typing()
		input, timer := r.held.next(busy, func(input tea.Msg) bool { return isWayOut(input, typing) })
		if input == nil {
			return tea.Batch(append(cmds, timer)...)
		}
		cmds = append(cmds, r.handleInput(input))
	}
	return tea.Batch(cmds...)
}

func (r *root) typing() kit.Typing {
	if r.overlay != noOverlay || r.tooSmall() {
		return kit.NotTyping
	}
	if r.inCompany() {
		return r.company.typing()
	}
	return r.screen.Info().Typing
}

// inCompany reports whether the input is for the people at the table, and not the game.
func (r *root) inCompany() bool { return r.company != nil && r.company.doing != playing }

func quits(k kit.Key, typing kit.Typing) bool {
	return key.Matches(k, kit.Quit) && typing == kit.NotTyping
}

func opensHelp(k kit.Key, typing kit.Typing) bool {
	return key.Matches(k, helpKey) && (typing != kit.TypingText || k.Press.Text == "")
}

func isWayOut(input tea.Msg, typing kit.Typing) bool {
	k, isKey := input.(kit.Key)
	return isKey && (quits(k, typing) || opensHelp(k, typing) || key.Matches(k, kit.Back))
}

func (r *root) handleInput(input tea.Msg) tea.Cmd {
	if mouse, ok := input.(tea.MouseMsg); ok {
		input = r.pointAt(mouse)
	}
	if input != nil {
		r.arcade.passedOver, r.strayKey = nil, ""
	}
	if r.company != nil {
		r.company.lastInput = time.Now()
	}
	k, isKey := input.(kit.Key)
	switch typing := r.typing(); {
	case input == nil:
	case r.overlay == quitQuestion && key.Matches(k, kit.Confirm):
		return r.quit()
	case quits(k, typing):
		return r.quitIfSaved()
	case r.tooSmall():
		// Nothing is played blind.
	case r.overlay != noOverlay:
		if isKey {
			r.overlay = noOverlay
		}
	case opensHelp(k, typing):
		r.overlay = helpOverlay
	case r.inCompany():
		return r.giveCompany(input)
	default:
		if info := r.screen.Info(); isKey && typing == kit.NotTyping && !kit.IsBound(k, slices.Concat(info.Keys, info.More)...) {
			if r.company != nil && r.company.open(k) {
				return nil
			}
			r.strayKey = k.Press.Text
		}
		return r.forward(input)
	}
	return nil
}

func (r *root) giveCompany(input tea.Msg) tea.Cmd {
	before := r.company.seat.Friends()
	cmd, left := r.company.update(input)
	switch {
	case left:
		return r.goTo(nil)
	case r.company.seat.Friends() != before: // An errand may have changed the game.
		return tea.Batch(cmd, r.forward(kit.Moved{}))
	default:
		return cmd
	}
}

// pointAt returns what the mouse means where it is.
func (r *root) pointAt(msg tea.MouseMsg) tea.Msg {
	mouse := msg.Mouse()
	_, pressed := msg.(tea.MouseClickMsg)
	_, released := msg.(tea.MouseReleaseMsg)
	if (!pressed || mouse.Button == tea.MouseRight) && (!r.screen.Info().Gestures || r.inCompany()) {
		return nil
	}
	switch target := r.compose().Click(mouse.X, mouse.Y); {
	case pressed && mouse.Button == tea.MouseRight:
		return kit.RightClick{On: target}
	case pressed:
		return target
	case released:
		return kit.Drop{On: target}
	default:
		return kit.Drag{Over: target}
	}
}
