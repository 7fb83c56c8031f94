package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui/internal/bowling/season"
	"arcade/ui/internal/kit"
)

func newSimulateCommand() *cobra.Command {
	var (
		skill = newChoiceFlag(bowling.League, bowling.Skills()...)
		flags simulationFlags
	)
	cmd := &cobra.Command{
		Use:               "simulate",
		Short:             "Have a computer bowler play many games on the lane",
		Example:           "  arcade bowling simulate --bowler league --games 2000",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.check(); err != nil {
				return err
			}
			result := season.Season{Bowler: skill.value, Games: flags.games, Seed: flags.seed.get(cmd)}.Run(flags.progress(cmd.ErrOrStderr()))
			if flags.json {
				return printJSON(cmd.OutOrStdout(), result)
			}
			return printSeason(cmd.OutOrStdout(), result)
		},
	}
	flags.register(cmd)
	skill.register(cmd, "bowler", "bowl with this `skill`")
	return cmd
}

func printSeason(out io.Writer, r season.Result) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s bowler: %s, seed %d\n\n", kit.Capital(string(r.Bowler)), kit.Count(r.Games, "game"), int64(r.Seed))
	fmt.Fprintf(&text, "Average           %.1f ± %.1f, high game %d\n", r.Average, r.StdErr, r.HighGame)
	fmt.Fprintf(&text, "First ball        %.2f\n", r.FirstBall)
	rate := func(label string, share float64) { fmt.Fprintf(&text, "%-17s %.1f%%\n", label, 100*share) }
	rate("Strikes", r.StrikeRate)
	rate("Spares", r.SpareRate)
	rate("Single pins made", r.SinglePinRate)
	rate("Splits left", r.SplitRate)
	fmt.Fprintln(&text, "\nCommonest leaves")
	for _, leave := range r.Leaves {
		fmt.Fprintf(&text, "%-20s left %d, made %d\n", leave.Pins, leave.Left, leave.Made)
	}
	_, err := io.WriteString(out, text.String())
	return err
}
