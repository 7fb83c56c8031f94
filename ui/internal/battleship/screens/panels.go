package screens

import (
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const (
	// logWidth fits "Enemy J10 sunk", and fullLogWidth a player's name and the ship's.
	logWidth     = 14
	fullLogWidth = 29
	minLogHeight = 4
)

// preferredPanelsSize is the room for a fleet list with hulls worth looking at.
var preferredPanelsSize = fleetListSize(4)

// panels is the fleet lists and the log.
type panels struct {
	theme *kit.Theme
	words battleWords
	shots match.Shots
	// fleets are in order of importance.
	fleets []fleetList
}

// view shows as many lists as fit beside the log or above it, as large as they can be.
func (p panels) view(room kit.Size) kit.Block {
	for _, choice := range []struct {
		scale draw.Scale
		lists int
	}{{6, 2}, {4, 2}, {4, 1}, {2, 1}} {
		choice.lists = min(choice.lists, len(p.fleets))
		size := fleetListSize(choice.scale)
		below := kit.Size{Width: room.Width, Height: room.Height - choice.lists*(size.Height+1)}
		beside := kit.Size{Width: room.Width - choice.lists*(size.Width+2), Height: min(room.Height, size.Height)}
		var lists []kit.Block
		switch {
		case size.Width <= room.Width && below.Height >= minLogHeight:
			for _, fleet := range p.fleets[:choice.lists] {
				lists = append(lists, fleet.view(p.theme, choice.scale), kit.Gap(1))
			}
			return kit.Stack(kit.Start, append(lists, p.log(below))...)
		case size.Height <= room.Height && beside.Width >= logWidth:
			for _, fleet := range slices.Backward(p.fleets[:choice.lists]) {
				lists = append(lists, fleet.view(p.theme, choice.scale))
			}
			return kit.Row(kit.Start, 2, append([]kit.Block{p.log(beside)}, lists...)...)
		}
	}
	// The smallest window has no line for headings, so the list is named beside the board.
	list := p.fleets[0].ships(p.theme, 2)
	rule := kit.Text(slices.Repeat([]string{p.theme.Fg(kit.Border).Render("│")}, list.Size().Height)...)
	return kit.Row(kit.Start, 0, p.logLines(kit.Size{Width: room.Width - 1 - list.Size().Width, Height: room.Height}), rule, list)
}

func (p panels) log(size kit.Size) kit.Block {
	size.Height--
	return kit.Stack(kit.Start, kit.Text(p.theme.Fg(kit.Muted).Render("Latest shots")), p.logLines(size))
}

// logLines lists the latest shots, newest first.
func (p panels) logLines(size kit.Size) kit.Block {
	var lines []string
	for _, turn := range slices.Backward(p.shots.Turns) {
		who := p.words[turn.Side]
		for _, shot := range slices.Backward(turn.Shots) {
			name, outcome := kit.Fit(who.short, len("Enemy"), kit.Start), shot.Outcome.String()
			if size.Width >= fullLogWidth {
				name = kit.Fit(who.name, len("Player 1"), kit.Start)
			}
			if size.Width >= fullLogWidth && shot.Outcome == battleship.Sunk {
				outcome += " " + shot.Ship.String()
			}
			lines = append(lines, who.ink(p.theme, shot).Renderf("%s %-3s %s", name, shot.Cell, outcome))
		}
		if len(lines) >= size.Height {
			break
		}
	}
	return kit.Text(lines...).Place(size, kit.Start, kit.Start)
}
