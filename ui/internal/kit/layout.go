package kit

import (
	"arcade/ui/internal/text"
)

// Align says where something sits in more room than it needs.
type Align uint8

// Start is the left or the top; End is the right or the bottom.
const (
	Start Align = iota
	Center
	End
)

func (a Align) offset(spare int) int { return max(spare, 0) * int(a) / 2 }

// Stack puts blocks one below the other.
func Stack(align Align, parts ...Block) Block {
	var stack Block
	for _, part := range parts {
		stack.width = max(stack.width, part.width)
	}
	for _, part := range parts {
		x := align.offset(stack.width - part.width)
		stack.copyZones(part, x, len(stack.lines))
		before, after := text.Spaces(x), text.Spaces(stack.width-part.width-x)
		for _, line := range part.lines {
			stack.lines = append(stack.lines, before+line+after)
		}
	}
	return stack
}

// Row puts blocks side by side, a gap apart. Empty blocks take no room.
func Row(align Align, gap int, parts ...Block) Block {
	height := 0
	for _, part := range parts {
		height = max(height, len(part.lines))
	}
	row := Gap(height)
	for _, part := range parts {
		if part.width == 0 {
			continue
		}
		space := text.Spaces(min(gap, gap*row.width))
		part = part.Place(Size{part.width, height}, Start, align)
		row.copyZones(part, row.width+len(space), 0)
		row.width += len(space) + part.width
		for y, line := range part.lines {
			row.lines[y] += space + line
		}
	}
	return row
}

// Place returns the block within exactly a size, cutting off what does not fit.
func (b Block) Place(size Size, across, down Align) Block {
	x, y := across.offset(size.Width-b.width), down.offset(size.Height-len(b.lines))
	placed := Block{lines: make([]string, max(size.Height, 0)), width: size.Width}
	placed.copyZones(b, x, y)
	blank, before, after := text.Spaces(size.Width), text.Spaces(x), text.Spaces(size.Width-b.width-x)
	for i := range placed.lines {
		switch {
		case i < y || i-y >= len(b.lines):
			placed.lines[i] = blank
		case b.width > size.Width:
			placed.lines[i] = Fit(b.lines[i-y], size.Width, Start)
		default:
			placed.lines[i] = before + b.lines[i-y] + after
		}
	}
	return placed
}

// Widen returns the block within exactly a width.
func (b Block) Widen(width int, align Align) Block {
	return b.Place(Size{width, len(b.lines)}, align, Start)
}

// Pad returns the block with empty columns and lines on each side.
func (b Block) Pad(columns, lines int) Block {
	return b.Place(Size{b.width + 2*columns, len(b.lines) + 2*lines}, Center, Center)
}

// Fit cuts or pads a line to exactly a width.
func Fit(line string, width int, align Align) string {
	line = text.Cut(line, width)
	spare := width - text.Width(line)
	before := align.offset(spare)
	return text.Spaces(before) + line + text.Spaces(spare-before)
}
