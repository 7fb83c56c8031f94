package screens

import (
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
)

// LanePicture draws the menu's picture of the lane: a ball on its way to a full rack.
func LanePicture(f kit.Frame) kit.Block {
	scene := draw.LaneScene{Frame: lane.Racked(bowling.FullRack, 0)}
	scene.Ball = lane.Point{X: 8, Y: -lane.Length * 0.85}
	return scene.Draw(f.Theme, draw.LaneFromBehind, f.Size)
}

// SheetPicture draws the menu's picture of keeping score: a sheet of bowlers who have no names.
func SheetPicture(f kit.Frame) kit.Block {
	var bowlers []bowling.Bowler
	for seat, marks := range []string{"X 7/ 9- X X 8/ 72", "81 X X 6/ 9- X 7/", "9/ 8- X 72 X X X"} {
		game, _ := bowling.ParsePartial(marks, bowling.Traditional) // These marks are all legal.
		bowlers = append(bowlers, bowling.Bowler{Seat: bowling.Seat(seat), Game: game})
	}
	return Scorecard(f, bowlers)
}

// Scorecard draws the latest frames of as many bowlers as fit, each in a box.
func Scorecard(f kit.Frame, bowlers []bowling.Bowler) kit.Block {
	const otherLines, widestMarks = 4, "X X X" // The name, two borders and the running total.
	room := kit.Size{Width: f.Width / 6, Height: f.Height/len(bowlers) - otherLines}
	face := art.LargestFace(f.Theme, widestMarks, room)
	boxWidth := face.Width(widestMarks) + 1
	shown := min(f.Width/(boxWidth+2), int(bowling.LastFrame))
	names := draw.BowlerLabels(bowlers, f.Width/2)
	var rows []kit.Block
	for i, b := range bowlers[:min(len(bowlers), max(f.Height/(face.Height()+otherLines), 1))] {
		last := max(int(bowlers[0].Game.Current().Number()), shown)
		var boxes []kit.Block
		for n := last - shown; n < last; n++ {
			frame := b.Game.Frame(bowling.FrameNumber(n + 1))
			var total string
			if totals := b.Game.Totals(); n < len(totals) {
				total = fmt.Sprint(totals[n])
			}
			marks := strings.Join(lists.Map(frame.Deliveries(), bowling.Delivery.Mark), " ")
			color := kit.If(strings.Contains(marks, "/"), kit.Good, kit.None)
			ink := f.Fg(kit.If(frame.Strike(), kit.Gold, color)) + kit.Bold
			box := kit.Stack(kit.Center, face.Block(ink, marks), kit.Text(total))
			boxes = append(boxes, f.Panel(kit.Border, fmt.Sprint(n+1), box.Widen(boxWidth, kit.Center)))
		}
		rows = append(rows, kit.Text(bowlerInk(f.Theme, b.Seat).Render(" "+names[i])), kit.Row(kit.Start, 0, boxes...))
	}
	return kit.Stack(kit.Start, rows...)
}
