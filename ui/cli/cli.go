// Package cli defines arcade's commands and flags. [Run] parses a command line, and then either
// starts the full-screen program of package ui or does the work itself and prints plain text.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"arcade/ui/internal/text"
)

// Streams are a process's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// ExitCode is what the process should exit with.
type ExitCode int

const (
	exitSuccess     ExitCode = 0
	exitFailure     ExitCode = 1
	exitUsage       ExitCode = 2
	exitInterrupted ExitCode = 130
)

// Errors that set the exit code, but need no message of their own.
var (
	errReported    = errors.New("already reported")
	errInterrupted = errors.New("interrupted")
)

// usageError is a mistake in the command line, as opposed to a failure of the work that it asked for.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run carries out a command line.
func Run(args []string, streams Streams) ExitCode {
	root := newRootCommand(streams)
	args = escapeMarks(root, args)
	if args == nil {
		args = []string{} // Given nil, cobra would read os.Args.
	}
	root.SetArgs(args)
	// Whatever fails before a command starts is cobra refusing the command line.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmd.ValidateFlagGroups()
		started = err == nil
		return err
	}

	cmd, err := root.ExecuteC()
	_, isUsageError := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitSuccess
	case errors.Is(err, errReported):
		return exitFailure
	case errors.Is(err, errInterrupted):
		return exitInterrupted
	case isUsageError || !started:
		report(streams.Err, fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath()))
		return exitUsage
	default:
		report(streams.Err, err)
		return exitFailure
	}
}

// report prints an error as one line, whatever text of the user's it quotes.
func report(w io.Writer, err error) { fmt.Fprintln(w, "arcade:", text.Sanitize(err.Error())) }

// reporter returns a function that prints errors which do not stop the command.
func reporter(cmd *cobra.Command) func(error) {
	return func(err error) { report(cmd.ErrOrStderr(), err) }
}

// isTerminal reports whether a reader or a writer is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

// catchSignals returns a context that ends at a signal which would have ended the program.
func catchSignals(ctx context.Context) (_ context.Context, stop func()) {
	signals := []os.Signal{syscall.SIGINT, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Catching it would undo nohup.
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}
