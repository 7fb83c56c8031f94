package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"arcade/ui/internal/text"
)

var errInputEnded = errors.New("the input ended before the game did")

// conversation asks questions a line at a time.
type conversation struct {
	next func() (string, error, bool)
	stop func()
	out  io.Writer
	// echoed is set when a terminal shows each answer, and so ends the line.
	echoed bool
}

func newConversation(in io.Reader, out io.Writer) *conversation {
	c := &conversation{out: out, echoed: isTerminal(in) && isTerminal(out)}
	c.next, c.stop = iter.Pull2(readLines(in))
	return c
}

// ask repeats a question until accept takes the answer, saying each time why not.
func (c *conversation) ask(question string, accept func(answer string) error) error {
	for {
		fmt.Fprint(c.out, question+" ")
		answer, err, more := c.next()
		if !c.echoed || !more {
			fmt.Fprintln(c.out)
		}
		switch {
		case !more:
			return errInputEnded
		case err == nil:
			// Not decodeBOM: it would wait for a third byte before giving up a one-digit answer.
			err = accept(strings.TrimSpace(strings.TrimPrefix(answer, "\ufeff")))
		case !errors.Is(err, errLineTooLong):
			return err
		}
		if err == nil {
			return nil
		}
		fmt.Fprintln(c.out, text.Sentence(err))
	}
}
