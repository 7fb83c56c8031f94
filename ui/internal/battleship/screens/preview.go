package screens

import (
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
)

// Preview draws the boards of a game as they stand, without labels, as large as fits.
func Preview(f kit.Frame, v *match.View) kit.Block {
	const gap = 3
	own := newBoard(v.Shots, v.Side, v.Fleets[v.Side])
	own.Own = true
	boards := []*board{own, newBoard(v.Shots, v.Side.Other(), nil)}
	if v.Daily != "" {
		boards = []*board{newSeaBoard(v, v.Shots)}
	}
	cells := v.Options.Variant.Size()
	lines := min(f.Height/cells, (f.Width-gap)/len(boards)/cells/2)
	scale := draw.Scale(2 * max(lines, 1))
	return kit.Row(kit.Center, gap, lists.Map(boards, func(b *board) kit.Block { return b.Draw(f.Theme, scale) })...)
}

// Picture is Battleship's picture in the menu.
func Picture(f kit.Frame) kit.Block { return draw.Seascape{Progress: 1}.Draw(f.Theme, f.Size) }
