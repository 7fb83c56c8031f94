package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func newStandingsCommand() *cobra.Command {
	var (
		chosen        historyFlags
		asJSON, ascii bool
		format        = newChoiceFlag("text", "text", "json", "html")
	)
	cmd := &cobra.Command{
		Use:               "standings LEAGUE",
		Short:             "Print a league's sheet for the week",
		Example:           "  arcade bowling standings Tuesday Mixed --format html > week.html",
		ValidArgsFunction: completeLeagues,
		RunE: func(cmd *cobra.Command, args []string) error {
			chosen.league = strings.TrimSpace(strings.Join(args, " "))
			if chosen.league == "" {
				return usagef("name a league; %s", tellLeagues(directory(cmd)))
			}
			games, err := chosen.games(cmd, match.History.Distinct)
			if err != nil {
				return err
			}
			var seasons match.Seasons
			for entry, game := range games {
				seasons.Add(entry.Played, new(match.Summarise(entry, game)), time.Local)
			}
			if len(seasons) == 0 {
				return errors.New("that league has no finished game among those chosen")
			}
			switch out, sheet := cmd.OutOrStdout(), standings.SheetOf(seasons[0]); {
			case asJSON || format.value == "json":
				return printJSON(out, standingsOf(seasons[0]))
			case format.value == "html":
				return sheet.WriteHTML(out)
			default:
				fmt.Fprintln(out, plainLines(kit.Text(sheet.Title, sheet.About), ascii))
				return printTables(out, sheet.Tables, ascii)
			}
		},
	}
	format.register(cmd, "format", "print in this `format`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "the same as --format json")
	cmd.MarkFlagsMutuallyExclusive("json", "format")
	chosen.registerDates(cmd)
	registerASCII(cmd, &ascii)
	return cmd
}

func printTables(out io.Writer, tables []standings.Table, ascii bool) error {
	const pageWidth = 80
	var drawn []string
	for _, t := range tables {
		drawn = append(drawn, plainLines(kit.Stack(kit.Start, kit.Text(t.Title), plainTheme().Rows(t.Columns(pageWidth), t.Rows, kit.NoRow)), ascii))
	}
	_, err := io.WriteString(out, strings.Join(drawn, "\n"))
	return err
}

type standingsJSON struct {
	League  string       `json:"league"`
	Terms   league.Terms `json:"terms"`
	Week    int          `json:"week"`
	Teams   []teamJSON   `json:"teams"`
	Latest  [][]sideJSON `json:"latest_matches"`
	Bowlers []memberJSON `json:"bowlers"`
}

type teamJSON struct {
	Place   int           `json:"place"`
	Name    string        `json:"name"`
	Won     float64       `json:"won"`
	Lost    float64       `json:"lost"`
	Pins    bowling.Score `json:"pins"`
	Scratch bowling.Score `json:"scratch_pins"`
}

type sideJSON struct {
	Team  string          `json:"team"`
	Games []bowling.Score `json:"games"`
	Won   float64         `json:"won"`
}

type memberJSON struct {
	Name       string        `json:"name"`
	Team       string        `json:"team"`
	Games      int           `json:"games"`
	Average    bowling.Score `json:"average"`
	Handicap   bowling.Score `json:"handicap"`
	HighGame   bowling.Score `json:"high_game"`
	HighSeries bowling.Score `json:"high_series"`
}

func standingsOf(season *match.Season) standingsJSON {
	s := season.Standings()
	doc := standingsJSON{text.Sanitize(season.Name), season.Terms, s.Nights, []teamJSON{}, [][]sideJSON{}, []memberJSON{}}
	for _, t := range s.Teams {
		doc.Teams = append(doc.Teams, teamJSON{t.Place, text.Sanitize(t.Name), t.Won.Float(), t.Lost.Float(), t.Pins, t.Scratch})
	}
	for _, m := range s.Latest {
		var sides []sideJSON
		for _, side := range m.Sides {
			var games []bowling.Score
			for _, pins := range side.Games {
				games = append(games, pins.Total())
			}
			if games != nil {
				sides = append(sides, sideJSON{text.Sanitize(side.Team), games, side.Won.Float()})
			}
		}
		doc.Latest = append(doc.Latest, sides)
	}
	for _, b := range s.Bowlers {
		doc.Bowlers = append(doc.Bowlers, memberJSON{text.Sanitize(b.Name), text.Sanitize(b.Team), len(b.Scores), b.Average(), b.Handicap, b.HighGame(), b.HighSeries})
	}
	return doc
}
