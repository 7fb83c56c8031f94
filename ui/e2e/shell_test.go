//go:build unix

package e2e_test

import (
	"testing"

	"arcade/ui/internal/testkit"
)

func TestScoreOnATerminalShowsUsageRatherThanWait(t *testing.T) {
	term := start(t, "bowling", "score")
	term.WaitFor("Usage:")
	wantCleanExit(t, term, 2)
}

func TestPromptAnswersLineByLineAndDiesOfCtrlC(t *testing.T) {
	term := testkit.Start(t, testkit.Options{
		Binary: binary,
		Args:   []string{"bowling", "prompt"},
		Env:    []string{"TERM=dumb"},
	})
	term.Send("1" + enter)
	term.WaitFor("Name of player 1?")
	term.Send(testkit.CtrlC)
	wantCleanExit(t, term, 130)
}
