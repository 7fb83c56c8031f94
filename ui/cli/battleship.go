package cli

import (
	"github.com/spf13/cobra"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// battleshipFlags are the flags that choose the battleship command's first screen.
type battleshipFlags struct {
	level   *choiceFlag[ai.Level]
	variant *choiceFlag[battleship.Variant]
	// setup receives --two-players and the options that are switched on or off.
	setup               match.Setup
	resume, host, daily bool
}

func newBattleshipCommand() *cobra.Command {
	var screen screenFlags
	flags := battleshipFlags{level: newLevelFlag(ai.Easy), variant: newVariantFlag()}
	cmd := &cobra.Command{
		Use:     "battleship",
		Short:   "Play Battleship",
		Long:    "Play Battleship. Given an opponent or an option, go straight to placing ships.",
		Example: "  arcade battleship --level hard --salvo",
		Args:    onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(arcade *ui.Arcade) (kit.Screen, error) {
				return flags.firstScreen(cmd, arcade)
			})
		},
	}
	screen.register(cmd)
	flags.register(cmd)
	cmd.AddCommand(newAssistCommand(), newBenchCommand(), newDailyCommand())
	return cmd
}

func (f *battleshipFlags) register(cmd *cobra.Command) {
	f.level.register(cmd, "level", "play the computer at this `level`")
	f.variant.register(cmd, "variant", variantUsage)
	cmd.Flags().BoolVar(&f.setup.TwoPlayers, "two-players", false, "two people take turns at this keyboard")
	cmd.Flags().BoolVar(&f.setup.Options.Salvo, "salvo", false, "fire a shot for each ship afloat")
	cmd.Flags().BoolVar(&f.setup.Options.ShootAgain, "shoot-again", false, "a hit earns another turn")
	cmd.Flags().BoolVar(&f.setup.Options.NoTouch, "no-touch", false, "ships may not touch")
	cmd.Flags().BoolVar(&f.daily, "daily", false, "reason out today's fleet, which is the same for everyone")
	cmd.Flags().BoolVar(&f.resume, "continue", false, "reopen the latest unfinished game")
	cmd.Flags().BoolVar(&f.host, "host", false, hostUsage)
}

// firstScreen returns the screen that the flags ask for, or a usage error if they conflict.
func (f *battleshipFlags) firstScreen(cmd *cobra.Command, arcade *ui.Arcade) (kit.Screen, error) {
	setup := f.setup
	setup.Level = f.level.value
	setup.Options.Variant = f.variant.value
	setup.Options = setup.Options.Normalize()
	levelGiven := cmd.Flags().Changed("level")
	setupGiven := levelGiven || cmd.Flags().Changed("variant") || setup != (match.Setup{})
	switch {
	case f.daily && (setupGiven || f.resume || f.host):
		return nil, usagef("--daily is the same game for everyone, " +
			"so it takes no opponent or option, and continues by itself")
	case f.daily:
		return arcade.Battleship.OpenDaily(cmd.Context())
	case f.resume && setupGiven:
		return nil, usagef("--continue takes its opponent and options from the saved game")
	case f.host && (levelGiven || setup.TwoPlayers):
		return nil, usagef("--host plays a friend, so it takes no --level or --two-players")
	case levelGiven && setup.TwoPlayers:
		return nil, usagef("choose --level or --two-players, not both")
	case f.resume:
		return arcade.Continue(match.Kind, reporter(cmd))
	case f.host:
		return arcade.Battleship.Invite(setup.Options), nil
	case setupGiven:
		return arcade.Battleship.Begin(setup), nil
	default:
		return arcade.Battleship.NewGame(), nil
	}
}

const variantUsage = "play on the board and with the fleet of this `variant`"

func newVariantFlag() *choiceFlag[battleship.Variant] {
	return newChoiceFlag(battleship.Classic, battleship.Variants()...)
}

func newLevelFlag(usual ai.Level) *choiceFlag[ai.Level] {
	return newChoiceFlag(usual, ai.Levels()...).withRivals(ai.Levels())
}
