package cli

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
)

func newStandingsCommand() *cobra.Command {
	var (
		filter        historyFlags
		asJSON, ascii bool
		format        = newChoiceFlag("text", "text", "json", "html")
	)
	cmd := &cobra.Command{
		Use:               "standings LEAGUE",
		Short:             "Print a league's sheet for the week",
		Example:           "  arcade bowling standings Tuesday Mixed --format html > week.html",
		ValidArgsFunction: completeLeagues,
		RunE: func(cmd *cobra.Command, args []string) error {
			filter.league = strings.TrimSpace(strings.Join(args, " "))
			if filter.league == "" {
				return usagef("name a league; %s", describeLeagues(readDirectory(cmd)))
			}
			games, err := filter.games(cmd, match.History.Distinct)
			if err != nil {
				return err
			}
			var seasons match.Seasons
			for entry, game := range games {
				summary := match.Summarise(entry, game)
				seasons.Add(entry.Played, &summary, time.Local)
			}
			if len(seasons) == 0 {
				return errors.New("that league has no finished game among those chosen")
			}
			season := seasons[0] // All the games are of one league.
			out := cmd.OutOrStdout()
			if asJSON || format.value == "json" {
				return printJSON(out, newStandingsJSON(season))
			}
			sheet := standings.SheetOf(season)
			if format.value == "html" {
				return sheet.WriteHTML(out)
			}
			fmt.Fprintln(out, plainLines(kit.Text(sheet.Title, sheet.About), ascii))
			return printTables(out, sheet.Tables, ascii)
		},
	}
	format.register(cmd, "format", "print in this `format`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "the same as --format json")
	cmd.MarkFlagsMutuallyExclusive("json", "format")
	filter.registerDates(cmd)
	registerASCII(cmd, &ascii)
	return cmd
}
