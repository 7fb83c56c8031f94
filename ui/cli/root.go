package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui"
	"arcade/ui/internal/kit"
)

func init() {
	// Left set, it has a double click on Windows say "This is a command line tool" and exit.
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
			return screen.play(cmd, func(*ui.Arcade) (kit.Screen, error) { return nil, nil })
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

// onlySubcommands refuses any argument, and names the commands that it resembles.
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

// refuseUnknownTopics mends cobra's own two commands, which answer a word that they do not
// know with help and success.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				topic, rest, _ := root.Find(args) // What it cannot find is left in rest.
				return onlySubcommands(topic, rest)
			}
		case "completion":
			cmd.Args, cmd.RunE = onlySubcommands, func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}
