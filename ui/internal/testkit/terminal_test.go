//go:build unix

package testkit_test

import (
	"errors"
	"fmt"
	"image/color"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"arcade/ui/internal/testkit"
)

func shell(script string) testkit.Options {
	return testkit.Options{Binary: "sh", Args: []string{"-c", script}}
}

func TestTypingAndExitCode(t *testing.T) {
	terminal := testkit.Start(t, shell(`echo "name?"; read name; echo "hello $name"; exit 3`))
	terminal.WaitFor("name?")
	terminal.Send("Ann" + testkit.Enter)
	if code := terminal.Wait(); code != 3 {
		t.Errorf("exit code = %d, want 3", code)
	}
	if got, want := terminal.Output(), "name?\r\nAnn\r\nhello Ann\r\n"; got != want {
		t.Errorf("output = %q, want %q", got, want)
	}
}

func TestEnvironmentIsFixed(t *testing.T) {
	t.Setenv("CI", "true")
	options := shell(`test -d "$HOME" && echo "[$CI] $TERM $COLORTERM $ARCADE_HOME"`)
	options.Env = []string{"ARCADE_HOME=elsewhere"}
	testkit.Start(t, options).WaitFor("[] xterm-256color truecolor elsewhere")
}

func TestResize(t *testing.T) {
	terminal := testkit.Start(t, shell(`stty size; read line; stty size`))
	terminal.WaitFor("24 80")
	terminal.Resize(102, 35)
	terminal.Send(testkit.Enter)
	if rows := strings.Count(terminal.WaitFor("35 102"), "\n") + 1; rows != 35 {
		t.Errorf("the screen has %d rows, want 35", rows)
	}
}

func TestCellHasItsColour(t *testing.T) {
	terminal := testkit.Start(t, shell(`printf '\n\n  \033[38;2;1;2;3mX'`))
	if x, y := terminal.Find("X"); x != 2 || y != 2 {
		t.Fatalf("X is at %d,%d, want 2,2", x, y)
	}
	got := color.RGBAModel.Convert(terminal.Cell(2, 2).Style.Fg)
	if want := (color.RGBA{R: 1, G: 2, B: 3, A: 255}); got != want {
		t.Errorf("colour = %v, want %v", got, want)
	}
}

func TestClickOnCountsColumnsNotBytes(t *testing.T) {
	terminal := testkit.Start(t, shell(`stty raw -echo; printf '\033[?1002h\033[?1006h\r\n日本 Quit\r\n'; cat -v`))
	terminal.ClickOn("Quit")
	terminal.WaitFor("^[[<0;6;2M^[[<0;6;2m")
}

func TestQueriesAreAnswered(t *testing.T) {
	testkit.Start(t, shell(`stty raw -echo; printf '\033[6n'; cat -v`)).WaitFor("^[[1;1R")
}

func TestSilentTerminalAnswersNothing(t *testing.T) {
	options := shell(`stty raw -echo; printf '\033[6n\033[6nready:'; cat -v`)
	options.Silent = true
	terminal := testkit.Start(t, options)
	terminal.WaitFor("ready:")
	terminal.Send("typed")
	terminal.WaitFor("ready:typed")
}

func TestStateLeftBehind(t *testing.T) {
	const takeOver = `saved=$(stty -g); stty raw -echo; printf '\033[?1049h\033[?25l\033[?1002h';`
	const restore = `printf '\033[?1002l\033[?25h\033[?1049l'; stty "$saved"`
	type state struct{ cooked, altScreen, cursorHidden, mouseOn bool }
	for script, want := range map[string]state{
		takeOver:           {altScreen: true, cursorHidden: true, mouseOn: true},
		takeOver + restore: {cooked: true},
	} {
		terminal := testkit.Start(t, shell(script))
		terminal.Wait()
		got := state{
			cooked:       terminal.Cooked(),
			altScreen:    terminal.AltScreen(),
			cursorHidden: terminal.CursorHidden(),
			mouseOn:      terminal.MouseOn(),
		}
		if got != want {
			t.Errorf("%s\nleft %+v, want %+v", script, got, want)
		}
	}
}

func TestSignal(t *testing.T) {
	terminal := testkit.Start(t, shell(`echo "pid $$."; read line`))
	terminal.WaitFor(fmt.Sprintf("pid %d.", terminal.Pid()))
	terminal.Signal(syscall.SIGTERM)
	if code := terminal.Wait(); code != 143 {
		t.Errorf("exit code = %d, want 143", code)
	}
}

func TestCleanupEndsTheProgram(t *testing.T) {
	var pid int
	t.Run("left running", func(t *testing.T) { pid = testkit.Start(t, shell(`read line`)).Pid() })
	if err := syscall.Kill(pid, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("looking for the process gave %v, want %v", err, syscall.ESRCH)
	}
}

func TestCleanupEndsChildrenThatIgnoreAHangUp(t *testing.T) {
	var terminal *testkit.Terminal
	t.Run("left running", func(t *testing.T) {
		terminal = testkit.Start(t, shell(`trap '' HUP; (echo started; exec sleep 600); exit`))
		terminal.WaitFor("started")
	})
	if code := terminal.Wait(); code != 128+int(syscall.SIGKILL) {
		t.Errorf("exit code = %d, want that of SIGKILL", code)
	}
}

// failureCatcher keeps a fatal failure from reaching the real test.
type failureCatcher struct {
	testing.TB
	failure chan string
}

func (c failureCatcher) Fatalf(format string, args ...any) {
	c.failure <- fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestWaitingOnAnEndedProgramFailsWithTheScreen(t *testing.T) {
	catcher := failureCatcher{TB: t, failure: make(chan string, 1)}
	terminal := testkit.Start(catcher, shell(`echo goodbye; exit 2`))
	go func() {
		defer close(catcher.failure)
		terminal.WaitFor("hello")
	}()
	want := "the program ended (exit status 2) without \"hello\":\ngoodbye"
	if got := strings.TrimSpace(<-catcher.failure); got != want {
		t.Errorf("failure = %q, want %q", got, want)
	}
}
