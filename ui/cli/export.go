package cli

import (
	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/logbook"
)

func newExportCommand() *cobra.Command {
	format := newChoiceFlag("csv", "csv", "json")
	cmd := &cobra.Command{
		Use:               "export",
		Short:             "Print a row for each bowler of each finished game",
		Example:           "  arcade bowling export --format csv > games.csv",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rows := logbook.Rows(bowlingHistory(cmd))
			if format.value == "json" {
				return logbook.WriteJSON(cmd.OutOrStdout(), rows)
			}
			return logbook.WriteCSV(cmd.OutOrStdout(), rows)
		},
	}
	format.register(cmd, "format", "print in this `format`")
	return cmd
}
