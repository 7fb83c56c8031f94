//go:build unix

package e2e_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	uv "github.com/charmbracelet/ultraviolet"

	"arcade/ui/internal/testkit"
)

// build compiles one of the programs in the folder "programs", and returns the binary's path.
func build(tb testing.TB, program string) string {
	tb.Helper()
	path, err := testkit.Build(tb.TempDir(), "arcade/ui/e2e/programs/"+program)
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

func startPlacing(t *testing.T) *testkit.Terminal {
	t.Helper()
	term := start(t, "battleship", "--level", "easy", "--no-animation")
	term.WaitFor("A1 across")
	return term
}

func TestNumpadInEveryMode(t *testing.T) {
	// In each mode the keys are 6 6 2 5 and Enter, then in the battle 3 3 9 1 7 3 and 5.
	for mode, keys := range map[string][2]string{
		"NumLock on":    {"6625\r", "3391735"},
		"NumLock off":   {"\x1b[C\x1b[C\x1b[B\x1b[E\r", "\x1b[6~\x1b[6~\x1b[5~\x1b[F\x1b[H\x1b[6~\x1b[E"},
		"SS3 and tmux":  {"\x1bOC\x1bOC\x1bOB\x1bOE\n", "\x1b[6~\x1b[6~\x1b[5~\x1b[4~\x1b[1~\x1b[6~\x1bOE"},
		"Linux console": {"\x1b[C\x1b[C\x1b[B\x1b[G\r", "\x1b[6~\x1b[6~\x1b[5~\x1b[4~\x1b[1~\x1b[6~\x1b[G"},
		"application":   {"\x1bOv\x1bOv\x1bOr\x1bOu\x1bOM", "\x1bOs\x1bOs\x1bOy\x1bOq\x1bOw\x1bOs\x1bOu"},
	} {
		t.Run(mode, func(t *testing.T) {
			term := startPlacing(t)
			term.Send(keys[0])
			term.WaitFor("Carrier placed at C2.")
			term.WaitFor("C2 down")
			term.Send("s" + enter + keys[1])
			term.WaitFor("You fire at G7")
		})
	}
}

func TestApplicationKeypadTypesIntoFieldsAndScores(t *testing.T) {
	term := start(t, "bowling")
	term.WaitFor("Who is bowling?")
	term.Send("\x1bOq\x1bOMR\x1bOr\x1bOM\x1bOM" + "\x1bOj\x1bOw\x1bOo\x1bOy\x1bOm")
	waitForAll(term, "▸ R2", "│   X│ 7 /│ 9 -│")
}

func TestPasteAndAWheelBurstPlayNothing(t *testing.T) {
	term := startPlacing(t)
	term.Send("\x1b[200~p2p2pq\r\x1b[201~" + strings.Repeat("\x1b[<65;30;10M", 500) + "66p")
	waitForAll(term, "Carrier placed at C1.", "1 of 5 placed")
}

func TestEscapeTwiceFastIsEscape(t *testing.T) {
	term := startPlacing(t)
	term.Send(testkit.Esc + testkit.Esc)
	term.WaitFor("Records")
}

// Only a shell with job control can stop a program and bring it back.
func TestSuspendAndResume(t *testing.T) {
	term := testkit.Start(t, testkit.Options{Binary: "/bin/sh", Args: []string{"-i"}, Env: []string{"PS1=ready> "}})
	term.WaitFor("ready>")
	term.Send(binary + " bowling --player Ann\r")
	term.WaitFor("▸ Ann")
	term.Send("7")
	term.WaitFor("3 pins standing")
	term.Send(testkit.CtrlZ)
	term.WaitFor("Stopped")
	if term.AltScreen() || term.CursorHidden() || term.MouseOn() {
		t.Error("the shell got the terminal back unrestored")
	}
	term.Send("fg\r")
	term.WaitUntil("the game and the mouse", func(screen string) bool {
		return strings.Contains(screen, "3 pins standing") && term.MouseOn()
	})
	term.Send("/")
	term.WaitFor("frame 2 · ball 1")
	term.Send("?")
	term.WaitFor("ctrl+z")
}

func TestCtrlZDoesNothingWhereNoShellCouldResume(t *testing.T) {
	for name, options := range map[string]testkit.Options{
		"by itself":   {Binary: binary, Args: []string{"bowling", "--player", "Ann"}},
		"under sh -c": {Binary: "/bin/sh", Args: []string{"-c", binary + " bowling --player Ann; true"}},
	} {
		t.Run(name, func(t *testing.T) {
			term := testkit.Start(t, options)
			term.WaitFor("▸ Ann")
			term.Send(testkit.CtrlZ + "?")
			if help := waitForAll(term, "ctrl+c", "any key"); strings.Contains(help, "ctrl+z") {
				t.Errorf("help offers it:\n%s", help)
			}
		})
	}
}

func TestResizingDownToOneCellAndBack(t *testing.T) {
	term := startPlacing(t)
	term.Resize(40, 10)
	waitForAll(term, "Needs 80×24", "Now 40×10")
	term.Resize(1, 1)
	term.WaitUntil("one cell", func(screen string) bool { return screen == "…" })
	term.Resize(120, 40)
	waitForAll(term, "A1 across", "? help")
	term.Send("6p")
	term.WaitFor("Carrier placed at B1.")
}

func TestMouseAloneSetsUpPlacesAndFires(t *testing.T) {
	term := start(t, "--no-animation")
	for _, text := range []string{"Battleship", "any key continue", "Press any key", "[ Heron", "Rotate"} {
		term.ClickOn(text)
	}
	term.WaitFor("A1 down")
	term.ClickOn("Shuffle")
	term.ClickOn("Start the battle")
	x, y := term.Find("Heron's waters")
	term.Click(x+4*4, y+2+2*6)
	term.WaitFor("You fire at E7")
}

func TestMouseMarksPins(t *testing.T) {
	term := start(t, "bowling", "--player", "Ann")
	term.ClickOn("pin deck")
	term.ClickOn("7         8")
	term.WaitFor("Enter scores 9")
}

func TestColorsAreOnlyThoseTheTerminalHas(t *testing.T) {
	anyColor := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d|10\d)[;:m]`)
	beyondSixteen := regexp.MustCompile(`[34]8[;:][25][;:]`)
	for name, c := range map[string]struct {
		env    []string
		banned *regexp.Regexp
	}{
		"NO_COLOR=yes": {[]string{"NO_COLOR=yes"}, anyColor},
		"TERM=linux":   {[]string{"TERM=linux", "COLORTERM="}, beyondSixteen},
	} {
		t.Run(name, func(t *testing.T) {
			term := testkit.Start(t, testkit.Options{Binary: binary, Env: c.env, Silent: true})
			if cursor := term.Cell(term.Find("Battleship")); cursor.Style.Attrs&uv.AttrReverse == 0 {
				t.Error("the menu's cursor is not in reverse")
			}
			term.Send(enter + "  " + enter + "s" + enter + "c3")
			term.WaitFor("┏· ┓")
			if found := c.banned.FindString(term.Output()); found != "" {
				t.Errorf("it sent %q", found)
			}
		})
	}
}

func TestBordersAreWholeWhereLinesWouldBeTwoCellsWide(t *testing.T) {
	term := testkit.Start(t, testkit.Options{
		Binary: binary,
		Args:   []string{"bowling", "--player", "山田"},
		Env:    []string{"RUNEWIDTH_EASTASIAN=1"},
	})
	border := regexp.MustCompile(`(?m)^ *\.[-+]{70,}\. *$`)
	term.WaitUntil("a whole border, and the name", func(screen string) bool {
		return border.MatchString(screen) && strings.Contains(screen, "> 山田") && strings.Contains(screen, "? help")
	})
}

func TestASCIIFlagSendsNothingElse(t *testing.T) {
	term := start(t, "bowling", "--ascii", "--lane", "--player", "Zoë 山")
	term.WaitFor("Zoe ??")
	term.Send(enter + enter + "z")
	term.WaitFor("Zoe ??:")
	sheet := pipe(t, "", "bowling", "score", "--sheet", "--ascii", "--partial", "X", "7/").out
	all := term.Output() + sheet
	hasNonASCII := strings.ContainsFunc(all, func(r rune) bool { return r > unicode.MaxASCII })
	if !strings.Contains(sheet, "|   X| 7 /|") || hasNonASCII {
		t.Errorf("it sent %q", all)
	}
}

func TestEscapesInANameNeverReachTheTerminal(t *testing.T) {
	const name = "A\x1b]0;owned\x07\x1b[5m\u009b5mB"
	home := t.TempDir()
	pipeIn(t, home, name+": X X X X X X X X X XXX\n", "bowling", "import", "-")
	term := startIn(t, home, "bowling", "--player", name)
	term.WaitFor("▸ A")
	term.Send("x" + testkit.Esc + testkit.Esc)
	term.WaitFor("Continue")
	term.ClickOn("Records")
	term.Send(testkit.Right)
	term.WaitFor("300")
	all := term.Output() + pipeIn(t, home, "", "bowling", "stats").out + pipeIn(t, home, "", "bowling", "export").out
	for _, escape := range []string{"\x1b]0;", "\x1b[5m", "\u009b"} {
		if strings.Contains(all, escape) {
			t.Errorf("it sent %q", escape)
		}
	}
}

func TestPanicRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	faulty := build(t, "faulty")
	for _, key := range []string{"u", "v", "c"} {
		term := testkit.Start(t, testkit.Options{Binary: faulty})
		term.WaitFor("Ready")
		term.Send(key)
		wantCleanExit(t, term, 1)
		if !strings.Contains(term.Output(), "a fault on purpose") {
			t.Errorf("%s: the panic was not shown", key)
		}
	}
}

func TestCtrlLRepaints(t *testing.T) {
	term := startPlacing(t)
	term.WaitFor("? help")
	painted := len(term.Output())
	term.Send("\x0c")
	term.WaitUntil("a repaint", func(string) bool {
		return strings.Contains(term.Output()[painted:], "Place your Carrier")
	})
}

func TestBaseKeysOfAnotherLayoutAreAskedForAndObeyed(t *testing.T) {
	term := startPlacing(t)
	term.Send("\x1b[57441;2u" + "\x1b[1079::112;;1079u" + "\x1b[47:63;2;63u") // Shift, з on the P key, and ?.
	term.WaitFor("ctrl+c")
	term.Send("\x1b[13u")
	term.WaitFor("Carrier placed at A1.")
	if !regexp.MustCompile(`\x1b\[[>=]29(;1)?u`).MatchString(term.Output()) {
		t.Error("it did not ask for base keys")
	}
}
