package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui/internal/bowling/simulate"
	"arcade/ui/internal/text"
)

const maxSeriesGames = 100

func newSimulateCommand() *cobra.Command {
	var (
		skill    = newChoiceFlag(simulate.Bowler(bowling.League), simulate.Bowlers()...)
		oil      = newOilFlag()
		series   int
		stubborn bool
		flags    simulationFlags
	)
	cmd := &cobra.Command{
		Use:               "simulate",
		Short:             "Have a computer bowler play many games on the lane",
		Example:           "  arcade bowling simulate --bowler pro --games 2000",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.check(); err != nil {
				return err
			}
			if series < 1 || series > maxSeriesGames {
				return usagef("--series is from 1 to %d", maxSeriesGames)
			}
			simulation := simulate.Simulation{
				Bowler:   skill.value,
				Games:    flags.games,
				Seed:     flags.seed.get(cmd),
				Oil:      oil.value,
				Series:   series,
				Stubborn: stubborn,
			}
			result := simulation.Run(flags.progress(cmd.ErrOrStderr()))
			if flags.json {
				return printJSON(cmd.OutOrStdout(), result)
			}
			return printSimulation(cmd.OutOrStdout(), result)
		},
	}
	flags.register(cmd)
	skill.register(cmd, "bowler", "bowl as this `bowler`")
	oil.register(cmd, "oil", oilUsage)
	cmd.Flags().IntVar(&series, "series", 1, "bowl so many `games` before the lane is oiled again")
	cmd.Flags().BoolVar(&stubborn, "stubborn", false, "never move from the line for fresh oil")
	return cmd
}

func printSimulation(out io.Writer, r simulate.Result) error {
	var page strings.Builder
	fmt.Fprintf(&page, "%s bowler: %s, seed %d, %s oil\n\n",
		text.Capitalize(string(r.Bowler)), text.Count(r.Games, "game"), int64(r.Seed), r.Oil)
	fmt.Fprintf(&page, "Average           %.1f ± %.1f, high game %d\n", r.Average, r.StdErr, r.HighGame)
	fmt.Fprintf(&page, "First ball        %.2f\n", r.FirstBall)
	rate := func(label string, share float64) { fmt.Fprintf(&page, "%-17s %.1f%%\n", label, 100*share) }
	rate("Strikes", r.StrikeRate)
	rate("Spares", r.SpareRate)
	rate("Single pins made", r.SinglePinRate)
	rate("Splits left", r.SplitRate)
	fmt.Fprintln(&page, "\nCommonest leaves")
	for _, leave := range r.Leaves {
		fmt.Fprintf(&page, "%-20s left %d, made %d\n", leave.Pins, leave.Left, leave.Made)
	}
	_, err := io.WriteString(out, page.String())
	return err
}
