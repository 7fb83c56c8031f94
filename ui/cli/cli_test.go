package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"arcade/ui/cli"
)

func TestMisuseExitsTwoWithOneLine(t *testing.T) {
	tempHome(t)
	for _, line := range []string{
		"chess", "--bogus", "--seed x", "battleship --level impossible", "bowling" + strings.Repeat(" --player A", 11),
		"bowling score --bogus X",
		"bowling score X --file",
		"bowling score --sheet --json X",
		"bowling score --file f X",
		"bowling prompt extra",
		"battleship bench --games 0",
		"battleship bench --match 0",
		"battleship bench --fleets odd",
		"battleship --level hard --two-players",
		"battleship --daily --salvo",
		"battleship daily --date 03/04/2026",
		"bowling --practice --rival gull",
		"bowling --rival whale",
		"battleship --continue --level hard",
		"battleship --host --two-players",
		"bowling --continue --lane",
		"bowling simulate --series 0",
		"serve --open --authorized-keys keys --listen 127.0.0.1",
	} {
		if got := runLine("", line); got.code != 2 || got.out != "" || strings.Count(got.err, "\n") != 1 {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	tempHome(t)
	for line, want := range map[string]string{
		"bowl":            "try bowling",
		"bowling scroe":   "try score",
		"battleship bnch": "try bench",
		"bowling --player " + strings.Repeat("A", 1001): "at most 1000 characters",
		"bowling import":           "name one file",
		"bowling score X 7/ 9-":    "--partial",
		"bowling stats José María": `nobody called "José María"`,
	} {
		if got := runLine("", line); got.code == 0 || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
}

func TestCompletion(t *testing.T) {
	for line, want := range map[string]string{
		"completion bash":               "__start_arcade",
		"__complete bowling sc":         "score\t",
		"__complete bowling score --sh": "--sheet\t",
	} {
		if got := runLine("", line); got.code != 0 || !strings.Contains(got.out, want) {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestEveryPrintedSeedRepeatsItsRun(t *testing.T) {
	printed := regexp.MustCompile(`seed"?:? (-?\d+)`)
	times := regexp.MustCompile(`(?m)^.*(Time|ms_|_ms|millis).*$`)
	for _, command := range []string{
		"battleship bench --games 9",
		"battleship bench --games 9 --json",
		"bowling simulate --games 2",
		"bowling simulate --games 2 --json",
	} {
		for _, seed := range []string{"", " --seed -5", " --seed 18446744073709551615", " --seed 08", " --seed 0x1f"} {
			first := runLine("", command+seed)
			if first.code != 0 {
				t.Fatalf("%s%s: %+v", command, seed, first)
			}
			again := runLine("", command+" --seed "+printed.FindStringSubmatch(first.out)[1])
			if times.ReplaceAllString(again.out, "") != times.ReplaceAllString(first.out, "") {
				t.Errorf("%s%s gave\n%s\nand then %+v", command, seed, first.out, again)
			}
		}
	}
	if got := runLine("", "battleship bench --games 1 --seed 010").out; !strings.Contains(got, "seed 10\n") {
		t.Errorf("010 was not read as ten:\n%s", got)
	}
}

func TestHelpAndCompletionRefuseWhatTheyDoNotKnow(t *testing.T) {
	for line, want := range map[string]cli.ExitCode{
		"help nosuch":         2,
		"help bowling nosuch": 2,
		"completion nosuch":   2,
		"help":                0,
		"help bowling score":  0,
		"completion":          0,
		"completion zsh":      0,
	} {
		got := runLine("", line)
		refused := want == 2
		if got.code != want || (got.out == "") != refused || strings.Contains(got.err, "nosuch") != refused {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestADoubleClickIsNotTurnedAway(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Errorf("Windows would show %q and exit", cobra.MousetrapHelpText)
	}
}

func TestContinueWithNothingToContinue(t *testing.T) {
	storeGame(t, tempHome(t), marks300, "Ann")
	got := runLine("", "bowling --continue")
	if got.code != 1 || !strings.Contains(got.err, "no unfinished game of bowling") {
		t.Errorf("got %+v", got)
	}
}
