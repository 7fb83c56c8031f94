package cli

import (
	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/export"
)

func newExportCommand() *cobra.Command {
	format := newChoiceFlag("csv", "csv", "json", "excel")
	var filter historyFlags
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Print a row for each bowler of each finished game",
		Example: `  arcade bowling export --format csv > games.csv
  arcade bowling export --format excel --from 2026 > games.xlsx`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			release := bowlingStore().HoldStill()
			defer release()
			history, err := filter.readHistory(cmd)
			if err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			rows := export.Rows(filter.choose(history.All()), history.Seasons, filter.days().From != "")
			switch {
			case format.value == "json":
				return export.WriteJSON(out, rows)
			case format.value == "csv":
				return export.WriteCSV(out, rows)
			case isTerminal(out):
				return usagef("a workbook is no text for a terminal: add > games.xlsx")
			default:
				return export.WriteWorkbook(out, rows)
			}
		},
	}
	format.register(cmd, "format", "print in this `format`")
	filter.register(cmd)
	return cmd
}
