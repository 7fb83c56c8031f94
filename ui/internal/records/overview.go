package records

import (
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
	rivalscreens "arcade/ui/internal/rivals/screens"
)

// overview draws the first page in a size: the cast with their stars, over the bests and the calendar.
func (c *contents) overview(t *kit.Theme, size kit.Size) kit.Block {
	var progress [2]rivals.Progress
	var bests [][]string
	var calendar kit.Block
	for _, records := range c.records {
		progress[records.Game] = records.Progress
		bests = append(bests, records.Bests...)
		if records.Calendar != nil {
			calendar = records.Calendar(t)
		}
	}
	columns := []kit.Column{{Title: "Your bests", Width: 22}, {Width: 16}}
	figures := kit.Row(kit.Start, 4, t.Rows(columns, bests, kit.NoRow), calendar)
	cast := rivalscreens.Cast(t, progress, kit.Size{Width: size.Width, Height: size.Height - figures.Size().Height - 2})
	return kit.Stack(kit.Center, kit.Gap(1), cast, kit.Gap(1), figures).Place(size, kit.Center, kit.Center)
}
