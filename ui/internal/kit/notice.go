package kit

import (
	"strings"

	"arcade/ui/internal/text"

	"github.com/charmbracelet/x/ansi"
)

// Notice is a short message to the player, such as a result or an error.
type Notice struct {
	Text  string
	Color Color
}

// ErrorNotice returns the notice that explains an error.
func ErrorNotice(err error) Notice { return Notice{Text: text.Sentence(err), Color: Bad} }

// Notice draws a notice on one line.
func (t *Theme) Notice(n Notice) string { return t.Fg(n.Color).Render(n.Text) }

// Paragraph draws a notice wrapped and centred in a width, on as many lines as it needs.
func (t *Theme) Paragraph(n Notice, width int) Block {
	height := 1 + strings.Count(ansi.Wrap(n.Text, width, ""), "\n")
	return t.Wrapped(n, width, height)
}

// Wrapped draws a notice wrapped and centred in a block of exactly width by height cells.
// Lines that do not fit are cut off.
func (t *Theme) Wrapped(n Notice, width, height int) Block {
	lines := strings.Split(ansi.Wrap(n.Text, width, ""), "\n")
	for i, line := range lines {
		lines[i] = t.Fg(n.Color).Render(Fit(line, width, Center))
	}
	return Text(lines...).Place(Size{Width: width, Height: height}, Center, Start)
}
