package cli

import (
	"github.com/spf13/cobra"

	"arcade/battleship/ai"
	"arcade/ui"
	battleshipui "arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

func newBattleshipCommand() *cobra.Command {
	var (
		screen screenFlags
		level  = newChoiceFlag(ai.Easy, ai.Levels()...)
		setup  store.BattleSetup
		resume bool
	)
	cmd := &cobra.Command{
		Use:     "battleship",
		Short:   "Play Battleship",
		Long:    "Play Battleship. Given an opponent or an option, go straight to placing ships.",
		Example: "  arcade battleship --level hard --salvo",
		Args:    onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(h *host.Host) (kit.Screen, error) {
				setup.Level = level.value
				levelGiven := cmd.Flags().Changed("level")
				switch chosen := levelGiven || setup != (store.BattleSetup{}); {
				case resume && chosen:
					return nil, usagef("--continue takes its opponent and options from the saved game")
				case levelGiven && setup.TwoPlayers:
					return nil, usagef("choose --level or --two-players, not both")
				case resume:
					return ui.Continue(h, store.BattleshipKind)
				case chosen:
					return battleshipui.Place(h, setup), nil
				default:
					return battleshipui.Game.Open(h), nil
				}
			})
		},
	}
	screen.register(cmd)
	level.register(cmd, "level", "play the computer at this `level`")
	cmd.Flags().BoolVar(&setup.TwoPlayers, "two-players", false, "two people take turns at this keyboard")
	cmd.Flags().BoolVar(&setup.Rules.Salvo, "salvo", false, "fire a shot for each ship afloat")
	cmd.Flags().BoolVar(&setup.Rules.ShootAgain, "shoot-again", false, "a hit earns another turn")
	cmd.Flags().BoolVar(&setup.Rules.NoTouch, "no-touch", false, "ships may not touch")
	cmd.Flags().BoolVar(&resume, "continue", false, "reopen the latest unfinished game")
	cmd.AddCommand(newAssistCommand(), newBenchCommand())
	return cmd
}
