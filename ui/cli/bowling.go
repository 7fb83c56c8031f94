package cli

import (
	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

const rulesUsage = "score by these `rules`"

func newRulesFlag() *choiceFlag[bowling.Rules] {
	return newChoiceFlag(bowling.Traditional, bowling.AllRules()...)
}

func newBowlingCommand() *cobra.Command {
	var (
		screen       screenFlags
		names        []string
		resume, lane bool
		rules        = newRulesFlag()
	)
	cmd := &cobra.Command{
		Use:     "bowling",
		Short:   "Keep score at ten-pin bowling, or bowl on a lane",
		Example: "  arcade bowling --player Ann --player Bo",
		Args:    onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(arcade *ui.Arcade) (kit.Screen, error) {
				answers := arcade.Bowling.Lobby.Lineup()
				if cmd.Flags().Changed("rules") {
					answers.Rules = rules.value
				}
				answers.Lane = lane || answers.Lane
				switch {
				case resume && (len(names) > 0 || lane || cmd.Flags().Changed("rules")):
					return nil, usagef("--continue takes its players and rules from the saved game")
				case resume:
					return arcade.Continue(match.Kind, reporter(cmd))
				case len(names) == 0:
					return arcade.Bowling.SetUp(answers), nil
				}
				setup := bowling.Setup{Rules: rules.value, Lane: lane}
				for _, name := range names {
					setup.Players = append(setup.Players, bowling.Player{Name: kit.Inert(name)})
				}
				sheet, err := arcade.Bowling.Begin(setup)
				if err != nil {
					return nil, usageError{err}
				}
				return sheet, nil
			})
		},
	}
	screen.register(cmd)
	cmd.Flags().StringArrayVar(&names, "player", nil, "go straight to the scoresheet with this `name`; repeat for up to 9 players")
	cmd.Flags().BoolVar(&resume, "continue", false, "reopen the latest unfinished game")
	cmd.Flags().BoolVar(&lane, "lane", false, "throw the ball on a lane, in place of keeping score")
	rules.register(cmd, "rules", rulesUsage)
	cmd.AddCommand(newScoreCommand(), newPromptCommand(), newExportCommand(), newImportCommand(), newStatsCommand(), newSimulateCommand())
	return cmd
}
