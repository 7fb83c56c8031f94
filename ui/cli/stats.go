package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/screens"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/text"
)

func newStatsCommand() *cobra.Command {
	var (
		asJSON, asTable, ascii bool
		chosen                 historyFlags
	)
	cmd := &cobra.Command{
		Use:               "stats [NAME]",
		Short:             "Print the statistics of one bowler, or of all",
		ValidArgsFunction: completeBowlers,
		RunE: func(cmd *cobra.Command, args []string) error {
			games, err := chosen.games(cmd, match.History.Distinct)
			if err != nil {
				return err
			}
			careers, where := match.Careers(games), ""
			if chosen.narrows() {
				where = " among those chosen"
			}
			if name := strings.Join(args, " "); len(args) > 0 {
				careers = slices.DeleteFunc(careers, func(c *bowling.Career) bool { return bowling.FoldName(c.Name) != bowling.FoldName(name) })
				if len(careers) == 0 {
					return fmt.Errorf("nobody called %q has finished a game%s", name, where)
				}
			}
			switch out := cmd.OutOrStdout(); {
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
	chosen.register(cmd)
	registerASCII(cmd, &ascii)
	return cmd
}

func printCareers(out io.Writer, careers []*bowling.Career, ascii bool) error {
	var text strings.Builder
	for _, c := range careers {
		fmt.Fprintln(&text, plainLines(screens.CareerPage(plainTheme(), c, screens.SmallestCareer), ascii))
	}
	_, err := io.WriteString(out, text.String())
	return err
}

type careerJSON struct {
	Name       string          `json:"name"`
	Rules      bowling.Rules   `json:"rules"`
	Lane       bool            `json:"lane"`
	Bumpers    bool            `json:"bumpers"`
	Games      int             `json:"games"`
	Average    bowling.Score   `json:"average"`
	HighGame   bowling.Score   `json:"high_game"`
	HighSeries bowling.Score   `json:"high_series"`
	FirstBall  float64         `json:"first_ball"`
	Strikes    rateJSON        `json:"strikes"`
	Spares     rateJSON        `json:"spares"`
	Opens      rateJSON        `json:"opens"`
	CleanGames rateJSON        `json:"clean_games"`
	SinglePins rateJSON        `json:"single_pins"`
	Splits     rateJSON        `json:"splits"`
	LeaveBalls int             `json:"leave_balls"`
	Leaves     []leaveJSON     `json:"leaves"`
	Scores     []bowling.Score `json:"scores"`
}

type rateJSON struct {
	Count int `json:"count"`
	Of    int `json:"of"`
	// Rate is null when there was no chance.
	Rate *float64 `json:"rate"`
}

type leaveJSON struct {
	Pins  bowling.Leave `json:"pins"`
	Split bool          `json:"split"`
	Left  int           `json:"left"`
	Made  rateJSON      `json:"made"`
}

func rateOf(r bowling.Rate) rateJSON {
	if r.Of == 0 {
		return rateJSON{}
	}
	return rateJSON{r.Made, r.Of, new(r.Share())}
}

func leavesOf(stats *bowling.Stats) ([]leaveJSON, int) {
	leaves, balls := stats.Leaves()
	docs := make([]leaveJSON, len(leaves))
	for i, leave := range leaves {
		docs[i] = leaveJSON{leave.Leave, leave.Leave.Split(), leave.Left, rateOf(leave.Spare)}
	}
	return docs, balls
}

func printCareersJSON(out io.Writer, careers []*bowling.Career) error {
	docs := make([]careerJSON, len(careers))
	for i, c := range careers {
		docs[i] = careerJSON{
			Name: text.Sanitize(c.Name), Rules: c.Rules, Lane: c.Lane, Bumpers: c.Bumpers,
			Games: len(c.Scores), Average: c.Average(), HighGame: c.HighGame(), HighSeries: c.HighSeries,
			FirstBall: c.FirstBall(), Strikes: rateOf(c.Strikes), Spares: rateOf(c.Spares), Opens: rateOf(c.Opens), CleanGames: rateOf(c.Clean),
			SinglePins: rateOf(c.SinglePins), Splits: rateOf(c.Splits), Scores: c.Scores,
		}
		docs[i].Leaves, docs[i].LeaveBalls = leavesOf(&c.Stats)
	}
	return printJSON(out, docs)
}
