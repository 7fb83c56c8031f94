package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"arcade/bowling"
)

var errNoGame = errors.New("no game to score")

// scorer holds the score command's flags, and scores games as they ask.
type scorer struct {
	file                        string
	sheet, json, partial, ascii bool
	rules                       *choiceFlag[bowling.Rules]
}

func newScoreCommand() *cobra.Command {
	s := scorer{rules: newRulesFlag()}
	cmd := &cobra.Command{
		Use:   "score [BALLS...]",
		Short: "Score games written as pin counts or sheet marks",
		Long: `Score a game written as pin counts or sheet marks.

With no balls given, read games from standard input or --file, one a line. A
line may start with "Name:". Blank lines and # comments are skipped.`,
		Example: `  arcade bowling score 10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1
  arcade bowling score --sheet X 7/ 9- X -8 8/ -6 X X X81
  arcade bowling score --file league.txt`,
		Annotations:       map[string]string{takesMarksAnnotation: ""},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              s.run,
	}
	cmd.Flags().StringVar(&s.file, "file", "-", "read games from this `file`, one a line (- is standard input)")
	cmd.Flags().BoolVar(&s.sheet, "sheet", false, "draw the scoresheet")
	cmd.Flags().BoolVar(&s.json, "json", false,
		"print frames, marks, running totals and total as JSON, one game a line")
	cmd.Flags().BoolVar(&s.partial, "partial", false,
		"accept an unfinished game, and give the highest score still possible")
	registerASCII(cmd, &s.ascii)
	s.rules.register(cmd, "rules", rulesUsage)
	return cmd
}

func (s *scorer) run(cmd *cobra.Command, args []string) error {
	fromFile := cmd.Flags().Changed("file")
	switch {
	case s.sheet && s.json:
		return usagef("choose --sheet or --json, not both")
	case fromFile && len(args) > 0:
		return usagef("give balls or --file, not both")
	case !fromFile && len(args) == 0 && isTerminal(cmd.InOrStdin()):
		fmt.Fprint(cmd.ErrOrStderr(), cmd.UsageString())
		return usageError{errNoGame}
	}
	if len(args) > 0 {
		return s.scoreArguments(cmd.OutOrStdout(), args)
	}
	in, err := openInput(cmd, s.file)
	if err != nil {
		return err
	}
	defer in.Close() //nolint:errcheck // Only read from.
	stream := scoreStream{scorer: s, in: in, out: bufio.NewWriter(cmd.OutOrStdout()), errOut: cmd.ErrOrStderr()}
	return stream.run()
}

func (s *scorer) scoreArguments(out io.Writer, args []string) error {
	name, marks := bowling.SplitLine(strings.Join(args, " "))
	if marks == "" {
		return errNoGame
	}
	output, err := s.score(nil, name, marks)
	if err != nil {
		// The user may have meant a leading "--" as the end of the flags.
		if len(args) > 1 && args[0] == "--" && args[1] != "--" {
			return fmt.Errorf("%w (-- is read as a frame of two misses)", err)
		}
		return err
	}
	_, err = out.Write(output)
	return err
}

// score parses one game, and appends to output the text to print for it.
func (s *scorer) score(output []byte, name, marks string) ([]byte, error) {
	parse := bowling.Parse
	if s.partial && marks != "" {
		parse = bowling.ParsePartial
	}
	game, err := parse(marks, s.rules.value)
	if err != nil {
		if _, partialErr := bowling.ParsePartial(marks, s.rules.value); partialErr == nil && marks != "" {
			err = fmt.Errorf("%w (--partial scores an unfinished game)", err)
		}
		return output, err
	}
	switch {
	case s.json:
		return appendGameJSON(output, name, game)
	case s.sheet:
		return appendSheet(output, name, game, s.ascii), nil
	default:
		return appendTotal(output, name, &game), nil
	}
}
