package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
)

func newStandingsCommand() *cobra.Command {
	var (
		filter        historyFlags
		week          int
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
				return usagef("name a league; %s", describeLeagues(readDirectory(cmd).Seasons))
			}
			release := bowlingStore().HoldStill()
			history, err := filter.readHistory(cmd)
			release()
			if err != nil {
				return err
			}
			season := history.Seasons.Named(filter.league)
			if season.Problem != nil {
				return errors.New("the league's own file cannot be read, so its standings would be wrong")
			}
			shown, tables := season.Within(filter.days())
			if cmd.Flags().Changed("week") {
				if shown.DateOf(week) == "" {
					return fmt.Errorf("that league has no match in week %d", week)
				}
				tables = shown.StandingsAfter(week, filter.days().From)
			}
			if tables.FirstWeek == 0 {
				return errors.New("that league has no finished game among those chosen")
			}
			sheet := standings.PrintoutOf(season, tables)
			out := cmd.OutOrStdout()
			if asJSON || format.value == "json" {
				return printJSON(out, newStandingsJSON(season.Name(), sheet.Warning, tables))
			}
			if format.value == "html" {
				return sheet.WriteHTML(out)
			}
			heading := strings.TrimSpace(sheet.Title + "\n" + sheet.About + "\n" + sheet.Warning)
			fmt.Fprintln(out, plainLines(kit.Text(heading), ascii))
			return printTables(out, sheet.Tables(), ascii)
		},
	}
	format.register(cmd, "format", "print in this `format`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "the same as --format json")
	cmd.MarkFlagsMutuallyExclusive("json", "format")
	cmd.Flags().IntVar(&week, "week", 0, "the sheet of the week with this `number`, and not the latest")
	cmd.Flags().Var(&filter.from, "from", "count the teams' points and pins from this `date`, month or year on")
	cmd.Flags().Var(&filter.to, "to", "the sheet as it stood at the end of this `date`, month or year")
	registerASCII(cmd, &ascii)
	return cmd
}
