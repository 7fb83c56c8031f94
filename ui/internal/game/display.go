package game

// Display is how the player wants the program to look and sound. It comes from their settings,
// unless a flag has changed it for this run.
type Display struct {
	Theme ThemeName
	ASCII bool
	// Pixels allows real pixels, where the terminal can show them.
	Pixels  bool
	Animate bool
	Bell    bool
}

// ThemeName names a set of colours.
type ThemeName string

// The themes. AutoTheme and ColorBlindTheme are dark or light as the terminal's background is.
const (
	AutoTheme       ThemeName = ""
	DarkTheme       ThemeName = "dark"
	LightTheme      ThemeName = "light"
	ColorBlindTheme ThemeName = "colour-blind"
)
