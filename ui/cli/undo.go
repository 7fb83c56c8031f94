package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	battleshipmatch "arcade/ui/internal/battleship/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

func newUndoCommand() *cobra.Command {
	var dryRun bool
	var skip uint
	cmd := &cobra.Command{
		Use:   "undo",
		Short: "Take back the latest import, renaming or deletion",
		Long: `Take back the latest import, renaming or deletion, whole, with any games that it
replaced. Run it again to take back the one before. It refuses if one of the
games has been changed since, and --skip then reaches the earlier changes.`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			// The deleted game may be of either kind.
			records := store.New(dataDir(), time.Local, record.Codec, battleshipmatch.Codec)
			changes := records.Undoables()
			if changes == nil {
				return store.ErrNothingToUndo
			}
			if skip >= uint(len(changes)) {
				return fmt.Errorf("--skip can be at most %d, which reaches the earliest change", len(changes)-1)
			}
			change := changes[skip]
			when := dates.Long(dates.When{At: change.At}, time.Local)
			what := fmt.Sprintf("%s (%s)", text.Sanitize(change.What), when)
			report := "Undid " + what
			if dryRun {
				report = kit.If(skip == 0, "The latest change is ", "That change is ") + what
			} else if err := records.Undo(change); err != nil {
				notMade := what + " was not undone"
				if skip+1 < uint(len(changes)) && !errors.Is(err, store.ErrNothingLeft) {
					notMade += fmt.Sprintf(", and --skip %d reaches the change before it", skip+1)
				}
				return withOutcome(err, notMade)
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s.\n", report)
			return err
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "name the change, and leave it")
	cmd.Flags().UintVar(&skip, "skip", 0, "leave this `number` of later changes as they are")
	return cmd
}

// withOutcome adds to the error of a change the words which say that it was not made, unless it was.
func withOutcome(err error, notMade string) error {
	if errors.Is(err, store.ErrNotInPlace) {
		return err
	}
	return fmt.Errorf("%w; %s", err, notMade)
}
