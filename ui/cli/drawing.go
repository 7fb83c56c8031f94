package cli

import (
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"arcade/ui/internal/kit"
)

var plainTheme = sync.OnceValue(func() *kit.Theme { return kit.NewTheme(kit.Look{}) })

func registerASCII(cmd *cobra.Command, ascii *bool) {
	cmd.Flags().BoolVar(ascii, "ascii", false, "draw in ASCII only")
}

// plainLines returns a drawing as lines for a pipe, without styles or trailing spaces.
func plainLines(drawing kit.Block, ascii bool) string {
	var text strings.Builder
	for line := range strings.Lines(ansi.Strip(drawing.String())) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	switch {
	case ascii:
		return kit.ASCII(text.String())
	case kit.WideLines():
		return kit.Narrowed(text.String())
	default:
		return text.String()
	}
}
