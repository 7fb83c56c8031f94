package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/battleship/assist"
	"arcade/ui/internal/battleship/match"
)

func newAssistCommand() *cobra.Command {
	var (
		level   = newLevelFlag(ai.Admiral)
		variant = newVariantFlag()
		seed    seedFlag
		rules   battleship.Rules
	)
	cmd := &cobra.Command{
		Use:   "assist",
		Short: "Call your shots against a board on the table",
		Long: `Call your shots against a board on the table. Each cell is printed on a line
of its own. Answer "miss", "hit", "hit NAME", "sunk NAME" or "sunk SIZE", in any
case and as short as is clear, or "undo" to correct a slip. "B7 miss" reports a
shot of your own, or corrects an earlier one. Prompts go to standard error.`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			conv := newConversation(cmd.InOrStdin(), cmd.ErrOrStderr())
			defer conv.stop()
			rules.Variant = variant.value
			computer := ai.Computer{Level: level.value}
			return callShots(assist.New(rules), computer, seed.get(cmd), conv, cmd.OutOrStdout())
		},
	}
	level.register(cmd, "level", "shoot at this `level`")
	variant.register(cmd, "variant", variantUsage)
	seed.register(cmd, "call the same shots for the same seed `N` and the same answers")
	cmd.Flags().BoolVar(&rules.NoTouch, "no-touch", false, "the ships on the table do not touch")
	return cmd
}

// callShots prints each of the computer's shots to out and asks for its result, until the fleet is sunk.
func callShots(game *assist.Game, computer ai.Computer, seed uint64, conv *conversation, out io.Writer) error {
	ships := game.DescribeShips()
	fmt.Fprintf(conv.out, "Ships and sizes: %s.\n", ships)
	if game.Intel().Rules().Variant == battleship.Classic {
		fmt.Fprintln(conv.out, "A set with a Destroyer of 3 and a Patrol Boat works too.")
	}
	for game.Intel().Afloat() > 0 {
		intel := game.Intel()
		// The random numbers depend only on the seed and the position, so an undo calls the same cell again.
		cell := computer.Shoot(intel, 1, match.ShotRand(seed, intel))[0]
		if conv.echoed {
			fmt.Fprint(conv.out, drawShots(intel, cell))
		}
		if _, err := fmt.Fprintln(out, cell); err != nil {
			return err
		}
		question := fmt.Sprintf("Shot %d, at %s: miss, hit, sunk NAME or undo?", intel.Shots()+1, cell)
		if err := conv.ask(question, func(answer string) error { return game.HandleLine(answer, cell) }); err != nil {
			return err
		}
		if ships != game.DescribeShips() {
			ships = game.DescribeShips()
			fmt.Fprintf(conv.out, "So the ships are: %s.\n", ships)
		}
	}
	_, err := fmt.Fprintf(out, "won in %d shots\n", game.Intel().Shots())
	return err
}

// drawShots returns the board in ASCII, with the cell to call in brackets.
func drawShots(intel battleship.Intel, call battleship.Cell) string {
	var board strings.Builder
	size := intel.Rules().Variant.Size()
	wrecks := intel.Wrecks()
	legendByRow := map[int]string{0: "   o miss", 1: "   X hit", 2: "   # sunk"}
	letters := strings.Split("ABCDEFGHIJ"[:size], "")
	board.WriteString("\n    " + strings.Join(letters, "  ") + "\n")
	for row := range size {
		fmt.Fprintf(&board, "%2d ", row+1)
		for column := range size {
			switch c := battleship.CellAt(column, row); {
			case c == call:
				board.WriteString("[?]")
			case wrecks.Has(c):
				board.WriteString(" # ")
			case intel.Hits().Has(c):
				board.WriteString(" X ")
			case intel.Misses().Has(c):
				board.WriteString(" o ")
			default:
				board.WriteString(" . ")
			}
		}
		board.WriteString(legendByRow[row] + "\n")
	}
	return board.String()
}
