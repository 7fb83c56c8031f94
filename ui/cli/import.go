package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/text"
)

const maxImportBytes = 16 << 20

var errImportTooLarge = errors.New("the file is larger than 16 MiB; nothing was imported")

func newImportCommand() *cobra.Command {
	var (
		order           = newChoiceFlag(dates.EitherOrder, dates.EitherOrder, dates.DayFirst, dates.MonthFirst)
		rules           = newRulesFlag()
		player, league  string
		replace, dryRun bool
	)
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add games from a file to the records",
		Long: `Add games to the records from a file of at most 16 MiB (- is standard input):
an export; a CSV, .xlsx or JSON table with a column for the marks, for each
ball, frame or game, or for the total alone; or "Name: marks" lines. It says
what it read and what it ignored. If any row is bad, nothing is imported. Games
that are in the records already are skipped.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file to import")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			options := importer.Options{
				Dates:  order.value,
				Rules:  rules.value,
				Player: strings.TrimSpace(text.Sanitize(player)),
				League: strings.TrimSpace(text.Sanitize(league)),
				Now:    time.Now(),
				Zone:   time.Local,
			}
			if err := match.CheckName(options.League); err != nil {
				return usageError{err}
			}
			plan, err := planImport(cmd, args[0], options, replace)
			if err != nil {
				return err
			}
			plan.Change.Undoable = describeImport(args[0], plan, replace)
			return applyPlan(cmd, plan, replace, dryRun)
		},
	}
	order.register(cmd, "dates", "read 01/02/2026 in this `order`")
	rules.register(cmd, "rules", "the `rules` of rows that name none")
	cmd.Flags().StringVar(&player, "player", "", "the `name` of the bowler in rows that have none")
	cmd.Flags().StringVar(&league, "league", "", "file games that name no league under this `name`")
	cmd.Flags().BoolVar(&replace, "replace", false, "apply rows that differ from their games in the records")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "say what would be done, and store nothing")
	return cmd
}

func readImport(cmd *cobra.Command, name string) ([]byte, error) {
	in, err := openInput(cmd, name)
	if err != nil {
		return nil, err
	}
	defer in.Close() //nolint:errcheck // Only read from.
	limited := &io.LimitedReader{R: in, N: maxImportBytes + 1}
	data, err := io.ReadAll(decodeBOM(limited))
	if limited.N == 0 {
		return nil, errImportTooLarge
	}
	return data, err
}

// planImport reads a file and compares it with the history. It prints the file's bad rows, or else
// the notes about it, on standard error.
func planImport(cmd *cobra.Command, name string, options importer.Options, replace bool) (importer.Plan, error) {
	data, err := readImport(cmd, name)
	if err != nil {
		return importer.Plan{}, err
	}
	file, err := importer.Read(data, options)
	if badRows, ok := errors.AsType[*importer.BadRowsError](err); ok {
		if len(badRows.Listed) == 1 {
			return importer.Plan{}, fmt.Errorf("%w (%w); nothing was imported", badRows.Listed[0], badRows)
		}
		for _, rowErr := range badRows.Listed {
			report(cmd.ErrOrStderr(), rowErr)
		}
	}
	if err != nil {
		return importer.Plan{}, fmt.Errorf("%w; nothing was imported", err)
	}
	var seasons match.Seasons
	if file.HasLeague() {
		seasons = readDirectory(cmd).Seasons
	}
	plan, err := file.Plan(bowlingHistory(cmd).All(), seasons, replace)
	if err != nil {
		return plan, fmt.Errorf("%w; nothing was imported", err)
	}
	for _, note := range slices.Concat(file.Notes, plan.Notes) {
		fmt.Fprintln(cmd.ErrOrStderr(), text.Sanitize(note))
	}
	return plan, nil
}

// describeImport names an import for whoever may undo it.
func describeImport(path string, plan importer.Plan, replace bool) string {
	games := plan.Added
	if replace {
		games += plan.Edited
	}
	what := "the import of " + text.Count(games, "game")
	if path != "-" {
		what += fmt.Sprintf(" from %.30s", filepath.Base(path))
	}
	return what
}

// applyPlan stores the plan's games, unless this is a dry run, and prints a summary.
func applyPlan(cmd *cobra.Command, plan importer.Plan, replace, dryRun bool) error {
	imported, replaced := "Imported", "Replaced"
	if dryRun {
		imported, replaced = "Would import", "Would replace"
	} else if err := bowlingStore().Apply(plan.Change); err != nil {
		return withOutcome(err, "nothing was imported")
	}
	added := text.Count(plan.Added, "game")
	summary := fmt.Sprintf("%s %s; %d already in the records.\n", imported, added, plan.AlreadyStored)
	var edits []string
	if plan.Edited > 0 {
		edits = append(edits, text.Count(plan.Edited, "edited game"))
	}
	if plan.LeagueEdits > 0 {
		edits = append(edits, text.Count(plan.LeagueEdits, "edited figure")+" of a league")
	}
	if edited := strings.Join(edits, " and "); edited != "" {
		if replace {
			summary += fmt.Sprintf("%s %s.\n", replaced, edited)
		} else {
			summary += fmt.Sprintf("Passed over %s; --replace applies the edits.\n", edited)
		}
	}
	_, err := io.WriteString(cmd.OutOrStdout(), summary)
	return err
}
