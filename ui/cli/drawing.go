package cli

import (
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var plainTheme = sync.OnceValue(func() *kit.Theme { return kit.NewTheme(kit.Look{}) })

func registerASCII(cmd *cobra.Command, ascii *bool) {
	cmd.Flags().BoolVar(ascii, "ascii", false, "draw in ASCII only")
}

// plainLines returns a drawing as lines for a pipe, without styles or trailing spaces.
func plainLines(drawing kit.Block, ascii bool) string {
	var content strings.Builder
	for line := range strings.Lines(ansi.Strip(drawing.String())) {
		content.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	switch {
	case ascii:
		return text.ASCII(content.String())
	case text.WideLines():
		return text.ASCIISymbols(content.String())
	default:
		return content.String()
	}
}
