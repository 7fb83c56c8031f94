package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/battleship/bench"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

const (
	// histogramBin is the range of shots that one bar of the histogram covers.
	histogramBin = 5
	// histogramWidth is the length of the longest bar.
	histogramWidth = 50
)

func newBenchCommand() *cobra.Command {
	var (
		level   = newLevelFlag(ai.Easy)
		fleets  = newChoiceFlag(bench.Uniform, bench.Uniform, bench.Edge, bench.Spaced, bench.Repeat)
		variant = newVariantFlag()
		flags   simulationFlags
		run     bench.Bench
	)
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure how many shots a level needs to sink a fleet",
		Long: `Measure how many shots a level needs to sink a fleet. The games are played in
matches: Parrot and Admiral remember the fleets of the match so far.`,
		Example:           "  arcade battleship bench --level admiral --games 2000 --fleets edge --match 20",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.check(); err != nil {
				return err
			}
			if run.GamesPerMatch < 1 {
				return usagef("--match must be at least 1")
			}
			run.Level = level.value
			run.Fleets = fleets.value
			run.Games = flags.games
			run.Seed = flags.seed.get(cmd)
			run.Variant = variant.value
			result := run.Run(flags.progress(cmd.ErrOrStderr()))
			return flags.print(cmd.OutOrStdout(), result, describeBench(result))
		},
	}
	flags.register(cmd)
	level.register(cmd, "level", "shoot at this `level`")
	variant.register(cmd, "variant", variantUsage)
	fleets.withRivals(lists.Map(ai.Levels(), func(l ai.Level) bench.Fleets { return bench.Fleets(l.String()) }))
	fleets.register(cmd, "fleets", "shoot at fleets of this `kind`")
	cmd.Flags().IntVar(&run.GamesPerMatch, "match", 1, "play `N` games in a row against one opponent")
	return cmd
}

func describeBench(r bench.Result) string {
	var page strings.Builder
	fleets := string(r.Fleets)
	if r.Variant != battleship.Classic {
		fleets += " " + r.Variant.String()
	}
	fmt.Fprintf(&page, "%s against %s fleets: %s in matches of %d, seed %d\n\n",
		text.Capitalize(r.Level.String()), fleets, text.Count(r.Games, "game"), r.GamesPerMatch, int64(r.Seed))
	fmt.Fprintf(&page, "Shots  mean %.2f ± %.2f, median %g, best %d, worst %d\n",
		r.Mean, r.StdErr, r.Median, r.Min, r.Max)
	fmt.Fprintf(&page, "Time   %.3f ms a move, 99 in 100 within %.3f ms; %.2f ms a game\n\n",
		r.MoveMillis, r.SlowMoveMillis, r.GameMillis)
	writeHistogram(&page, r)
	return page.String()
}

// writeHistogram draws a bar for each range of shots, from the best game's range to the worst's.
func writeHistogram(page *strings.Builder, r bench.Result) {
	binOf := func(shots int) int { return (shots - 1) / histogramBin }
	bins := make([]int, binOf(r.Max)+1)
	for shots, games := range r.Histogram {
		bins[binOf(shots)] += games
	}
	largest := slices.Max(bins)
	for i := binOf(r.Min); i < len(bins); i++ {
		// The length is rounded up, so that even one game shows.
		bar := strings.Repeat("#", (bins[i]*histogramWidth+largest-1)/largest)
		low, high := i*histogramBin+1, (i+1)*histogramBin
		fmt.Fprintf(page, "%3d-%-3d %-*s %d\n", low, high, histogramWidth, bar, bins[i])
	}
}
