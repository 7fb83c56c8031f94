package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui/internal/bowling/simulate"
	"arcade/ui/internal/text"
)

const maxSeriesGames = 100

func newSimulateCommand() *cobra.Command {
	var (
		skill = newChoiceFlag(simulate.Bowler(bowling.League), simulate.Bowlers()...).withRivals(simulate.Bowlers())
		oil   = newOilFlag()
		flags simulationFlags
		run   simulate.Simulation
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
			if run.Series < 1 || run.Series > maxSeriesGames {
				return usagef("--series is from 1 to %d", maxSeriesGames)
			}
			run.Bowler = skill.value
			run.Games = flags.games
			run.Seed = flags.seed.get(cmd)
			run.Oil = oil.value
			result := run.Run(flags.progress(cmd.ErrOrStderr()))
			return flags.print(cmd.OutOrStdout(), result, describeSimulation(result))
		},
	}
	flags.register(cmd)
	skill.register(cmd, "bowler", "bowl as this `bowler`")
	oil.register(cmd, "oil", oilUsage)
	cmd.Flags().IntVar(&run.Series, "series", 1, "bowl so many `games` before the lane is oiled again")
	cmd.Flags().BoolVar(&run.Stubborn, "stubborn", false, "never move from the line for fresh oil")
	return cmd
}

func describeSimulation(r simulate.Result) string {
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
	return page.String()
}
