//go:build unix

// Package e2e_test drives the built binary, as a user or a script would.
package e2e_test

import (
	"bytes"
	"errors"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"

	"arcade/ui/internal/testkit"
)

const (
	enter = testkit.Enter
	// game167 is a whole game, one key a ball.
	game167 = "x7/9-x-88/-6xxx81"
)

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "arcade-e2e")
	if err == nil {
		binary, err = testkit.Build(dir, "arcade")
	}
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
	_ = os.RemoveAll(dir)
}

func start(tb testing.TB, args ...string) *testkit.Terminal {
	tb.Helper()
	return testkit.Start(tb, testkit.Options{Binary: binary, Args: args})
}

// startIn runs arcade in a terminal, on a data folder that outlives the process.
func startIn(tb testing.TB, home string, args ...string) *testkit.Terminal {
	tb.Helper()
	return testkit.Start(tb, testkit.Options{Binary: binary, Args: args, Env: []string{"ARCADE_HOME=" + home}})
}

// commandResult is the output and exit code of a command that ran without a terminal.
type commandResult struct {
	out, err string
	code     int
}

// pipe runs arcade without a terminal, on an empty data folder, with input as its standard input.
func pipe(tb testing.TB, input string, args ...string) commandResult {
	tb.Helper()
	return pipeIn(tb, tb.TempDir(), input, args...)
}

func pipeIn(tb testing.TB, home, input string, args ...string) commandResult {
	tb.Helper()
	return pipeWith(tb, []string{"ARCADE_HOME=" + home}, input, args...)
}

func pipeWith(tb testing.TB, env []string, input string, args ...string) commandResult {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), binary, args...)
	var out, errOut bytes.Buffer
	cmd.Stdin = strings.NewReader(input)
	cmd.Stdout = &out
	cmd.Stderr = &errOut
	cmd.Env = env
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		tb.Fatal(err)
	}
	return commandResult{out: out.String(), err: errOut.String(), code: cmd.ProcessState.ExitCode()}
}

func waitForAll(term *testkit.Terminal, texts ...string) string {
	return term.WaitUntil(strings.Join(texts, ", "), func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

func wantCleanExit(t *testing.T, term *testkit.Terminal, code int) {
	t.Helper()
	if got := term.Wait(); got != code {
		t.Errorf("exit code %d, want %d", got, code)
	}
	if term.AltScreen() || !term.Cooked() || term.CursorHidden() || term.MouseOn() {
		t.Error("the terminal was not restored")
	}
}

// confirm answers a question with its second button.
const confirm = testkit.Right + enter
