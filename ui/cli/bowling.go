package cli

import (
	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	rulesUsage = "score by these `rules`"
	hostUsage  = "invite a friend, who needs only ssh"
	oilUsage   = "oil the lane in this `pattern`"
)

func newOilFlag() *choiceFlag[lane.Pattern] { return newChoiceFlag(lane.House, lane.Patterns()...) }

func newRulesFlag() *choiceFlag[bowling.Rules] {
	return newChoiceFlag(bowling.Traditional, bowling.AllRules()...)
}

func newBowlingCommand() *cobra.Command {
	var (
		screen                         screenFlags
		names                          []string
		resume, onLane, practice, host bool
		oil                            = newOilFlag()
		rules                          = newRulesFlag()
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
				if cmd.Flags().Changed("oil") {
					answers.Oil, onLane = oil.value, true
				}
				answers.Lane = onLane || answers.Lane
				switch {
				case resume && (len(names) > 0 || onLane || practice || cmd.Flags().Changed("rules")):
					return nil, usagef("--continue takes its players and rules from the saved game")
				case resume:
					return arcade.Continue(match.Kind, reporter(cmd))
				case len(names) == 0 && !practice && !host:
					return arcade.Bowling.SetUp(answers), nil
				}
				setup := match.Setup{Setup: bowling.Setup{Rules: rules.value, Lane: onLane}, Oil: oil.value, Practice: practice}
				if len(names) == 0 {
					names = []string{""}
					if len(answers.Players) > 0 && practice {
						names[0] = answers.Players[0].Name
					}
				}
				for _, name := range names {
					setup.Players = append(setup.Players, bowling.Player{Name: text.Sanitize(name)})
				}
				begin := arcade.Bowling.Begin
				if host {
					begin = arcade.Bowling.Invite
				}
				sheet, err := begin(setup)
				if err != nil {
					return nil, usageError{err}
				}
				return sheet, nil
			})
		},
	}
	screen.register(cmd)
	cmd.Flags().StringArrayVar(&names, "player", nil, "go straight to the scoresheet with this `name`; repeat for up to 10 players")
	cmd.Flags().BoolVar(&resume, "continue", false, "reopen the latest unfinished game")
	cmd.Flags().BoolVar(&onLane, "lane", false, "throw the ball on a lane, in place of keeping score")
	cmd.Flags().BoolVar(&practice, "practice", false, "bowl at ten leaves, or any, on the lane")
	oil.register(cmd, "oil", oilUsage)
	rules.register(cmd, "rules", rulesUsage)
	cmd.Flags().BoolVar(&host, "host", false, hostUsage)
	cmd.AddCommand(newScoreCommand(), newPromptCommand(), newExportCommand(), newImportCommand(), newStatsCommand(), newSimulateCommand(),
		newRenameCommand(), newStandingsCommand())
	return cmd
}
