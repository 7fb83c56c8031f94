package kit

import (
	"strings"

	"arcade/ui/internal/text"
)

// Panel draws a rounded border round a block, with a title if one is given.
func (t *Theme) Panel(border Color, title string, body Block) Block {
	ink := t.Fg(border)
	if title != "" {
		title = " " + text.Cut(title, body.width-3) + " "
	}
	panel := Block{width: body.width + 2}
	panel.adopt(body, 1, 1)
	afterTitle := Rule(body.width - 1 - text.Width(title))
	panel.lines = append(panel.lines, ink.Render("╭─")+Bold.Render(title)+ink.Render(afterTitle+"╮"))
	side := ink.Render("│")
	for _, line := range body.lines {
		panel.lines = append(panel.lines, side+line+side)
	}
	panel.lines = append(panel.lines, ink.Render("╰"+Rule(body.width)+"╯"))
	return panel
}

// Rule returns a horizontal line.
func Rule(width int) string { return strings.Repeat("─", max(width, 0)) }
