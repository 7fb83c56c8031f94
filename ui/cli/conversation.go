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
	// next returns the next line of input, or false when there is no more.
	next func() (string, error, bool)
	// stop releases the input. It must be called when the conversation is over.
	stop func()
	out  io.Writer
	// echoed is set if a terminal shows each answer as it is typed, and so ends the question's line.
	echoed bool
}

func newConversation(in io.Reader, out io.Writer) *conversation {
	c := &conversation{out: out, echoed: isTerminal(in) && isTerminal(out)}
	c.next, c.stop = iter.Pull2(readLines(in))
	return c
}

// ask repeats a question until accept returns nil for the answer. It prints the error that
// refused each other answer.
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
			// The byte-order mark is trimmed here because decodeBOM would wait for a third byte
			// before it passed on a one-digit answer.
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
