package cli

import (
	"bytes"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui/internal/atomicfile"
	"arcade/ui/internal/bowling/export"
)

// formatOfExtension has the format of an export for each ending of a file's name.
var formatOfExtension = map[string]string{".csv": "csv", ".json": "json", ".xlsx": "excel"}

func newExportCommand() *cobra.Command {
	format := newChoiceFlag("csv", "csv", "json", "excel")
	var filter historyFlags
	var output string
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write a row for each bowler of each finished game",
		Example: `  arcade bowling export --output games.csv
  arcade bowling export --from 2026 --output games.xlsx`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			toFile := output != "" && output != "-"
			implied, isKnown := formatOfExtension[strings.ToLower(filepath.Ext(output))]
			switch isGiven := cmd.Flags().Changed("format"); {
			case isKnown && isGiven && implied != format.value:
				return usagef("the name %q does not go with --format %s", output, format.value)
			case isKnown:
				format.value = implied
			case toFile && !isGiven:
				return usagef("end the file's name with .csv, .json or .xlsx, or add --format")
			case !toFile && format.value == "excel" && isTerminal(cmd.OutOrStdout()):
				return usagef("a workbook is no text for a terminal: add --output games.xlsx")
			}

			release := bowlingStore().HoldStill()
			defer release()
			history, err := filter.readHistory(cmd)
			if err != nil {
				return err
			}
			rows := export.Rows(filter.choose(history.All()), history.Seasons, filter.days().From != "")
			if toFile {
				return exportToFile(output, format.value, rows)
			}
			return writeExport(cmd.OutOrStdout(), format.value, rows)
		},
	}
	format.register(cmd, "format", "write in this `format`")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to this `file`, in the format that its name ends with")
	filter.register(cmd)
	return cmd
}

func writeExport(out io.Writer, format string, rows iter.Seq[export.Row]) error {
	switch format {
	case "json":
		return export.WriteJSON(out, rows)
	case "excel":
		return export.WriteWorkbook(out, rows)
	}
	return export.WriteCSV(out, rows)
}

// exportToFile replaces an earlier export only once the new one is whole.
func exportToFile(path, format string, rows iter.Seq[export.Row]) error {
	// A folder that is missing is likelier a slip than a wish for a new one.
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return err
	}
	var contents bytes.Buffer
	if format == "csv" {
		contents.WriteString("\ufeff") // Without a byte-order mark, Excel garbles accents.
	}
	if err := writeExport(&contents, format, rows); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, contents.Bytes(), 0o600) // A device or a pipe must not be replaced.
	}
	return atomicfile.Write(path, contents.Bytes())
}
