//go:build unix

package e2e_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"arcade/battleship"
	"arcade/ui/internal/testkit"
)

// sweepKeys returns the keys that fire at every cell in turn.
func sweepKeys() string {
	var keys strings.Builder
	for c := range battleship.Cell(battleship.CellCount) {
		keys.WriteString(c.String() + enter)
	}
	return keys.String()
}

func TestWholeGameOfBowlingFromTheMenu(t *testing.T) {
	term := start(t)
	term.WaitFor("Quit")
	term.Send(testkit.Down + enter + "2" + enter + "Ann" + enter + enter + enter)
	term.WaitFor("▸ Ann")
	for frame := range strings.FieldsSeq("x 7/ 9- x -8 8/ -6 x x x81") {
		term.Send(frame + "9-")
	}
	waitForAll(term, "Game Complete", "Ann wins.", "167", "2nd")
	term.Send(testkit.Esc)
	term.ClickOn("Quit")
	wantCleanExit(t, term, 0)
}

func TestWholeGameOfBattleshipFromTheMenu(t *testing.T) {
	term := start(t, "--seed", "1")
	term.WaitFor("Quit")
	term.Send(enter)
	term.WaitFor("any key continue")
	term.Send(" ")
	term.WaitFor("How to play")
	term.Send(" " + enter + "ppPpp")
	term.WaitFor("Your fleet is ready")
	term.Send(enter + sweepKeys())
	waitForAll(term, "You win", "% hit", "Play again")
	term.Send("xq")
	wantCleanExit(t, term, 0)
}

func TestSameSeedAndKeysPlayTheSameGame(t *testing.T) {
	t.Parallel()
	end := func(args ...string) string {
		term := start(t, append([]string{"battleship", "--level", "easy"}, args...)...)
		term.WaitFor("Place your Carrier")
		term.Send("s" + enter + sweepKeys())
		term.WaitFor("game over")
		term.Send("v1") // The review's last page shows the whole game, and has no animation.
		return waitForAll(term, "The end, after", "esc back · ? help")
	}
	first := end("--seed", "7")
	if again := end("--seed", "7", "--no-animation"); again != first {
		t.Errorf("the same seed ended in\n%s\nand then in\n%s", first, again)
	}
	if end("--seed", "8") == first {
		t.Error("another seed played the same game")
	}
}

func TestPlayersOnTheCommandLineGoStraightToTheSheet(t *testing.T) {
	term := start(t, "bowling", "--player", "Lee, Ann")
	term.WaitFor("▸ Lee, Ann")
	term.Send(game167)
	term.WaitFor("Lee, Ann bowled 167.")
}

func TestWithoutATerminalOneLineSaysSo(t *testing.T) {
	got := pipe(t, "")
	if got.code != 1 || got.out != "" || strings.Count(got.err, "\n") != 1 || !strings.Contains(got.err, "terminal") {
		t.Errorf("got %+v", got)
	}
}

func TestTheDailyResultIsCopiedAndPrintedOnExit(t *testing.T) {
	t.Parallel()
	term := start(t, "battleship", "--daily", "--no-animation")
	term.WaitFor("Each number counts")
	term.Send("a1" + enter + "r" + confirm)
	term.WaitFor("c Copy")
	term.Send("c")
	term.WaitUntil("the lines on the clipboard", func(string) bool {
		return strings.Contains(term.Output(), "\x1b]52;c;"+base64.StdEncoding.EncodeToString([]byte("Daily sea")))
	})
	term.Send("q")
	wantCleanExit(t, term, 0)
	waitForAll(term, "Daily sea #", ", resigned")
}
