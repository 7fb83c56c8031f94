package kit

import (
	"strings"

	"arcade/ui/internal/text"

	"github.com/charmbracelet/x/ansi"
)

// Notice is a line of news for the player.
type Notice struct {
	Text  string
	Color Color
}

// ErrorNotice returns the notice that explains an error.
func ErrorNotice(err error) Notice { return Notice{Text: text.Sentence(err), Color: Bad} }

// Notice draws a notice.
func (t *Theme) Notice(n Notice) string { return t.Fg(n.Color).Render(n.Text) }

// Paragraph draws a notice in a width, and as many lines as it takes.
func (t *Theme) Paragraph(n Notice, width int) Block {
	return t.Wrapped(n, width, 1+strings.Count(ansi.Wrap(n.Text, width, ""), "\n"))
}

// Wrapped draws a notice that may be long, in exactly a width and so many lines.
func (t *Theme) Wrapped(n Notice, width, height int) Block {
	lines := strings.Split(ansi.Wrap(n.Text, width, ""), "\n")
	for i, line := range lines {
		lines[i] = t.Fg(n.Color).Render(Fit(line, width, Center))
	}
	return Text(lines...).Place(Size{width, height}, Center, Start)
}
