package screens

import (
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const (
	// logWidth fits "Enemy J10 sunk". fullLogWidth fits a player's name and the ship's name too.
	logWidth     = 14
	fullLogWidth = 29
	minLogHeight = 4
)

// preferredPanelsSize fits a fleet list whose hulls are large enough to be worth looking at.
var preferredPanelsSize = fleetListSize(mediumListScale)

// listChoices are the ways to show the fleet lists, best first.
var listChoices = []struct {
	scale    draw.Scale
	maxLists int
}{
	{largeListScale, 2},
	{mediumListScale, 2},
	{mediumListScale, 1},
	{smallListScale, 1},
}

// panels is the part of the battle's sidebar that holds the fleet lists and the log of shots.
type panels struct {
	theme *kit.Theme
	words battleWords
	shots match.Shots
	// fleets are in order of importance.
	fleets []fleetList
}

// view draws as many lists as fit above the log or beside it, as large as they can be.
func (p panels) view(space kit.Size) kit.Block {
	const columnGap = 2
	for _, choice := range listChoices {
		fleets := p.fleets[:min(choice.maxLists, len(p.fleets))]
		list := fleetListSize(choice.scale)

		logBelow := kit.Size{Width: space.Width, Height: space.Height - len(fleets)*(list.Height+1)}
		if list.Width <= space.Width && logBelow.Height >= minLogHeight {
			var parts []kit.Block
			for _, fleet := range fleets {
				parts = append(parts, fleet.view(p.theme, choice.scale), kit.Gap(1))
			}
			parts = append(parts, p.log(logBelow))
			return kit.Stack(kit.Start, parts...)
		}

		logBeside := kit.Size{Width: space.Width - len(fleets)*(list.Width+columnGap), Height: list.Height}
		if list.Height <= space.Height && logBeside.Width >= logWidth {
			parts := []kit.Block{p.log(logBeside)}
			for _, fleet := range slices.Backward(fleets) {
				parts = append(parts, fleet.view(p.theme, choice.scale))
			}
			return kit.Row(kit.Start, columnGap, parts...)
		}
	}
	// The smallest window has no line for headings. The layout names the list beside the board.
	list := p.fleets[0].viewWithoutTitle(p.theme, smallListScale)
	bar := p.theme.Fg(kit.Border).Render("│")
	divider := kit.Text(slices.Repeat([]string{bar}, list.Size().Height)...)
	log := p.logLines(kit.Size{Width: space.Width - 1 - list.Size().Width, Height: space.Height})
	return kit.Row(kit.Start, 0, log, divider, list)
}

// log draws the latest shots under a heading.
func (p panels) log(size kit.Size) kit.Block {
	size.Height--
	return kit.Stack(kit.Start, kit.Text(p.theme.Fg(kit.Muted).Render("Latest shots")), p.logLines(size))
}

// logLines lists the latest shots, newest first.
func (p panels) logLines(size kit.Size) kit.Block {
	wide := size.Width >= fullLogWidth
	var lines []string
	for _, turn := range slices.Backward(p.shots.Turns) {
		shooter := p.words[turn.Side]
		name := kit.Fit(shooter.short, len("Enemy"), kit.Start)
		if wide {
			name = kit.Fit(shooter.name, nameWidth, kit.Start)
		}
		for _, shot := range slices.Backward(turn.Shots) {
			outcome := shot.Outcome.String()
			if wide && shot.Outcome == battleship.Sunk {
				outcome += " " + shot.Ship.String()
			}
			lines = append(lines, shooter.shotInk(p.theme, shot).Renderf("%s %-3s %s", name, shot.Cell, outcome))
		}
		if len(lines) >= size.Height {
			break
		}
	}
	return kit.Text(lines...).Place(size, kit.Start, kit.Start)
}
