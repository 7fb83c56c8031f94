package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arcade/battleship"
	"arcade/battleship/solitaire"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
)

// dailyClues is a day's puzzle as --json prints it.
type dailyClues struct {
	Date       dates.Date        `json:"date"`
	Number     int               `json:"number"`
	Size       int               `json:"size"`
	Ships      []int             `json:"ships"`
	Rows       []int             `json:"rows"`
	Columns    []int             `json:"columns"`
	ShipCells  []battleship.Cell `json:"ship_cells"`
	WaterCells []battleship.Cell `json:"water_cells"`
}

func newDailyCommand() *cobra.Command {
	var date string
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "daily",
		Short:             "Print a day's sea, to solve on paper",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			when, err := dates.ParseTyped(cmp.Or(date, string(dates.Today(time.Local))), time.Local)
			if err != nil {
				return usagef("--date: %v", err)
			}
			clues := cluesOn(when.Date(time.Local))
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(clues)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), clues.page())
			return err
		},
	}
	cmd.Flags().StringVar(&date, "date", "", "print the sea of this `date`, and not today's")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func cluesOn(day dates.Date) dailyClues {
	puzzle, _ := solitaire.Daily(day.Time())
	count := func(line solitaire.Line) int { return line.Count }
	return dailyClues{
		Date:       day,
		Number:     match.DailyNumber(day),
		Size:       puzzle.Variant.Size(),
		Ships:      lists.Map(puzzle.Variant.Ships(), battleship.Ship.Size),
		Rows:       lists.Map(puzzle.Rows(), count),
		Columns:    lists.Map(puzzle.Columns(), count),
		ShipCells:  slices.Collect(puzzle.Given.Ships.All()),
		WaterCells: slices.Collect(puzzle.Given.Water.All()),
	}
}

// page returns the clues in ASCII.
func (c dailyClues) page() string {
	var page strings.Builder
	fmt.Fprintf(&page, "Daily sea #%d, %s (%s)\n\n", c.Number, dates.Brief(c.Date), match.DifficultyOn(c.Date))
	fmt.Fprintf(&page, "    %s\n", strings.Join(strings.Split("ABCDEFGHIJ"[:c.Size], ""), "  "))
	for row, count := range c.Rows {
		fmt.Fprintf(&page, "%2d", row+1)
		for column := range c.Size {
			switch cell := battleship.CellAt(column, row); {
			case slices.Contains(c.ShipCells, cell):
				page.WriteString("  #")
			case slices.Contains(c.WaterCells, cell):
				page.WriteString("  ~")
			default:
				page.WriteString("  .")
			}
		}
		fmt.Fprintf(&page, "  %d\n", count)
	}
	ships := lists.Map(c.Ships, func(size int) string { return strings.Repeat("#", size) })
	fmt.Fprintf(&page, "    %s\n\n", strings.Join(lists.Map(c.Columns, strconv.Itoa), "  "))
	fmt.Fprintf(&page, "Ships: %s\n", strings.Join(ships, " "))
	page.WriteString("Each number counts the ship cells in its line. # is ship and ~ is water.\n")
	page.WriteString("Ships never touch, even at a corner.\n")
	return page.String()
}
