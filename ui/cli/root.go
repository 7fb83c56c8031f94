package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui"
	"arcade/ui/internal/kit"
)

func newRootCommand() *cobra.Command {
	var screen screenFlags
	root := &cobra.Command{
		Use:           "arcade",
		Short:         "Ten-pin bowling and Battleship, full-screen in your terminal",
		Version:       version(),
		Args:          onlySubcommands,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(*ui.Arcade) (kit.Screen, error) { return nil, nil })
		},
	}
	screen.register(root)
	root.AddCommand(newBattleshipCommand(), newBowlingCommand(), newServeCommand())
	return root
}

// onlySubcommands refuses any argument, and names the commands that it resembles.
func onlySubcommands(cmd *cobra.Command, args []string) error {
	err := cobra.NoArgs(cmd, args)
	if err == nil {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if alike := cmd.SuggestionsFor(args[0]); len(alike) > 0 {
		return fmt.Errorf("%w; try %s", err, strings.Join(alike, " or "))
	}
	return err
}
