// Package settings is the Settings screen, and the stored form of what is chosen on it.
package settings

import (
	"arcade/ui/internal/game"
	"arcade/ui/internal/store"
)

// display is what the Settings screen keeps. Its zero value is the defaults.
type display struct {
	Theme       game.ThemeName `json:"theme,omitempty"`
	ASCII       bool           `json:"ascii"`
	NoAnimation bool           `json:"no_animation"`
	NoPixels    bool           `json:"no_pixels,omitzero"`
	NoBell      bool           `json:"no_bell,omitzero"`
}

const displaySection store.Section[display] = "display"

// Load returns what the player last chose.
func Load(stored *store.Settings) game.Display {
	d := displaySection.In(stored)
	return game.Display{Theme: d.Theme, ASCII: d.ASCII, Pixels: !d.NoPixels, Animate: !d.NoAnimation, Bell: !d.NoBell}
}
