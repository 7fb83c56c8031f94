package kit

import (
	"image"
	"slices"
	"strings"

	"arcade/ui/internal/text"

	tea "charm.land/bubbletea/v2"
)

// Block is a rectangle of styled text, together with the zones of it that can be clicked and the
// images that cover it. Every layout function moves those with the text, so they cannot drift from it.
type Block struct {
	// lines are all exactly width cells wide.
	lines  []string
	width  int
	zones  []clickZone
	images []Image
}

// clickZone is a clickable rectangle within a Block.
type clickZone struct {
	area image.Rectangle
	// msgAt returns the message for a click, given its position relative to the zone.
	msgAt func(x, y int) tea.Msg
}

// Image is a picture in real pixels within a Block.
type Image struct {
	Pixels *image.RGBA
	// Area is the cells that the pixels are for, and Visible is the part of it that was not cut off.
	Area, Visible image.Rectangle
}

// Covered returns the block under an image, which must not change afterwards.
func (b Block) Covered(pixels *image.RGBA) Block {
	b.images = []Image{{Pixels: pixels, Area: b.bounds(), Visible: b.bounds()}}
	return b
}

// Images returns the block's pictures in real pixels.
func (b Block) Images() []Image { return b.images }

func (b Block) bounds() image.Rectangle { return image.Rect(0, 0, b.width, len(b.lines)) }

// Text returns a block of the given lines, padded to the width of the widest.
// A string that contains newlines counts as several lines.
func Text(lines ...string) Block {
	lines = strings.Split(strings.Join(lines, "\n"), "\n")
	widths := make([]int, len(lines))
	for i, line := range lines {
		widths[i] = text.Width(line)
	}
	width := slices.Max(widths)
	for i := range lines {
		lines[i] += text.Spaces(width - widths[i])
	}
	return Block{lines: lines, width: width}
}

// Grid returns a block of lines that must all have the same width. It is faster
// than [Text], since it measures only the first line.
func Grid(lines []string) Block {
	if len(lines) == 0 {
		return Block{}
	}
	return Block{lines: lines, width: text.Width(lines[0])}
}

// Line returns one line cut or padded to a width, so that changing its text
// moves nothing around it.
func Line(line string, width int, align Align) Block {
	return Block{lines: []string{Fit(line, width, align)}, width: width}
}

// Gap returns n empty lines.
func Gap(n int) Block { return Block{lines: make([]string, max(n, 0))} }

// Size returns the block's width and height.
func (b Block) Size() Size { return Size{Width: b.width, Height: len(b.lines)} }

func (b Block) String() string { return strings.Join(b.lines, "\n") }

// Trimmed returns the text without the plain spaces that end its lines.
func (b Block) Trimmed() string {
	lines := make([]string, len(b.lines))
	for i, line := range b.lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

// OnClick makes a click anywhere on the block send a message.
func (b Block) OnClick(msg tea.Msg) Block {
	return b.OnClickAt(func(int, int) tea.Msg { return msg })
}

// OnClickAt makes a click on the block send the message that msgAt returns for the
// click's position, which may be nil. Zones that the block already has take priority.
func (b Block) OnClickAt(msgAt func(x, y int) tea.Msg) Block {
	b.zones = append(slices.Clip(b.zones), clickZone{area: b.bounds(), msgAt: msgAt})
	return b
}

// WithoutClicks returns the block with nothing on it to click.
func (b Block) WithoutClicks() Block {
	b.zones = nil
	return b
}

// Click returns the message for a click, or nil if nothing is there.
func (b Block) Click(x, y int) tea.Msg {
	for _, z := range b.zones {
		if image.Pt(x, y).In(z.area) {
			return z.msgAt(x-z.area.Min.X, y-z.area.Min.Y)
		}
	}
	return nil
}

// adopt gives b the click zones and the images of part, whose top left corner is at x, y within b.
func (b *Block) adopt(part Block, x, y int) {
	offset := image.Pt(x, y)
	for _, z := range part.zones {
		z.area = z.area.Add(offset)
		b.zones = append(b.zones, z)
	}
	for _, im := range part.images {
		im.Area = im.Area.Add(offset)
		im.Visible = im.Visible.Add(offset)
		b.images = append(b.images, im)
	}
}
