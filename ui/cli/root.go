package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui"
	"arcade/ui/internal/kit"
)

func init() {
	// Unless this text is empty, a double click on Windows prints "This is a command line tool" and exits.
	cobra.MousetrapHelpText = ""
}

func newRootCommand(streams Streams) *cobra.Command {
	var screen screenFlags
	root := &cobra.Command{
		Use:           "arcade",
		Short:         "Ten-pin bowling and Battleship, full-screen in your terminal",
		Version:       version(),
		Args:          onlySubcommands,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			startAtMenu := func(*ui.Arcade) (kit.Screen, error) { return nil, nil }
			return screen.play(cmd, startAtMenu)
		},
	}
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)
	screen.register(root)
	root.AddCommand(newBattleshipCommand(), newBowlingCommand(), newServeCommand())
	refuseUnknownTopics(root)
	return root
}

// onlySubcommands refuses any argument, and suggests the subcommands that the argument resembles.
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

// refuseUnknownTopics makes cobra's help and completion commands fail on an argument that they
// do not know. By default they print help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, _ := root.Find(args) // Find leaves in rest the words that name no command.
				return onlySubcommands(topic, rest)
			}
		case "completion":
			cmd.Args = onlySubcommands
			// Cobra checks the arguments only of a command that can be run.
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}
