package cli

import (
	"io"

	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/logbook"
	store "arcade/ui/internal/oldstore"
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
			rows := logbook.Rows(readHistory(cmd.ErrOrStderr()))
			if format.value == "json" {
				return logbook.WriteJSON(cmd.OutOrStdout(), rows)
			}
			return logbook.WriteCSV(cmd.OutOrStdout(), rows)
		},
	}
	format.register(cmd, "format", "print in this `format`")
	return cmd
}

// readHistory returns the finished games, and names the files it had to skip.
func readHistory(errOut io.Writer) []store.Entry {
	history := store.New(store.DefaultDir()).History()
	for _, problem := range history.Problems {
		report(errOut, problem)
	}
	return history.Entries
}
