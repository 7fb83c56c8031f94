package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"arcade/ui/internal/simulation"
)

const maxSimulatedGames = 10_000_000

// simulationFlags are the flags of the commands that have the computer play many games.
type simulationFlags struct {
	games int
	seed  seedFlag
	json  bool
}

func (f *simulationFlags) register(cmd *cobra.Command) {
	cmd.Flags().IntVar(&f.games, "games", 1000, "play `N` games")
	f.seed.register(cmd, "give the same result for the same seed `S`")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the result as JSON")
}

func (f *simulationFlags) check() error {
	if f.games < 1 || f.games > maxSimulatedGames {
		return usagef("--games must be from 1 to %d", maxSimulatedGames)
	}
	return nil
}

// print writes a result as JSON if that was asked for, and otherwise the page that describes it.
func (f *simulationFlags) print(out io.Writer, result any, page string) error {
	if f.json {
		return printJSON(out, result)
	}
	_, err := io.WriteString(out, page)
	return err
}

// progress returns a callback that keeps a percentage up to date on errOut, and erases it at
// the end. The callback prints nothing unless errOut is a terminal.
func (f *simulationFlags) progress(errOut io.Writer) simulation.Progress {
	if !isTerminal(errOut) {
		return func(int) {}
	}
	shown := -1
	return func(played int) {
		percent := 100 * played / f.games
		if played == f.games {
			fmt.Fprintf(errOut, "\r%*s\r", len("Playing: 100%"), "")
		} else if percent != shown {
			shown = percent
			fmt.Fprintf(errOut, "\rPlaying: %d%%", percent)
		}
	}
}
