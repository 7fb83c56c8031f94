// Package screens shows the rivals: the set-up on which both games open, and the cast in Records.
package screens

import (
	"strings"

	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
)

// Portrait draws a rival in a square of so many lines.
func Portrait(t *kit.Theme, rival rivals.Rival, lines int) kit.Block {
	poster := art.Poster(strings.ToLower(rival.String()), kit.MaterialNamed(rival.Character().Backdrop))
	return poster(kit.Frame{Theme: t, Size: kit.Size{Width: 2 * lines, Height: lines}})
}

func starsView(t *kit.Theme, stars rivals.Stars) string {
	return t.Fg(kit.If(stars[rivals.WinStar], kit.Gold, kit.Muted)).Render(stars.String())
}

// Cast draws every rival side by side, over the stars of both games, as large as a room allows.
func Cast(t *kit.Theme, progress [2]rivals.Progress, room kit.Size) kit.Block {
	const captionLines = 3
	lines := min((room.Width/int(rivals.Count)-1)/2, room.Height-captionLines)
	var columns []kit.Block
	for rival := range rivals.Count {
		columns = append(columns, kit.Stack(kit.Center,
			Portrait(t, rival, lines),
			kit.Text(kit.Bold.Render(rival.String())),
			kit.Text(
				t.Fg(kit.Muted).Render("Sea  ")+starsView(t, progress[rivals.AtSea][rival].Stars),
				t.Fg(kit.Muted).Render("Lane ")+starsView(t, progress[rivals.OnLane][rival].Stars))))
	}
	return kit.Row(kit.Start, 1, columns...)
}
