package kit

import (
	"strings"
)

// Prose styles an instruction text: a line starting with "# " is a heading, and
// whatever stands between backquotes is a key.
func (t *Theme) Prose(source string) Block {
	lines := strings.Split(strings.TrimRight(source, "\n"), "\n")
	for i, line := range lines {
		if heading, found := strings.CutPrefix(line, "# "); found {
			lines[i] = t.Heading().Render(heading)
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
