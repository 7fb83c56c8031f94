//go:build unix

package testkit

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

const (
	cellWidth, cellHeight = 10, 20
	pictureMargin         = 10
	defaultForeground     = "#e6e6e6"
	defaultBackground     = "#0d1017"
)

// SVG draws so many columns and rows of the screen as a picture.
func SVG(t *Terminal, columns, rows int) string {
	var body strings.Builder
	for y := range rows {
		body.WriteString(svgRow(t, columns, y))
	}
	return svgDocument(columns, rows, body.String())
}

func svgDocument(columns, rows int, body string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %[3]d %[1]d %[2]d">
<rect x="%[3]d" y="%[3]d" width="%[1]d" height="%[2]d" rx="8" fill="%[4]s"/>
<g shape-rendering="crispEdges" stroke-width="%[5]d" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="17">%[6]s</g>
</svg>
`, columns*cellWidth+2*pictureMargin, rows*cellHeight+2*pictureMargin, -pictureMargin, defaultBackground, cellHeight/2, body)
}

func svgRow(t *Terminal, columns, y int) string {
	var shapes, text strings.Builder
	// Each cell is two half-blocks of colour, which is all that pixel art needs.
	upper, lower := make([]string, columns), make([]string, columns)
	for x := range columns {
		cell := t.Cell(x, y)
		ink, paper := hexColor(cell.Style.Fg, defaultForeground), hexColor(cell.Style.Bg, defaultBackground)
		if cell.Style.Attrs&uv.AttrReverse != 0 {
			ink, paper = paper, ink
		}
		upper[x], lower[x] = paper, paper
		switch strings.TrimSpace(cell.Content) {
		case "":
		case "█":
			upper[x], lower[x] = ink, ink
		case "▀":
			upper[x] = ink
		case "▄":
			lower[x] = ink
		default:
			writeGlyph(&text, cell, x, y, ink)
		}
	}
	writeRuns(&shapes, upper, y*cellHeight)
	writeRuns(&shapes, lower, y*cellHeight+cellHeight/2)
	return shapes.String() + text.String()
}

func writeGlyph(out *strings.Builder, cell uv.Cell, x, y int, ink string) {
	weight := ""
	if cell.Style.Attrs&uv.AttrBold != 0 {
		weight = ` font-weight="bold"`
	}
	fmt.Fprintf(out, `<text x="%d" y="%d" fill="%s"%s>%s</text>`,
		x*cellWidth, y*cellHeight+cellHeight*3/4, ink, weight, html.EscapeString(cell.Content))
}

// writeRuns paints half a line, one stroke for each run of a colour.
func writeRuns(out *strings.Builder, colors []string, top int) {
	for start, end := 0, 1; start < len(colors); end++ {
		if end < len(colors) && colors[end] == colors[start] {
			continue
		}
		if colors[start] != defaultBackground {
			fmt.Fprintf(out, `<path d="M%d %dh%d" stroke="%s"/>`, start*cellWidth, top+cellHeight/4, (end-start)*cellWidth, colors[start])
		}
		start = end
	}
}

func hexColor(c color.Color, unset string) string {
	if c == nil {
		return unset
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
