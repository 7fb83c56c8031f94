package ui

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"arcade/ui/internal/kit"
)

// maxPixels limits how many pixels a whole window is painted with, and so the memory and the time
// that a frame takes. In a larger window the terminal gets pictures that have been stretched.
const maxPixels = 1_100_000

// firstKittyWithPlaceholders is the minor version of the oldest kitty that can place a picture as Bubble Tea
// does. An older one answers as if it could, and shows rows of empty boxes.
const firstKittyWithPlaceholders = 28

// pixelSupport is what a terminal has shown about its pictures. A wrong guess would make the game
// unplayable, so whatever it has not said counts against it.
type pixelSupport struct {
	// asked is set once the terminal has been asked.
	asked  bool
	answer tea.ImageSupportMsg
	// hasReportedSize is false while the cell size in answer is only Bubble Tea's assumption.
	hasReportedSize bool
	// name is what the terminal calls itself, in lower case, as in "kitty(0.41.1)".
	name string
}

// ask returns the command that asks the terminal, the first time that pixels are wanted.
func (s *pixelSupport) ask(wanted bool) tea.Cmd {
	if s.asked || !wanted {
		return nil
	}
	s.asked = true
	return tea.RequestImageSupport
}

// note takes in a message, if it is one of the terminal's answers.
func (s *pixelSupport) note(msg tea.Msg, window kit.Size) {
	switch msg := msg.(type) {
	case tea.ImageSupportMsg:
		s.answer = msg
	case tea.TerminalVersionMsg:
		s.name = strings.ToLower(msg.Name)
	case uv.CellSizeEvent:
		s.hasReportedSize = s.hasReportedSize || min(msg.Width, msg.Height) > 0
	case uv.PixelSizeEvent:
		s.hasReportedSize = s.hasReportedSize || window.Width > 0 && kit.Size(msg).Contains(window)
	}
}

// canPlacePictures reports whether the terminal has left no doubt.
func (s *pixelSupport) canPlacePictures() bool {
	switch s.answer.Protocol {
	case tea.ImageProtocolSixel:
		return s.hasReportedSize
	case tea.ImageProtocolITerm2:
		// Bubble Tea also goes by variables, which a terminal started from another one inherits.
		return s.hasReportedSize && containsAny(s.name, "iterm", "wezterm", "mintty")
	case tea.ImageProtocolKitty:
		var major, minor int
		_, _ = fmt.Sscanf(s.name, "kitty(%d.%d", &major, &minor) // For any other name both stay 0.
		isRecentKitty := major > 0 || minor >= firstKittyWithPlaceholders
		return s.hasReportedSize && (isRecentKitty || containsAny(s.name, "ghostty"))
	}
	return false
}

func containsAny(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

// cellPixels returns the [kit.Look.CellPixels] for a window.
func (s *pixelSupport) cellPixels(window kit.Size) image.Point {
	// With fewer pixels to a cell than this, half blocks are clearer.
	const minWidth = 4
	width, height := float64(s.answer.CellWidth), float64(s.answer.CellHeight)
	shrink := min(math.Sqrt(maxPixels/(width*height*float64(window.Width*window.Height))), 1)
	if !s.canPlacePictures() || !(width*shrink >= minWidth) {
		return image.Point{}
	}
	return image.Pt(int(width*shrink), int(height*shrink))
}
