package kit

import (
	"strings"

	"arcade/ui/internal/text"

	"charm.land/bubbles/v2/key"
	"github.com/charmbracelet/x/ansi"
)

// Prose styles an instruction text: a line starting with "# " is a heading, and
// whatever stands between backquotes is a key.
func (t *Theme) Prose(text string) Block {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		if heading, found := strings.CutPrefix(line, "# "); found {
			lines[i] = (t.Fg(Gold) + Bold).Render(heading)
			continue
		}
		parts := strings.Split(line, "`")
		for j := 1; j < len(parts); j += 2 {
			parts[j] = t.Fg(Accent).Render(parts[j])
		}
		lines[i] = strings.Join(parts, "")
	}
	return Text(lines...)
}

// KeyButton draws a binding as a button that presses its key.
func (t *Theme) KeyButton(b key.Binding) Block {
	edge := t.Fg(Border)
	label := (t.Fg(Accent) + Bold).Render(b.Help().Key) + " " + text.Capitalize(b.Help().Desc)
	return Text(edge.Render("[ ") + label + edge.Render(" ]")).OnClick(KeyOf(b))
}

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
