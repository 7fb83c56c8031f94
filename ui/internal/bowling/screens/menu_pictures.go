package screens

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

// sampleFrames are the first frames of the game in [SheetPicture].
var sampleFrames = []struct {
	marks, total string
	color        kit.Color
}{
	{marks: "X", total: "20", color: kit.Gold},
	{marks: "7 /", total: "39", color: kit.Good},
	{marks: "9 -", total: "48"},
	{marks: "X", total: "76", color: kit.Gold},
	{marks: "X", total: "96", color: kit.Gold},
	{marks: "8 /", total: "113", color: kit.Good},
	{marks: "7 2", total: "122"},
}

// LanePicture draws the menu's picture of the lane: a ball on its way to a full rack.
func LanePicture(f kit.Frame) kit.Block {
	scene := draw.LaneScene{Frame: lane.Racked(bowling.FullRack, 0)}
	scene.Ball = lane.Point{X: 8, Y: -lane.Length * 0.85}
	return scene.Draw(f.Theme, draw.LaneFromBehind, f.Size)
}

// SheetPicture draws the menu's picture of keeping score: the pins, over a row of scored frames.
func SheetPicture(f kit.Frame) kit.Block {
	frames := sampleFramesView(f)
	scene := draw.LaneScene{Frame: lane.Racked(bowling.FullRack, 0)}
	scene.Ball = lane.Point{X: 9, Y: -10}
	pinsSize := kit.Size{Width: f.Width, Height: f.Height - frames.Size().Height}
	return kit.Stack(kit.Center, scene.Draw(f.Theme, draw.LaneCloseUp, pinsSize), frames)
}

// sampleFramesView draws as many of the sample frames as fit across a picture, each in a box.
func sampleFramesView(f kit.Frame) kit.Block {
	const borders, minBoxWidth, minHeightForBorders = 2, 8, 13
	count := kit.Clamp(f.Width/minBoxWidth, len(sampleFrames)+1)
	width := f.Width/max(count, 1) - borders
	face := art.LargestFace(f.Theme, "8 /", kit.Size{Width: width - 2, Height: f.Height / 8})
	var boxes []kit.Block
	for _, frame := range sampleFrames[:count] {
		marks := face.Block(f.Fg(frame.color)+kit.Bold, frame.marks)
		box := kit.Stack(kit.Center, marks, kit.Text(frame.total)).Widen(width, kit.Center)
		if f.Height < minHeightForBorders {
			boxes = append(boxes, box.Pad(1, 0))
		} else {
			boxes = append(boxes, f.Panel(kit.Border, "", box))
		}
	}
	return kit.Row(kit.Start, 0, boxes...)
}
