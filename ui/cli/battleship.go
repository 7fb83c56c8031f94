package cli

import (
	"github.com/spf13/cobra"

	"arcade/battleship/ai"
	"arcade/ui/internal/battleshipui"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

func newBattleshipCommand() *cobra.Command {
	var (
		screen screenFlags
		level  string
	)
	cmd := &cobra.Command{
		Use:     "battleship",
		Short:   "Play Battleship",
		Example: "  arcade battleship --level easy",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(h *host.Host) (kit.Screen, error) {
				if !cmd.Flags().Changed("level") {
					return battleshipui.Open(h), nil
				}
				parsed, err := ai.ParseLevel(level)
				if err != nil {
					return nil, usageError{err}
				}
				return battleshipui.Place(h, parsed), nil
			})
		},
	}
	screen.register(cmd)
	cmd.Flags().StringVar(&level, "level", "", "go straight to placing ships against this `level`: easy")
	return cmd
}
