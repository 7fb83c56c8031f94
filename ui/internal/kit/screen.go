// Package kit is what every screen is made of: the contract with the root
// model, the theme, normalised keys, layout with click zones, and widgets.
package kit

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Screen is one page of the program. The root draws the header, the footer and
// the help page around it.
type Screen interface {
	// Init runs each time the screen comes to the front.
	Init() tea.Cmd
	// Update returns the screen to show next, or nil for the menu. Changing
	// screens is not a command, so that the very next key finds the new one.
	Update(tea.Msg) (Screen, tea.Cmd)
	// View draws the body, no larger than the frame. The root centres it.
	View(Frame) Block
	Info() Info
}

// Info is what the root needs to know about a screen right now.
type Info struct {
	// Title and Status stand at the left and right of the header.
	Title, Status string
	// Keys are shown in the footer. The help page adds More, and Help above them.
	Keys, More []key.Binding
	Help       string
	Typing     Typing
	// Busy makes the root hold input back until the screen is ready for it. Esc may
	// still arrive, and must work. It is for a short wait, never one for a person.
	Busy bool
	// Turn says whose it is, for a table with friends: [YourTurn], other words, or none at the end.
	Turn string
	// Timed is set while the player must see every frame to act on it.
	Timed bool
	// SavesSettings has the header say so if the settings cannot be saved. On other screens, a
	// set-up that is not remembered is no reason to alarm anyone.
	SavesSettings bool
	// Gestures asks for [Drag], [Drop] and [RightClick] as well as clicks.
	Gestures bool
	// Client is the one that the screen plays from, if any. The root listens to it,
	// and leaves it once the screen in front names it no longer.
	Client Client
}

// YourTurn is the [Info.Turn] of a seat that is being waited for.
const YourTurn = "Your turn"

// Client is a place at a game in play.
type Client interface {
	// Await waits, in a command, for another seat's move. The root then calls show
	// on the UI's goroutine, and sends the screen [Moved] unless only the company has changed.
	Await(context.Context) (show func() (moved bool), err error)
	Leave()
}

// Moved tells a screen that another seat has moved, and that its own has a new view.
type Moved struct{}

// Typing says whether a text field has the keyboard.
type Typing uint8

// In an empty field "?" still opens help; once there is text, it is text.
const (
	NotTyping Typing = iota
	TypingEmpty
	TypingText
)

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

// QuitRequest asks the root to quit as the Q key does: once everything has been saved.
type QuitRequest struct{}

// RequestQuit is the command that sends a [QuitRequest].
func RequestQuit() tea.Msg { return QuitRequest{} }
