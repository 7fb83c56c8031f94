//go:build unix

package e2e_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var referenceDir = flag.String(
	"reference",
	"",
	"check against the bowling data in this folder, which is not part of the project",
)

func referenceFile(t *testing.T, name string) []byte {
	t.Helper()
	if *referenceDir == "" {
		t.Skip("no -reference folder given")
	}
	data, err := os.ReadFile(filepath.Join(*referenceDir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// referenceRows returns a tab-separated file's rows, without the header.
func referenceRows(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(string(referenceFile(t, name))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	t.Logf("%d rows", len(rows)-1)
	return rows[1:]
}

// scoredGame is one game in the output of "bowling score --json".
type scoredGame struct {
	Frames        []struct{ Balls []int }
	RunningTotals []int `json:"running_totals"`
	Total         int
}

func (s scoredGame) balls() (balls []int) {
	for _, frame := range s.Frames {
		balls = append(balls, frame.Balls...)
	}
	return balls
}

func joinNumbers(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// scoreColumn scores one column of every row in a single run.
func scoreColumn(t *testing.T, rows [][]string, column int) []scoredGame {
	t.Helper()
	var input strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&input, row[column])
	}
	got := pipe(t, input.String(), "bowling", "score", "--json")
	games := make([]scoredGame, len(rows))
	decoder := json.NewDecoder(strings.NewReader(got.out))
	for i := range games {
		if err := decoder.Decode(&games[i]); err != nil || got.code != 0 {
			t.Fatal(err, got.err)
		}
	}
	return games
}

func TestReferenceRecordedGames(t *testing.T) {
	rows := referenceRows(t, "recorded-games.tsv")
	for spelling := range 2 {
		for i, game := range scoreColumn(t, rows, spelling) {
			row := rows[i]
			balls := joinNumbers(game.balls())
			totals := joinNumbers(game.RunningTotals)
			if balls != row[1] || totals != row[2] || strconv.Itoa(game.Total) != row[3] {
				t.Errorf("%q came out as %+v", row, game)
			}
		}
	}
}

func TestReferenceTypedGames(t *testing.T) {
	rows := referenceRows(t, "typed-games.tsv")
	for i, game := range scoreColumn(t, rows, 0) {
		if strconv.Itoa(game.Total) != rows[i][1] {
			t.Errorf("%q came out as %d", rows[i], game.Total)
		}
	}
}

func isRefusal(got commandResult) bool {
	return got.code == 1 && got.out == "" && strings.Count(got.err, "\n") == 1
}

func TestReferenceNotation(t *testing.T) {
	namedFrame := regexp.MustCompile(`^frame \d+`)
	for _, row := range referenceRows(t, "notation.tsv") {
		input, want, balls, note := row[0], row[1], row[2], row[3]
		for _, args := range [][]string{{input}, strings.Fields(input)} {
			got := pipe(t, "", append([]string{"bowling", "score"}, args...)...)
			switch {
			case want != "refuse" && got != commandResult{out: want + "\n"}:
				t.Errorf("%q: got %+v, want %s", args, got, want)
			case want == "refuse" && (!isRefusal(got) || !strings.Contains(got.err, namedFrame.FindString(note)+":")):
				t.Errorf("%q: got %+v, want a refusal: %s", args, got, note)
			}
		}
		if want != "refuse" && joinNumbers(scoreColumn(t, [][]string{row}, 0)[0].balls()) != balls {
			t.Errorf("%q was not read as %s", input, balls)
		}
	}
}

func TestReferenceExercism(t *testing.T) {
	var file struct {
		Cases []struct {
			Description string
			Input       struct {
				PreviousRolls []int
				Roll          *int
			}
			Expected json.RawMessage
		}
	}
	if err := json.Unmarshal(referenceFile(t, "exercism-cases.json"), &file); err != nil || len(file.Cases) == 0 {
		t.Fatal("no cases: ", err)
	}
	for _, c := range file.Cases {
		rolls := c.Input.PreviousRolls
		if c.Input.Roll != nil {
			rolls = append(rolls, *c.Input.Roll)
		}
		got := pipe(t, "", strings.Fields("bowling score "+joinNumbers(rolls))...)
		correct := got == commandResult{out: string(c.Expected) + "\n"}
		if c.Expected[0] == '{' { // The case expects an error, not a score.
			correct = isRefusal(got)
		}
		if !correct {
			t.Errorf("%s: got %+v, want %s", c.Description, got, c.Expected)
		}
	}
}
