package kit

import tea "charm.land/bubbletea/v2"

// Scroll is a notch of the mouse wheel: -1 for up, 1 for down.
type Scroll int

// A gesture carries the message that a click there would send, which may be nil.
type (
	// Drag is the mouse moving with its left button down.
	Drag struct{ Over tea.Msg }
	// Drop is that button being let go.
	Drop struct{ On tea.Msg }
	// RightClick is a press of the right button.
	RightClick struct{ On tea.Msg }
)
