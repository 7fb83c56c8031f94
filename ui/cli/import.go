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
	"arcade/ui/internal/bowling/merge"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

var (
	errImportTooLarge = errors.New("the file is larger than 16 MiB")
	errExportTooLarge = errors.New("the file is larger than 2 GiB")
)

// columnsFlag is --column, which may be repeated.
type columnsFlag []importer.ColumnChoice

func (f *columnsFlag) Set(text string) error {
	choice, err := importer.ParseColumnChoice(text)
	*f = append(*f, choice)
	return err
}

func (*columnsFlag) String() string { return "" }

func (*columnsFlag) Type() string { return "ROLE=TITLE" }

func newImportCommand() *cobra.Command {
	var (
		order           = newChoiceFlag(dates.EitherOrder, dates.EitherOrder, dates.DayFirst, dates.MonthFirst)
		rules           = newRulesFlag()
		player, league  string
		columns         columnsFlag
		replace, dryRun bool
		skipBadRows     bool
	)
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add games from a file to the records",
		Long: `Add games to the records from a file (- is standard input): an export; a CSV,
.xlsx or JSON table with a column for the marks, for each ball, frame or game,
or for the total alone; or "Name: marks" lines. It says what it read and what it
ignored. If any row is bad, nothing is imported. Games that are in the records
already are skipped. "arcade bowling undo" takes an import back.`,
		Example: `  arcade bowling import scores.xlsx --dry-run
  arcade bowling import liga.csv --column date=Fecha --column player=Jugador --column score=Puntos`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file to import")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			options := importer.Options{
				Dates:       order.value,
				Rules:       rules.value,
				Player:      strings.TrimSpace(text.Sanitize(player)),
				League:      strings.TrimSpace(text.Sanitize(league)),
				Now:         time.Now(),
				Zone:        time.Local,
				Columns:     columns,
				SkipBadRows: skipBadRows,
			}
			if err := record.CheckName(options.League); err != nil {
				return usageError{err}
			}
			limitHeadroom(25)
			file, err := readImport(cmd, args[0], options)
			if err != nil {
				return err
			}
			records := bowlingStore()
			plan, err := merge.NewPlan(cmd.Context(), records, file, replace, reporter(cmd))
			if err != nil {
				return fmt.Errorf("%w; nothing was imported", err)
			}
			printImportNotes(cmd, file, plan)
			plan.Change.Undoable = describeImport(args[0], plan, replace)
			if !dryRun {
				if err := records.Apply(plan.Change); err != nil {
					return withOutcome(err, "nothing was imported")
				}
			}
			_, err = io.WriteString(cmd.OutOrStdout(), summariseImport(plan, len(file.Skipped), replace, dryRun))
			return err
		},
	}
	order.register(cmd, "dates", "read 01/02/2026 in this `order`")
	rules.register(cmd, "rules", "the `rules` of rows that name none")
	cmd.Flags().StringVar(&player, "player", "", "the `name` of the bowler in rows that have none")
	cmd.Flags().StringVar(&league, "league", "", "file games that name no league under this `name`")
	cmd.Flags().Var(&columns, "column", "say what a column holds, as in score=Points; may be repeated")
	cmd.Flags().BoolVar(&skipBadRows, "skip-bad-rows", false, "import the good rows, and name the rest")
	cmd.Flags().BoolVar(&replace, "replace", false, "make the matches and nights in the file what it says")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "say what would be done, and store nothing")
	return cmd
}

// readImportFile reads no more of a file than the importer takes.
func readImportFile(cmd *cobra.Command, name string) (string, error) {
	in, err := openInput(cmd, name)
	if err != nil {
		return "", err
	}
	defer in.Close() //nolint:errcheck // Only read from.
	var data strings.Builder
	decoded := decodeBOM(in)
	_, err = io.Copy(&data, io.LimitReader(decoded, importer.MaxBytes+1))
	if err != nil || data.Len() <= importer.MaxBytes {
		return data.String(), err
	}
	if !importer.MayBeExport(data.String()) {
		return "", errImportTooLarge
	}
	_, err = io.Copy(&data, io.LimitReader(decoded, importer.MaxExportBytes-importer.MaxBytes))
	if int64(data.Len()) > importer.MaxExportBytes {
		return "", errExportTooLarge
	}
	return data.String(), err
}

// readImport reads the games in a file. If several rows are bad, it prints them on standard error.
func readImport(cmd *cobra.Command, name string, options importer.Options) (*importer.File, error) {
	data, err := readImportFile(cmd, name)
	if err != nil {
		return nil, fmt.Errorf("%w; nothing was imported", err)
	}
	file, err := importer.Read(data, options)
	if err == nil {
		return file, nil
	}
	outcome := "nothing was imported"
	if badRows, ok := errors.AsType[*importer.BadRowsError](err); ok {
		if badRows.CanSkip {
			outcome += ", and --skip-bad-rows imports the rest"
		}
		if len(badRows.Listed) == 1 {
			return nil, fmt.Errorf("%w (%w); %s", badRows.Listed[0], badRows, outcome)
		}
		for _, rowErr := range badRows.Listed {
			report(cmd.ErrOrStderr(), rowErr)
		}
	}
	return nil, fmt.Errorf("%w; %s", err, outcome)
}

// printImportNotes prints on standard error what was read, what was skipped, and what differs or is new.
func printImportNotes(cmd *cobra.Command, file *importer.File, plan merge.Plan) {
	skipped := lists.Map(file.Skipped, func(rowErr error) string { return fmt.Sprintf("Skipped %v.", rowErr) })
	for _, note := range slices.Concat(file.Notes, skipped, plan.Notes) {
		fmt.Fprintln(cmd.ErrOrStderr(), text.Sanitize(note))
	}
}

// describeImport names an import for whoever may undo it.
func describeImport(path string, plan merge.Plan, replace bool) string {
	games := plan.Added
	if replace {
		games += plan.Edited
	}
	what := "the import of " + text.Count(games, "game")
	if games == 0 {
		what = "the import of corrections"
	}
	if path != "-" {
		what += fmt.Sprintf(" from %.30s", filepath.Base(path))
	}
	return what
}

// summariseImport says what an import did or, in a dry run, would do.
func summariseImport(plan merge.Plan, skippedRows int, replace, dryRun bool) string {
	imported, replaced, removed, skipped := "Imported", "Replaced", "removed", "Skipped"
	if dryRun {
		imported, replaced, removed, skipped = "Would import", "Would replace", "remove", "Would skip"
	}
	added := text.Count(plan.Added, "game")
	summary := fmt.Sprintf("%s %s; %d already in the records.\n", imported, added, plan.AlreadyStored)
	edits := "what differs"
	if plan.Edited > 0 {
		edits = text.Count(plan.Edited, "edited game")
	}
	switch {
	case plan.Removed > 0:
		summary += fmt.Sprintf("%s %s, and %s %s.\n", replaced, edits, removed, text.Count(plan.Removed, "game"))
	case plan.Differs && replace:
		summary += fmt.Sprintf("%s %s.\n", replaced, edits)
	case plan.Differs:
		summary += fmt.Sprintf("Passed over %s; --replace applies the edits.\n", edits)
	}
	if skippedRows > 0 {
		summary += fmt.Sprintf("%s %s.\n", skipped, text.Count(skippedRows, "bad row"))
	}
	return summary
}
