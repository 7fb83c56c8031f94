package ui

import (
	"hash/maphash"
	"image"
	"image/draw"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

var tileSeed = maphash.MakeSeed()

// tilesOf returns a block's pictures as Bubble Tea takes them. They are cut into tiles, since only one
// that has changed is sent again. The height of the terminal's cells is in pixels.
func tilesOf(block kit.Block, cellHeight int) []tea.Image {
	// Sixel rounds a height down to six pixels, so any other height would leave a seam under each tile.
	tileSize := image.Pt(8, kit.If(cellHeight%2 == 0, 3, 6))
	var tiles []tea.Image
	for _, picture := range block.Images() {
		for y := picture.Area.Min.Y; y < picture.Area.Max.Y; y += tileSize.Y {
			for x := picture.Area.Min.X; x < picture.Area.Max.X; x += tileSize.X {
				cells := image.Rectangle{Max: tileSize}.Add(image.Pt(x, y))
				tiles = append(tiles, tileOf(picture, cells.Intersect(picture.Area)))
			}
		}
	}
	return tiles
}

// tileOf returns the part of a picture that covers some cells. It is a copy, since Bubble Tea keeps a
// tile for as long as it is unchanged, and would otherwise keep the whole of an old frame.
func tileOf(picture kit.Image, cells image.Rectangle) tea.Image {
	cellWidth := picture.Pixels.Rect.Dx() / picture.Area.Dx()
	cellHeight := picture.Pixels.Rect.Dy() / picture.Area.Dy()
	from := cells.Min.Sub(picture.Area.Min)
	tile := image.NewRGBA(image.Rect(0, 0, cells.Dx()*cellWidth, cells.Dy()*cellHeight))
	draw.Draw(tile, tile.Rect, picture.Pixels, image.Pt(from.X*cellWidth, from.Y*cellHeight), draw.Src)
	return tea.Image{
		Image:  tile,
		Key:    strconv.FormatUint(maphash.Bytes(tileSeed, tile.Pix), 16),
		X:      cells.Min.X,
		Y:      cells.Min.Y,
		Width:  cells.Dx(),
		Height: cells.Dy(),
		Fit:    tea.FitStretch,
		Clip:   &picture.Visible,
	}
}
