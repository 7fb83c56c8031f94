package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"arcade/bowling"
	"arcade/ui/internal/text"
)

const maxPromptPlayers = 9

var errPlayerCount = errors.New("type a whole number from 1 to 9")

func newPromptCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "prompt",
		Short:             "Keep score line by line, for pipes, dumb terminals and screen readers",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			conv := newConversation(cmd.InOrStdin(), cmd.OutOrStdout())
			defer conv.stop()
			bowlers, err := askPlayers(conv)
			if err != nil {
				return err
			}
			return keepScore(conv, bowlers)
		},
	}
}

func askPlayers(conv *conversation) ([]*bowling.Bowler, error) {
	var count int
	err := conv.ask("How many players (1-9)?", func(answer string) error {
		n, err := strconv.Atoi(answer)
		if err != nil || n < 1 || n > maxPromptPlayers {
			return errPlayerCount
		}
		count = n
		return nil
	})
	if err != nil {
		return nil, err
	}
	var bowlers []*bowling.Bowler
	for seat := range bowling.Seat(count) {
		bowler := &bowling.Bowler{Seat: seat}
		err := conv.ask(fmt.Sprintf("Name of player %d?", seat+1), func(name string) error {
			bowler.Name = text.Sanitize(name)
			return nil
		})
		if err != nil {
			return nil, err
		}
		bowlers = append(bowlers, bowler)
	}
	return bowlers, nil
}

func keepScore(conv *conversation, bowlers []*bowling.Bowler) error {
	fmt.Fprintln(conv.out, "Type each frame with commas between the balls, such as X or 7,/ or 9,0.")
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for _, b := range bowlers {
			if err := conv.ask(fmt.Sprintf("Frame %d, %s?", n, b.Label()), b.Game.RollFrame); err != nil {
				return err
			}
			fmt.Fprintf(conv.out, "%s completed frame %d.\n%s\n", b.Label(), n, scoreLine(&b.Game))
		}
		if len(bowlers) > 1 {
			fmt.Fprintf(conv.out, "Completed frame %d for all players.\n", n)
		}
	}
	fmt.Fprintln(conv.out, "Game Complete.")
	for _, b := range bowlers {
		fmt.Fprintf(conv.out, "%s: %d\n", b.Label(), b.Game.Score())
	}
	return nil
}

func scoreLine(game *bowling.Game) string {
	switch {
	case game.Complete():
		return fmt.Sprintf("Final Score: %d", game.Score())
	case len(game.Waiting()) > 0:
		return "The current score is unavailable until a strike or spare has its bonus."
	default:
		return fmt.Sprintf("Current Score: %d", game.Score())
	}
}
