package cli

import (
	"github.com/spf13/cobra"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

func newBattleshipCommand() *cobra.Command {
	var (
		screen              screenFlags
		level               = newChoiceFlag(ai.Easy, ai.Levels()...)
		variant             = newVariantFlag()
		setup               match.Setup
		resume, host, daily bool
	)
	cmd := &cobra.Command{
		Use:     "battleship",
		Short:   "Play Battleship",
		Long:    "Play Battleship. Given an opponent or an option, go straight to placing ships.",
		Example: "  arcade battleship --level hard --salvo",
		Args:    onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(arcade *ui.Arcade) (kit.Screen, error) {
				setup.Level, setup.Options.Variant = level.value, variant.value
				setup.Options = setup.Options.Plain()
				levelGiven := cmd.Flags().Changed("level")
				switch chosen := levelGiven || cmd.Flags().Changed("variant") || setup != (match.Setup{}); {
				case daily && (chosen || resume || host):
					return nil, usagef("--daily is the same game for everyone, so it takes no opponent or option, and continues by itself")
				case daily:
					return arcade.Battleship.OpenDaily(cmd.Context())
				case resume && chosen:
					return nil, usagef("--continue takes its opponent and options from the saved game")
				case host && (levelGiven || setup.TwoPlayers):
					return nil, usagef("--host plays a friend, so it takes no --level or --two-players")
				case levelGiven && setup.TwoPlayers:
					return nil, usagef("choose --level or --two-players, not both")
				case resume:
					return arcade.Continue(match.Kind, reporter(cmd))
				case host:
					return arcade.Battleship.Invite(setup.Options), nil
				case chosen:
					return arcade.Battleship.Begin(setup), nil
				default:
					return arcade.Battleship.NewGame(), nil
				}
			})
		},
	}
	screen.register(cmd)
	level.register(cmd, "level", "play the computer at this `level`")
	variant.register(cmd, "variant", variantUsage)
	cmd.Flags().BoolVar(&setup.TwoPlayers, "two-players", false, "two people take turns at this keyboard")
	cmd.Flags().BoolVar(&setup.Options.Salvo, "salvo", false, "fire a shot for each ship afloat")
	cmd.Flags().BoolVar(&setup.Options.ShootAgain, "shoot-again", false, "a hit earns another turn")
	cmd.Flags().BoolVar(&setup.Options.NoTouch, "no-touch", false, "ships may not touch")
	cmd.Flags().BoolVar(&daily, "daily", false, "hunt today's fleet, which is the same for everyone")
	cmd.Flags().BoolVar(&resume, "continue", false, "reopen the latest unfinished game")
	cmd.Flags().BoolVar(&host, "host", false, hostUsage)
	cmd.AddCommand(newAssistCommand(), newBenchCommand())
	return cmd
}

const variantUsage = "play on the board and with the fleet of this `variant`"

func newVariantFlag() *choiceFlag[battleship.Variant] {
	return newChoiceFlag(battleship.Classic, battleship.Variants()...)
}
