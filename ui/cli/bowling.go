package cli

import (
	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui"
	"arcade/ui/internal/bowlingui"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

func newBowlingCommand() *cobra.Command {
	var (
		screen screenFlags
		names  []string
		resume bool
	)
	cmd := &cobra.Command{
		Use:     "bowling",
		Short:   "Keep score at ten-pin bowling",
		Example: "  arcade bowling --player Ann --player Bo",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return screen.play(cmd, func(h *host.Host) (kit.Screen, error) {
				switch {
				case resume && len(names) > 0:
					return nil, usagef("--continue takes its players from the saved game")
				case resume:
					return ui.Continue(h, store.BowlingKind)
				case len(names) == 0:
					return bowlingui.Game.Open(h), nil
				}
				var setup bowling.Setup
				for _, name := range names {
					setup.Players = append(setup.Players, bowling.Player{Name: kit.Inert(name)})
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
	cmd.Flags().BoolVar(&resume, "continue", false, "reopen the latest unfinished game")
	cmd.AddCommand(newScoreCommand(), newPromptCommand(), newExportCommand())
	return cmd
}
