package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

func newUndoCommand() *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "undo",
		Short: "Take back the latest import or renaming",
		Long: `Take back the latest import or renaming, whole, with any games that it replaced.
Run it again to take back the one before, up to five. It refuses if one of the
games has been changed since.`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			records := bowlingStore()
			change, err := records.LastChange()
			if err != nil {
				return err
			}
			when := dates.Long(dates.When{At: change.At}, time.Local)
			what := fmt.Sprintf("%s (%s)", text.Sanitize(change.What), when)
			verb := "Undid"
			if dryRun {
				verb = "The latest change is"
			} else if err := records.Undo(change); err != nil {
				return withOutcome(err, what+" was not undone")
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s %s.\n", verb, what)
			return err
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "name the latest change, and leave it")
	return cmd
}

// withOutcome adds to the error of a change the words which say that it was not made, unless it was.
func withOutcome(err error, notMade string) error {
	if errors.Is(err, store.ErrNotInPlace) {
		return err
	}
	return fmt.Errorf("%w; %s", err, notMade)
}
