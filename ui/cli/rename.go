package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/text"
)

func newRenameCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "rename OLD NEW",
		Short:             "Rename a bowler in every game, or merge two spellings",
		Example:           `  arcade bowling rename Bob "Robert Lee"`,
		ValidArgsFunction: completeBowlers,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return errors.New("give the old name and the new, in quotes if they have spaces")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			records := bowlingStore()
			defer records.Close() //nolint:errcheck // Only settings are queued, and the games do not depend on them.
			renaming := seasons.Renaming{Old: args[0], New: text.Sanitize(args[1])}
			games, err := newLobby(records).Rename(cmd.Context(), renaming)
			switch {
			case errors.Is(err, seasons.ErrNoSuchBowler):
				return fmt.Errorf("nobody called %q is in any game", renaming.Old)
			case err != nil:
				return withOutcome(err, "nothing was renamed")
			}
			where := "in " + text.Count(games, "game")
			if games == 0 {
				where = "in their league. They have no game yet"
			}
			oldName := text.Sanitize(renaming.Old)
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s is now %s, %s.\n", oldName, renaming.New, where)
			return err
		},
	}
}
