package screens

import "arcade/ui/internal/kit"

// tile is how one cell looks. Each state has its own glyph, so that colour is
// never the only signal.
type tile struct {
	small string
	// large is the middle two columns of a cell that is 4 wide and 2 tall.
	large [2]string
	fg    kit.Color
	// bg is kit.None for a cell that shows the sea.
	bg kit.Color
}

var (
	waterTile   = tile{"·", [2]string{"  ", "  "}, kit.Ripple, kit.None}
	rippleTile  = tile{"~", [2]string{"  ", "~ "}, kit.Ripple, kit.None}
	missTile    = tile{"○", [2]string{"▗▖", "▝▘"}, kit.Foam, kit.None}
	shipTile    = tile{"■", [2]string{"▄▄", "▀▀"}, kit.HullLight, kit.Hull}
	hitTile     = tile{"✕", [2]string{"╲╱", "╱╲"}, kit.Fire, kit.Burnt}
	sunkTile    = tile{"#", [2]string{"##", "##"}, kit.Foam, kit.Wreck}
	inHandTile  = tile{"◆", [2]string{"╱╲", "╲╱"}, kit.HullLight, kit.Hull}
	placedTile  = tile{"■", [2]string{"▄▄", "▀▀"}, kit.Fire, kit.Wreck}
	aimedTile   = tile{"+", [2]string{"++", "++"}, kit.Burnt, kit.Aim}
	overlapTile = tile{"!", [2]string{"!!", "!!"}, kit.Burnt, kit.Aim}
)

// largeIn returns the tile's large form. Without the checks of the sea a cell needs
// a dot to be seen, and a white peg needs colour to differ from a ship.
func (c tile) largeIn(t *kit.Theme) [2]string {
	switch {
	case c == missTile && (t.Sparse() || t.ASCII):
		return [2]string{"()", "  "}
	case (c == waterTile || c == rippleTile) && t.Sparse():
		return [2]string{"· ", "  "}
	default:
		return c.large
	}
}

// The frames that a shot goes through before it settles.
var (
	splashTiles = []tile{
		{"•", [2]string{"▄▄", "▀▀"}, kit.Foam, kit.None},
		{"*", [2]string{"╲╱", "╱╲"}, kit.Foam, kit.Ripple},
		{"○", [2]string{"()", "  "}, kit.Foam, kit.Ripple},
	}
	blastTiles = []tile{
		{"*", [2]string{"**", "**"}, kit.Fire, kit.Foam},
		{"*", [2]string{"╲╱", "╱╲"}, kit.Fire, kit.Aim},
		{"✕", [2]string{"╲╱", "╱╲"}, kit.Aim, kit.Fire},
	}
)

// brackets point a cell out without hiding what is on it.
type brackets struct {
	small [2]string
	large [2][2]string
	color kit.Color
}

// colorOn returns a colour that shows against a tile.
func (b *brackets) colorOn(under tile) kit.Color {
	if b.color == under.bg {
		return under.fg
	}
	return b.color
}

var (
	cursorBrackets = &brackets{[2]string{"[", "]"}, [2][2]string{{"┏", "┓"}, {"┗", "┛"}}, kit.Aim}
	latestBrackets = &brackets{[2]string{"(", ")"}, [2][2]string{{"┌", "┐"}, {"└", "┘"}}, kit.Foam}
)
