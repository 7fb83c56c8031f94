package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/logbook"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const largestImport = 16 << 20

var errImportTooLarge = errors.New("the file is larger than 16 MiB; nothing was imported")

func newImportCommand() *cobra.Command {
	order, rules := newChoiceFlag(dates.EitherOrder, dates.EitherOrder, dates.DayFirst, dates.MonthFirst), newRulesFlag()
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add games from a file to the records",
		Long: `Add games to the records from a file of at most 16 MiB (- is standard input):
an export, a CSV with player and marks columns and optionally a date, or
"Name: marks" lines. If any row is bad, nothing is imported. Games that are in
the records already are skipped.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file to import")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			text, err := readImport(cmd, args[0])
			if err != nil {
				return err
			}
			games, bad := logbook.Read(text, logbook.Options{Dates: order.value, Rules: rules.value, Now: time.Now(), Zone: time.Local})
			for _, err := range bad {
				report(cmd.ErrOrStderr(), err)
			}
			switch {
			case len(bad) > 0:
				return fmt.Errorf("%s; nothing was imported", kit.Count(len(bad), "bad row"))
			case len(games) == 0:
				return errors.New("the file has no games")
			}
			return addGames(cmd, games)
		},
	}
	order.register(cmd, "dates", "read 01/02/2026 in this `order`")
	rules.register(cmd, "rules", "the `rules` of rows that name none")
	return cmd
}

// openInput opens a file, or standard input for "-".
func openInput(cmd *cobra.Command, name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(name)
}

func readImport(cmd *cobra.Command, name string) (string, error) {
	in, err := openInput(cmd, name)
	if err != nil {
		return "", err
	}
	defer in.Close() //nolint:errcheck // Only read from.
	limited := &io.LimitedReader{R: in, N: largestImport + 1}
	text, err := io.ReadAll(asText(limited))
	if limited.N == 0 {
		return "", errImportTooLarge
	}
	return string(text), err
}

func addGames(cmd *cobra.Command, games []store.Import) error {
	added, err := bowlingStore().Add(logbook.Unknown(games, bowlingHistory(cmd))...)
	if err != nil {
		return fmt.Errorf("stopped after %s, and importing again will add the rest: %w", kit.Count(added, "game"), err)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Imported %s; %d already in the records.\n", kit.Count(added, "game"), len(games)-added)
	return err
}
