package cli

import (
	"github.com/spf13/cobra"

	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

func newRootCommand() *cobra.Command {
	var screen screenFlags
	root := &cobra.Command{
		Use:           "arcade",
		Short:         "Ten-pin bowling and Battleship, full-screen in your terminal",
		Version:       version(),
		Args:          cobra.NoArgs,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(*host.Host) (kit.Screen, error) { return nil, nil })
		},
	}
	screen.register(root)
	root.AddCommand(newBattleshipCommand(), newBowlingCommand())
	return root
}
