package kit

import (
	"arcade/ui/internal/text"
)

// Align says where to put something in a space that is larger than it.
type Align uint8

// Start is the left or the top; End is the right or the bottom.
const (
	Start Align = iota
	Center
	End
)

// offset returns how many of the spare cells go before the aligned content.
func (a Align) offset(spare int) int {
	spare = max(spare, 0)
	switch a {
	case Center:
		return spare / 2
	case End:
		return spare
	default:
		return 0
	}
}

// Stack puts blocks one below the other.
func Stack(align Align, parts ...Block) Block {
	var stack Block
	for _, part := range parts {
		stack.width = max(stack.width, part.width)
	}
	for _, part := range parts {
		x := align.offset(stack.width - part.width)
		stack.adopt(part, x, len(stack.lines))
		before := text.Spaces(x)
		after := text.Spaces(stack.width - part.width - x)
		for _, line := range part.lines {
			stack.lines = append(stack.lines, before+line+after)
		}
	}
	return stack
}

// Row puts blocks side by side, with gap columns between them. Blocks of no width are
// left out, and get no gap.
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
		space := ""
		if row.width > 0 {
			space = text.Spaces(gap)
		}
		part = part.Place(Size{Width: part.width, Height: height}, Start, align)
		row.adopt(part, row.width+len(space), 0)
		row.width += len(space) + part.width
		for y, line := range part.lines {
			row.lines[y] += space + line
		}
	}
	return row
}

// Place returns the block padded to exactly the given size, cutting off what does not fit.
func (b Block) Place(size Size, horizontal, vertical Align) Block {
	x := horizontal.offset(size.Width - b.width)
	y := vertical.offset(size.Height - len(b.lines))
	placed := Block{lines: make([]string, max(size.Height, 0)), width: size.Width}
	placed.adopt(b, x, y)
	for i, im := range placed.images {
		placed.images[i].Visible = im.Visible.Intersect(placed.bounds())
	}
	blank := text.Spaces(size.Width)
	before := text.Spaces(x)
	after := text.Spaces(size.Width - b.width - x)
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

// Widen returns the block padded or cut to exactly the given width.
func (b Block) Widen(width int, align Align) Block {
	return b.Place(Size{Width: width, Height: len(b.lines)}, align, Start)
}

// Pad returns the block with empty columns and lines on each side.
func (b Block) Pad(columns, lines int) Block {
	return b.Place(Size{Width: b.width + 2*columns, Height: len(b.lines) + 2*lines}, Center, Center)
}

// Fit cuts or pads a line to exactly a width.
func Fit(line string, width int, align Align) string {
	line = text.Cut(line, width)
	spare := width - text.Width(line)
	before := align.offset(spare)
	return text.Spaces(before) + line + text.Spaces(spare-before)
}
