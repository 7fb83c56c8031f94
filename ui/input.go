package ui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

// maxPasteBytes bounds what is kept of a paste. It is more than any field takes.
const maxPasteBytes = 8 << 10

var (
	helpKey      = kit.Bind("?", "help", "?", "f1")
	interruptKey = kit.Bind("ctrl+c", "quit from anywhere", "ctrl+c")
	repaintKey   = kit.Bind("ctrl+l", "repaint", "ctrl+l")
	suspendKey   = kit.Bind("ctrl+z", "suspend", "ctrl+z")
)

// asInput returns the normalised form of a message, and whether it is input from the player.
func asInput(msg tea.Msg) (tea.Msg, bool) {
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		return msg, msg.Button == tea.MouseLeft || msg.Button == tea.MouseRight
	case tea.MouseMotionMsg:
		return msg, msg.Button == tea.MouseLeft
	case tea.MouseReleaseMsg:
		return msg, msg.Button != tea.MouseRight // Older terminals do not say which button was let go.
	case tea.MouseWheelMsg:
		if msg.Button == tea.MouseWheelUp {
			return kit.Scroll(-1), true
		}
		return kit.Scroll(1), msg.Button == tea.MouseWheelDown
	case tea.PasteMsg:
		// The clone lets go of the rest of a long paste.
		return tea.PasteMsg{Content: strings.Clone(msg.Content[:min(len(msg.Content), maxPasteBytes)])}, true
	}
	return kit.Normalise(msg)
}

// receive holds input for playHeld, except for the keys that work whatever is happening.
func (r *root) receive(input tea.Msg) tea.Cmd {
	k, _ := input.(kit.Key)
	switch {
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

// playHeld plays as much of the held input as the screen is ready for.
func (r *root) playHeld() tea.Cmd {
	var cmds []tea.Cmd
	for !r.quitting && len(r.held.inputs) > 0 {
		info := r.screen.Info()
		busy := info.Busy && !r.showsHelp
		typing := r.typingIn(info)
		input, timer := r.held.next(busy, func(input tea.Msg) bool { return isWayOut(input, typing) })
		if input == nil {
			cmds = append(cmds, timer)
			break
		}
		cmds = append(cmds, r.handleInput(input, info))
	}
	return tea.Batch(cmds...)
}

func (r *root) typing() kit.Typing { return r.typingIn(r.screen.Info()) }

// typingIn says whether a text field of the screen has the keyboard. None has while it is hidden.
func (r *root) typingIn(info kit.Info) kit.Typing {
	if r.showsHelp || r.tooSmall() {
		return kit.NotTyping
	}
	return info.Typing
}

func isQuit(k kit.Key, typing kit.Typing) bool {
	return key.Matches(k, kit.Quit) && typing == kit.NotTyping
}

func isHelp(k kit.Key, typing kit.Typing) bool {
	return key.Matches(k, helpKey) && (typing != kit.TypingText || k.Press.Text == "")
}

// isWayOut reports whether an input is quit, help or Esc, which never wait for a busy screen.
func isWayOut(input tea.Msg, typing kit.Typing) bool {
	k, isKey := input.(kit.Key)
	return isKey && (isQuit(k, typing) || isHelp(k, typing) || key.Matches(k, kit.Back))
}

// handleInput plays one input. The info is the screen's.
func (r *root) handleInput(input tea.Msg, info kit.Info) tea.Cmd {
	if mouse, ok := input.(tea.MouseMsg); ok {
		if input = r.meaningOf(mouse, info); input == nil {
			return nil
		}
	}
	r.arcade.unreadableSave = nil
	r.strayKey = ""

	k, isKey := input.(kit.Key)
	typing := r.typingIn(info)
	switch {
	case isQuit(k, typing) && info.HandlesQuit && !r.tooSmall():
		r.showsHelp = false
		return r.forward(k)
	case isQuit(k, typing):
		return r.quitIfSaved()
	case r.tooSmall():
		return nil // Nothing is played blind.
	case r.showsHelp:
		if isKey {
			r.showsHelp = false
		}
		return nil
	case isHelp(k, typing):
		r.showsHelp = true
		return nil
	}
	if isKey && typing == kit.NotTyping && !kit.IsBound(k, slices.Concat(info.Keys, info.More)...) {
		r.strayKey = k.Press.Text
	}
	return r.forward(input)
}

// meaningOf returns the message that a mouse event stands for where it happened, or nil.
func (r *root) meaningOf(msg tea.MouseMsg, info kit.Info) tea.Msg {
	mouse := msg.Mouse()
	_, pressed := msg.(tea.MouseClickMsg)
	_, released := msg.(tea.MouseReleaseMsg)
	isClick := pressed && mouse.Button != tea.MouseRight
	if !isClick && !info.Gestures {
		return nil
	}
	target := r.compose().Click(mouse.X, mouse.Y)
	switch {
	case isClick:
		return target
	case pressed:
		return kit.RightClick{On: target}
	case released:
		return kit.Drop{On: target}
	default:
		return kit.Drag{Over: target}
	}
}
