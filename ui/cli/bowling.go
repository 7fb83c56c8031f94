package cli

import (
	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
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

// bowlingFlags are the flags that choose the bowling command's first screen.
type bowlingFlags struct {
	names                          []string
	oil                            *choiceFlag[lane.Pattern]
	rules                          *choiceFlag[bowling.Rules]
	rival                          *choiceFlag[bowling.Skill]
	resume, onLane, practice, host bool
}

func newBowlingCommand() *cobra.Command {
	var screen screenFlags
	flags := bowlingFlags{oil: newOilFlag(), rules: newRulesFlag()}
	flags.rival = newChoiceFlag(bowling.Person).withRivals(bowling.Skills())
	cmd := &cobra.Command{
		Use:     "bowling",
		Short:   "Keep score at ten-pin bowling, or bowl on a lane",
		Example: "  arcade bowling --player Ann --player Bo",
		Args:    onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(arcade *ui.Arcade) (kit.Screen, error) {
				return flags.firstScreen(cmd, arcade)
			})
		},
	}
	screen.register(cmd)
	flags.register(cmd)
	cmd.AddCommand(
		newScoreCommand(),
		newPromptCommand(),
		newExportCommand(),
		newImportCommand(),
		newStatsCommand(),
		newSimulateCommand(),
		newRenameCommand(),
		newUndoCommand(),
		newStandingsCommand(),
	)
	return cmd
}

func (f *bowlingFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.names, "player", nil,
		"go straight to the scoresheet with this `name`; repeat for up to 10 players")
	cmd.Flags().BoolVar(&f.resume, "continue", false, "reopen the latest unfinished game")
	cmd.Flags().BoolVar(&f.onLane, "lane", false, "throw the ball on a lane, in place of keeping score")
	cmd.Flags().BoolVar(&f.practice, "practice", false, "bowl at ten leaves, or any, on the lane")
	f.rival.register(cmd, "rival", "bowl on the lane against this `rival`")
	f.oil.register(cmd, "oil", oilUsage)
	f.rules.register(cmd, "rules", rulesUsage)
	cmd.Flags().BoolVar(&f.host, "host", false, hostUsage)
}

// firstScreen returns the screen that the flags ask for, or a usage error if they conflict.
func (f *bowlingFlags) firstScreen(cmd *cobra.Command, arcade *ui.Arcade) (kit.Screen, error) {
	lineup := arcade.Bowling.Lobby.LastLineup()
	rulesGiven := cmd.Flags().Changed("rules")
	oilGiven := cmd.Flags().Changed("oil")
	hasRival := f.rival.value != bowling.Person
	onLane := f.onLane || oilGiven || hasRival

	if f.resume {
		if len(f.names) > 0 || onLane || f.practice || rulesGiven {
			return nil, usagef("--continue takes its players and rules from the saved game")
		}
		return arcade.Continue(record.Kind, reporter(cmd))
	}
	if hasRival && f.practice {
		return nil, usagef("--practice is bowled alone, so it takes no --rival")
	}
	if len(f.names) == 0 && !f.practice && !f.host && !hasRival {
		// The set-up form starts from the remembered line-up, as changed by the flags.
		if rulesGiven {
			lineup.Rules = f.rules.value
		}
		if oilGiven {
			lineup.Oil = f.oil.value
		}
		if onLane && !rulesGiven {
			return arcade.Bowling.SetUpLane(lineup), nil
		}
		lineup.Lane = lineup.Lane || onLane
		return arcade.Bowling.SetUp(lineup), nil
	}

	setup := match.Setup{
		Setup:    bowling.Setup{Rules: f.rules.value, Lane: onLane},
		Oil:      f.oil.value,
		Practice: f.practice,
	}
	// Without --player there is one person. In practice or against a rival, that is the first of the line-up.
	names := f.names
	if len(names) == 0 {
		names = []string{""}
		if f.practice || hasRival {
			names[0] = lineup.FirstPerson().Name
		}
	}
	for _, name := range names {
		setup.Players = append(setup.Players, bowling.Player{Name: text.Sanitize(name)})
	}
	if hasRival {
		setup.Players = append(setup.Players, bowling.Player{Computer: f.rival.value})
	}
	begin := arcade.Bowling.Begin
	if f.host {
		begin = arcade.Bowling.Invite
	}
	screen, err := begin(setup)
	if err != nil {
		return nil, usageError{err}
	}
	return screen, nil
}
