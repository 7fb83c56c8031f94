package kit

import tea "charm.land/bubbletea/v2"

// Scroll is a notch of the mouse wheel: -1 for up, 1 for down.
type Scroll int

// These mouse gestures each carry the message that a left click at the same position
// would send, which may be nil.
type (
	// Drag is the mouse moving with its left button down.
	Drag struct{ Over tea.Msg }
	// Drop is the release of the left button.
	Drop struct{ On tea.Msg }
	// RightClick is a press of the right button.
	RightClick struct{ On tea.Msg }
)
