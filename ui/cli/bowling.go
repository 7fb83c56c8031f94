package cli

import (
	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui/internal/bowlingui"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

func newBowlingCommand() *cobra.Command {
	var (
		screen screenFlags
		names  []string
	)
	cmd := &cobra.Command{
		Use:     "bowling",
		Short:   "Keep score at ten-pin bowling",
		Example: "  arcade bowling --player Ann --player Bo",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(h *host.Host) (kit.Screen, error) {
				if len(names) == 0 {
					return bowlingui.Open(h), nil
				}
				var setup bowling.Setup
				for _, name := range names {
					setup.Players = append(setup.Players, bowling.Player{Name: name})
				}
				sheet, err := bowlingui.Start(h, setup)
				if err != nil {
					return nil, usageError{err}
				}
				return sheet, nil
			})
		},
	}
	screen.register(cmd)
	cmd.Flags().StringArrayVar(&names, "player", nil, "go straight to the scoresheet with this `name`; repeat for up to 9 players")
	cmd.AddCommand(newScoreCommand(), newPromptCommand())
	return cmd
}
