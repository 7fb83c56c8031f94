package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui/internal/atomicfile"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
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
			if history.LeftOut > 0 {
				const format = "Left out %s that Records has, and does not count: copies, or repeats of a match.\n"
				fmt.Fprintf(cmd.ErrOrStderr(), format, text.Count(history.LeftOut, "sheet"))
			}
			rows := export.Rows(filter.choose(history.Games), history.Seasons, filter.days().From != "")
			if toFile {
				return exportToFile(cmd.Context(), output, format.value, rows)
			}
			if format.value != "excel" {
				return writeExport(cmd.OutOrStdout(), format.value, rows)
			}
			contents, err := buildExport(cmd.Context(), format.value, rows)
			if err == nil {
				_, err = cmd.OutOrStdout().Write(contents)
			}
			return err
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

// buildExport returns an export as a file holds it. It catches signals, so that it ends by returning,
// and a workbook's temporary file is removed.
func buildExport(ctx context.Context, format string, rows iter.Seq[export.Row]) ([]byte, error) {
	ctx, stop := catchSignals(ctx)
	defer stop()
	var contents bytes.Buffer
	if format == "csv" {
		contents.WriteString("\ufeff") // Without a byte-order mark, Excel garbles accents.
	}
	err := writeExport(&contents, format, func(yield func(export.Row) bool) {
		rows(func(row export.Row) bool { return ctx.Err() == nil && yield(row) })
	})
	if ctx.Err() != nil {
		return nil, errInterrupted
	}
	return contents.Bytes(), err
}

// exportToFile replaces an earlier export only once the new one is whole.
func exportToFile(ctx context.Context, path, format string, rows iter.Seq[export.Row]) error {
	// A folder that is missing is likelier a slip than a wish for a new one.
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return err
	}
	contents, err := buildExport(ctx, format, rows)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, contents, 0o600) // A device or a pipe must not be replaced.
	}
	_, stop := catchSignals(ctx) // The write has a temporary file too, and is soon over.
	defer stop()
	if err := atomicfile.Write(path, contents); err != nil {
		return fmt.Errorf("%s was not written: %s", path, store.Cause(err))
	}
	return nil
}
