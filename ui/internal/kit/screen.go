// Package kit is what every screen is made of: the contract with the root model, the theme,
// normalised keys, layout with click zones, and widgets.
package kit

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Screen is one page of the program. The root draws the header, the footer and the help page
// around it.
type Screen interface {
	// Init runs each time the screen comes to the front.
	Init() tea.Cmd
	// Update returns the screen to show next, or nil for the menu. Changing screens is not a
	// command, so that the very next key finds the new one.
	Update(tea.Msg) (Screen, tea.Cmd)
	// View draws the body, no larger than the frame. The root centres it.
	View(Frame) Block
	Info() Info
}

// Info is what the root needs to know about a screen right now.
type Info struct {
	// Title and Status stand at the left and right of the header.
	Title, Status string
	// Remark is a rival's words. The header shows them if it has room, so that they never cover the game.
	Remark string
	// Keys are shown in the footer. The help page adds More, and Help above them.
	Keys, More []key.Binding
	Help       string
	// Chrome, if set, adds to the header and may replace the footer.
	Chrome Chrome

	Typing Typing
	// Busy makes the root hold input back until the screen is ready for it. Esc may still arrive,
	// and must work. It is for a short wait, never for a wait on a person.
	Busy bool
	// Timed is set while the player must see every frame to act on it.
	Timed bool
	// Gestures asks for [Drag], [Drop] and [RightClick] as well as clicks.
	Gestures bool
	// Selectable leaves the mouse to the terminal, so that text can be selected with it.
	Selectable bool
	// HandlesQuit has the screen sent the Q key, so that it can ask before [RequestQuit].
	HandlesQuit bool
	// SavesSettings has the header say so if the settings cannot be saved. On other screens, a
	// set-up that is not remembered is no reason to alarm anyone.
	SavesSettings bool

	// Turn says whose turn it is at a table with friends: [YourTurn], other words, or "" at the end.
	Turn string
	// Feed is where the screen's changes come from, if it has any. The root waits on the feed, and
	// closes it once the screen in front no longer names it.
	Feed Feed
}

// YourTurn is the [Info.Turn] of a player who is being waited for.
const YourTurn = "Your turn"

// Chrome is what a screen adds to the frame around it.
type Chrome interface {
	// Header returns what follows the title, in at most a width.
	Header(t *Theme, width int) string
	// Unsaved says why a game that is in another's store is not saved, or returns "".
	Unsaved() string
	// Footer returns what takes the place of the keys, or an empty block. Its lines beyond the
	// first cover the bottom of the body.
	Footer(t *Theme, width int) Block
}

// Feed is something that changes while a screen shows it, such as a game that others move in.
type Feed interface {
	// Await waits, in a command, for a change. The root then calls apply on the UI's goroutine, and
	// sends the screen [Changed] if that returns true.
	Await(context.Context) (apply func() (changed bool), err error)
	Close()
}

// Changed tells a screen that its [Feed] has changed.
type Changed struct{}

// Waited marks the message of a command that only waits, as for a timer or another player. The time
// that any other command takes is work, of which a guest on a server has a budget.
type Waited interface{ Waited() }

// Typing says whether a text field has the keyboard.
type Typing uint8

// In an empty field "?" still opens help. Once the field has text, "?" is text too.
const (
	NotTyping Typing = iota
	TypingEmpty
	TypingText
)

// QuitRequest asks the root to quit as the Q key does: once everything has been saved.
type QuitRequest struct{}

// RequestQuit is the command that sends a [QuitRequest].
func RequestQuit() tea.Msg { return QuitRequest{} }

// Size is a width and a height in terminal cells.
type Size struct {
	Width, Height int
}

// Contains reports whether something of the other size fits inside.
func (s Size) Contains(other Size) bool { return s.Width >= other.Width && s.Height >= other.Height }

// Frame is the room that a screen has, and the theme to draw in.
type Frame struct {
	Size
	*Theme
}

// ChromeHeight is the number of lines that the header and footer take.
const ChromeHeight = 2

// IsLarge reports whether the window is at least 102×35.
func (f Frame) IsLarge() bool { return f.Contains(Size{Width: 102, Height: 35 - ChromeHeight}) }

// OpenFailed tells a screen why the screen that it asked for could not be opened, or was closed.
type OpenFailed struct {
	Err error
}
