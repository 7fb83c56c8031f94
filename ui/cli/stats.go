package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui/internal/bowling/screens"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
)

func newStatsCommand() *cobra.Command {
	var (
		asJSON, asTable, ascii bool
		filter                 historyFlags
	)
	cmd := &cobra.Command{
		Use:               "stats [NAME]",
		Short:             "Print the statistics of one bowler, or of all",
		ValidArgsFunction: completeBowlers,
		RunE: func(cmd *cobra.Command, args []string) error {
			release := bowlingStore().HoldStill()
			defer release()
			history, err := filter.readHistory(cmd)
			if err != nil {
				return err
			}
			careers := seasons.Careers(filter.choose(history.Games))
			where := ""
			if filter.anyGiven() {
				where = " among those chosen"
			}
			if len(args) > 0 {
				name := strings.Join(args, " ")
				careers = slices.DeleteFunc(careers, func(c *bowling.Career) bool {
					return !bowling.SameName(c.Name, name)
				})
				if len(careers) == 0 {
					return fmt.Errorf("nobody called %q has finished a game%s", name, where)
				}
			}
			out := cmd.OutOrStdout()
			switch {
			case asJSON:
				return printCareersJSON(out, careers)
			case len(careers) == 0:
				_, err = fmt.Fprintf(out, "No named bowler has finished a game%s.\n", cmp.Or(where, " yet"))
				return err
			case asTable:
				return printTables(out, standings.Rankings(careers), ascii)
			default:
				return printCareers(out, careers, ascii)
			}
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array with an object for each bowler and set of rules")
	cmd.Flags().BoolVar(&asTable, "table", false, "rank all bowlers on one page")
	cmd.MarkFlagsMutuallyExclusive("json", "table")
	filter.register(cmd)
	registerASCII(cmd, &ascii)
	return cmd
}

func printCareers(out io.Writer, careers []*bowling.Career, ascii bool) error {
	var pages strings.Builder
	for _, c := range careers {
		page := screens.CareerPage(plainTheme(), c, screens.MinCareerPageSize)
		fmt.Fprintln(&pages, plainLines(page, ascii))
	}
	_, err := io.WriteString(out, pages.String())
	return err
}
