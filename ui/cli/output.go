package cli

import (
	"encoding/json"
	"io"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// plainTheme returns the theme for drawings that are printed, and not shown full-screen.
var plainTheme = sync.OnceValue(func() *kit.Theme { return kit.NewTheme(kit.Look{}) })

func registerASCII(cmd *cobra.Command, ascii *bool) {
	cmd.Flags().BoolVar(ascii, "ascii", false, "draw in ASCII only")
}

// plainLines returns a drawing as lines for a pipe, without styles or trailing spaces.
func plainLines(drawing kit.Block, ascii bool) string {
	var page strings.Builder
	for line := range strings.Lines(ansi.Strip(drawing.String())) {
		page.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	switch {
	case ascii:
		return text.ASCII(page.String())
	case text.WideLines():
		return text.ASCIISymbols(page.String())
	default:
		return page.String()
	}
}

func printTables(out io.Writer, tables []kit.Table, ascii bool) error {
	const pageWidth = 80
	var drawn []string
	for _, t := range tables {
		rows := plainTheme().Rows(kit.ShrinkColumns(t.Columns, pageWidth), t.Cells(), kit.NoRow)
		titled := kit.Stack(kit.Start, kit.Text(t.Title), rows)
		if t.Note != "" {
			titled = kit.Stack(kit.Start, titled, kit.Text(t.Note).Pad(1, 0))
		}
		drawn = append(drawn, plainLines(titled, ascii))
	}
	_, err := io.WriteString(out, strings.Join(drawn, "\n"))
	return err
}

func printJSON(out io.Writer, doc any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(doc)
}
