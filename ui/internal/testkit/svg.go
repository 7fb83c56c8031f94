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

// SVG draws the top left columns by rows cells of the screen as an SVG image.
func SVG(t *Terminal, columns, rows int) string {
	var body strings.Builder
	for y := range rows {
		body.WriteString(svgRow(t, columns, y))
	}
	return svgDocument(columns, rows, body.String())
}

// svgDocument wraps the SVG of some rows in a complete image, with a background and a margin.
func svgDocument(columns, rows int, body string) string {
	const (
		origin      = -pictureMargin
		strokeWidth = cellHeight / 2 // writeRuns paints half a line with one stroke.
		font        = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="17"`
	)
	width := columns*cellWidth + 2*pictureMargin
	height := rows*cellHeight + 2*pictureMargin
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %d %d %d">`+"\n",
		width, height, origin, origin, width, height)
	fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" rx="8" fill="%s"/>`+"\n",
		origin, origin, width, height, defaultBackground)
	fmt.Fprintf(&svg, `<g shape-rendering="crispEdges" stroke-width="%d" %s>%s</g>`+"\n", strokeWidth, font, body)
	svg.WriteString("</svg>\n")
	return svg.String()
}

// svgRow draws row y of the screen: first its colours, and then its text on top.
func svgRow(t *Terminal, columns, y int) string {
	var shapes, text strings.Builder
	// Each cell is two half-blocks of colour, which is all that pixel art needs.
	upper, lower := make([]string, columns), make([]string, columns)
	for x := range columns {
		cell := t.Cell(x, y)
		fg := hexColor(cell.Style.Fg, defaultForeground)
		bg := hexColor(cell.Style.Bg, defaultBackground)
		if cell.Style.Attrs&uv.AttrReverse != 0 {
			fg, bg = bg, fg
		}
		upper[x], lower[x] = bg, bg
		switch strings.TrimSpace(cell.Content) {
		case "": // A blank cell is only its background.
		case "█":
			upper[x], lower[x] = fg, fg
		case "▀":
			upper[x] = fg
		case "▄":
			lower[x] = fg
		default:
			writeGlyph(&text, cell, x, y, fg)
		}
	}
	writeRuns(&shapes, upper, y*cellHeight)
	writeRuns(&shapes, lower, y*cellHeight+cellHeight/2)
	return shapes.String() + text.String()
}

func writeGlyph(out *strings.Builder, cell uv.Cell, x, y int, fg string) {
	weight := ""
	if cell.Style.Attrs&uv.AttrBold != 0 {
		weight = ` font-weight="bold"`
	}
	fmt.Fprintf(out, `<text x="%d" y="%d" fill="%s"%s>%s</text>`,
		x*cellWidth, y*cellHeight+cellHeight*3/4, fg, weight, html.EscapeString(cell.Content))
}

// writeRuns paints half a line, one stroke for each run of a colour.
func writeRuns(out *strings.Builder, colors []string, top int) {
	for start, end := 0, 1; start < len(colors); end++ {
		if end < len(colors) && colors[end] == colors[start] {
			continue
		}
		if colors[start] != defaultBackground {
			x, y := start*cellWidth, top+cellHeight/4
			length := (end - start) * cellWidth
			fmt.Fprintf(out, `<path d="M%d %dh%d" stroke="%s"/>`, x, y, length, colors[start])
		}
		start = end
	}
}

// hexColor returns c as #rrggbb, or fallback if c is nil.
func hexColor(c color.Color, fallback string) string {
	if c == nil {
		return fallback
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
