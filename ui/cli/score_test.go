package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	marks167 = "X 7/ 9- X -8 8/ -6 X X X81"
	marks300 = "XXXXXXXXXXXX"
)

func TestScoreArguments(t *testing.T) {
	for args, want := range map[string]string{
		"10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1": "167\n",
		strings.Repeat("10 ", 12):                "300\n",
		strings.Repeat("5 ", 21):                 "150\n",
		strings.Repeat("10 ", 9) + "9 0":         "267\n",
		"-- -/ -8 -F -g -- -- -- -- --":          "18\n",
		"--XXXXXXXXXXX":                          "270\n",
		"-8 --partial -- X":                      "18 so far, highest possible 248\n",
		"--json --partial X (7)": `{"marks":"X (7)","frames":[{"frame":1,"marks":"X","balls":[10],"total":null},` +
			`{"frame":2,"marks":"(7)","balls":[7],"total":null}],` +
			`"running_totals":[],"total":24,"max":280,"complete":false}` + "\n",
	} {
		if got := runLine("", "bowling score "+args); got != (outcome{out: want}) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}

func TestScoreRefusals(t *testing.T) {
	for args, want := range map[string]string{
		"-1" + strings.Repeat(" 0", 19): "frame 1: a ball knocks down 0 to 10 pins, not -1",
		"--" + strings.Repeat(" X", 12): "frame 10: too many balls: the game is over " +
			"(-- is read as a frame of two misses)",
		"X X \x1b[2J": `frame 3: "\x1b" is not a pin count or a mark`,
		"":            "no game to score",
	} {
		got := runLine("", "bowling score "+args)
		if got.code != 1 || got.out != "" || !strings.HasPrefix(got.err, "arcade: "+want) {
			t.Errorf("%q: got %+v, want %q", args, got, want)
		}
	}
}

func TestScoreSheet(t *testing.T) {
	got := run("Ann: "+marks167, "bowling", "score", "--sheet")
	hasMarks := strings.Contains(got.out, "│  Ann             │   X│ 7 /│ 9 -│")
	hasTotals := strings.Contains(got.out, "│ 148│  167  │")
	if !hasMarks || !hasTotals || strings.Contains(got.out, "\x1b") {
		t.Errorf("got:\n%s%s", got.out, got.err)
	}
}

func TestScoreFileAsPeopleSaveIt(t *testing.T) {
	const clean = "Ann: " + marks167 + "\n" + marks300 + "\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		clean, "\ufeff" + clean, utf16, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		"# Tuesday\n\n  Ann :  " + marks167 + "  # best\n,,,\n\t" + marks300,
	} {
		path := filepath.Join(t.TempDir(), "games.txt")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, got := range []outcome{run(text, "bowling", "score"), run("", "bowling", "score", "--file", path)} {
			if got != (outcome{out: "Ann: 167\n300\n"}) {
				t.Errorf("%q: got %+v", text, got)
			}
		}
	}
}

func TestBadLinesAreNumberedAndTheRestScored(t *testing.T) {
	longest := marks300 + strings.Repeat(" ", 64<<10-len(marks300))
	input := "\nX 84\n" + longest + "\r\n" + longest + " \n" + longest + longest + longest + "\nB\x1bo: " + marks167
	want := outcome{
		out: "300\nB o: 167\n", code: 1,
		err: "arcade: line 2: frame 2: only 2 pins are standing\n" +
			"arcade: line 4: the line is longer than 64 KiB\narcade: line 5: the line is longer than 64 KiB\n",
	}
	if got := run(input, "bowling", "score"); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestManyGamesComeOutInOrder(t *testing.T) {
	var input, want strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&input, "%d: %d- -- -- -- -- -- -- -- -- --\n", i, i%10)
		fmt.Fprintf(&want, "%d: %d\n", i, i%10)
	}
	if got := run(input.String(), "bowling", "score"); got != (outcome{out: want.String()}) {
		t.Errorf("got %.200q and %q", got.out, got.err)
	}
}
