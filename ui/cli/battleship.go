package cli

import (
	"github.com/spf13/cobra"

	"arcade/battleship/ai"
	"arcade/ui"
	"arcade/ui/internal/battleshipui"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

func newBattleshipCommand() *cobra.Command {
	var (
		screen screenFlags
		level  = newChoiceFlag(ai.Easy, ai.Easy)
		resume bool
	)
	cmd := &cobra.Command{
		Use:     "battleship",
		Short:   "Play Battleship",
		Example: "  arcade battleship --level easy",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(h *host.Host) (kit.Screen, error) {
				switch chosen := cmd.Flags().Changed("level"); {
				case resume && chosen:
					return nil, usagef("--continue takes its level from the saved game")
				case resume:
					return ui.Continue(h, store.BattleshipKind)
				case chosen:
					return battleshipui.Place(h, level.value), nil
				default:
					return battleshipui.Game.Open(h), nil
				}
			})
		},
	}
	screen.register(cmd)
	level.register(cmd, "level", "go straight to placing ships against this `level`")
	cmd.Flags().BoolVar(&resume, "continue", false, "reopen the latest unfinished game")
	return cmd
}
