package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/battleship/match"
)

var (
	errNotAnAnswer   = errors.New("answer miss, hit, sunk and the ship's name, or undo; Ctrl+C leaves")
	errShipNotNamed  = errors.New("say which ship was sunk, as in \"sunk cruiser\"")
	errNothingToUndo = errors.New("there is no answer to undo")
)

// assistant calls shots against a fleet that is on the table.
type assistant struct {
	computer ai.Computer
	seed     uint64
	// positions holds the intel before the first answer and after each.
	positions []battleship.Intel
}

func newAssistCommand() *cobra.Command {
	var (
		level = newChoiceFlag(ai.Admiral, ai.Levels()...)
		seed  seedFlag
		rules battleship.Rules
	)
	cmd := &cobra.Command{
		Use:   "assist",
		Short: "Call your shots against a board on the table",
		Long: `Call your shots against a board on the table. Each cell is printed on a line
of its own. Answer "miss", "hit" or "sunk NAME", in any case and as short as is
clear, or "undo" to correct a slip. Prompts go to standard error.`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			talk := newConversation(cmd.InOrStdin(), cmd.ErrOrStderr())
			defer talk.stop()
			a := assistant{ai.Computer{Level: level.value}, seed.get(cmd), []battleship.Intel{battleship.NewIntel(rules)}}
			return a.play(talk, cmd.OutOrStdout())
		},
	}
	level.register(cmd, "level", "shoot at this `level`")
	seed.register(cmd, "call the same shots for the same seed `N` and the same answers")
	cmd.Flags().BoolVar(&rules.NoTouch, "no-touch", false, "the ships on the table do not touch")
	return cmd
}

func (a *assistant) intel() battleship.Intel { return a.positions[len(a.positions)-1] }

func (a *assistant) play(talk *conversation, out io.Writer) error {
	for a.intel().Afloat() > 0 {
		// Chance depends on the position alone, so an undo calls the same cell again.
		cell := a.computer.Shoot(a.intel(), 1, match.ShotDice(a.seed, a.intel()))[0]
		if _, err := fmt.Fprintln(out, cell); err != nil {
			return err
		}
		question := fmt.Sprintf("Shot %d, at %s: miss, hit, sunk NAME or undo?", a.intel().Shots()+1, cell)
		if err := talk.ask(question, func(answer string) error { return a.hear(cell, answer) }); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(out, "won in %d shots\n", a.intel().Shots())
	return err
}

func (a *assistant) hear(cell battleship.Cell, answer string) error {
	word, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(answer)), " "), " ")
	means := func(full string) bool { return word != "" && strings.HasPrefix(full, word) }
	shot := battleship.Shot{Cell: cell}
	switch {
	case means("undo") && rest == "":
		return a.undo()
	case means("miss") && rest == "":
	case means("hit") && rest == "":
		shot.Outcome = battleship.Hit
	case !means("sunk"):
		return errNotAnAnswer
	case rest == "":
		return errShipNotNamed
	default:
		ship, err := battleship.ParseShip(rest)
		if err != nil {
			return err
		}
		shot.Outcome, shot.Ship = battleship.Sunk, ship
	}
	if err := a.intel().Check(shot); err != nil {
		return err
	}
	a.positions = append(a.positions, a.intel().With(shot))
	return nil
}

func (a *assistant) undo() error {
	if len(a.positions) == 1 {
		return errNothingToUndo
	}
	a.positions = a.positions[:len(a.positions)-1]
	return nil
}
