//go:build unix

package e2e_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi/kitty"

	"arcade/ui/internal/testkit"
)

// The queries that a terminal is asked about pictures, and what begins a picture in each protocol.
const (
	kittyQuery      = "\x1b_Gf=24"
	nameQuery       = "\x1b[>q"
	cellSizeQuery   = "\x1b[16t"
	windowSizeQuery = "\x1b[14t"
	attributesQuery = "\x1b[c"

	sixelPicture = "\x1bP0;1q"
	kittyPicture = "a=T"
	itermPicture = "\x1b]1337;File="
)

type answers = map[string]string

func xtermAnswers() answers {
	return answers{
		nameQuery: "\x1bP>|XTerm(379)\x1b\\", cellSizeQuery: "\x1b[6;20;10t", attributesQuery: "\x1b[?63;1;4c",
	}
}

// answersOf is those of a terminal that has no Sixel, and calls itself by a name.
func answersOf(name string) answers {
	return answers{nameQuery: "\x1bP>|" + name + "\x1b\\", cellSizeQuery: "\x1b[6;20;10t", attributesQuery: "\x1b[?62c"}
}

func kittyAnswers(name string) answers {
	return with(answersOf(name), kittyQuery, "\x1b_Gi=7577;OK\x1b\\")
}

// with changes the answer to one query. An empty reply is no answer.
func with(a answers, query, reply string) answers {
	a[query] = reply
	return a
}

func placeOn(tb testing.TB, options testkit.Options) *testkit.Terminal {
	tb.Helper()
	options.Binary = binary
	options.Args = append([]string{"battleship", "--level", "easy", "--seed", "1"}, options.Args...)
	term := testkit.Start(tb, options)
	term.WaitFor("Place your")
	return term
}

func waitForOutput(term *testkit.Terminal, text string) {
	term.WaitUntil(strconv.Quote(text), func(string) bool { return strings.Contains(term.Output(), text) })
}

func TestATerminalThatCanPlacePicturesGetsThem(t *testing.T) {
	onlyWindowSize := with(with(xtermAnswers(), cellSizeQuery, ""), windowSizeQuery, "\x1b[4;480;800t")
	for name, c := range map[string]struct {
		answers answers
		picture string
	}{
		"xterm":                  {xtermAnswers(), sixelPicture},
		"only the window's size": {onlyWindowSize, sixelPicture},
		"kitty":                  {kittyAnswers("kitty(0.28.0)"), kittyPicture},
		"kitty 1":                {kittyAnswers("kitty(1.0.0)"), kittyPicture},
		"Ghostty":                {kittyAnswers("ghostty 1.1.0"), kittyPicture},
		"iTerm2":                 {answersOf("iTerm2 3.5.0"), itermPicture},
		"WezTerm":                {answersOf("WezTerm 20240203"), itermPicture},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := placeOn(t, testkit.Options{Answers: c.answers})
			waitForOutput(term, c.picture)
			term.Send("2")
			term.WaitFor("A2 across")
		})
	}
}

func TestAnyDoubtMeansHalfBlocks(t *testing.T) {
	const kittyEnv = "TERM=xterm-kitty"
	for name, options := range map[string]testkit.Options{
		"no answer":            {Silent: true},
		"no protocol":          {Answers: answersOf("VTE(7600)")},
		"no cell size":         {Answers: with(xtermAnswers(), cellSizeQuery, "")},
		"a cell size of 0":     {Answers: with(xtermAnswers(), cellSizeQuery, "\x1b[6;0;0t")},
		"an old kitty":         {Answers: kittyAnswers("kitty(0.26.5)"), Env: []string{kittyEnv}},
		"a kitty with no name": {Answers: with(kittyAnswers(""), nameQuery, ""), Env: []string{kittyEnv}},
		"started from iTerm2":  {Answers: answersOf("VTE(7600)"), Env: []string{"TERM_PROGRAM=iTerm.app"}},
		"16 colours":           {Answers: xtermAnswers(), Env: []string{"TERM=xterm", "COLORTERM="}},
		"NO_COLOR":             {Answers: xtermAnswers(), Env: []string{"NO_COLOR=1"}},
		"--ascii":              {Answers: xtermAnswers(), Args: []string{"--ascii"}},
		"--no-pixels":          {Answers: xtermAnswers(), Args: []string{"--no-pixels"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := placeOn(t, options)
			for row := 2; row <= 9; row++ { // The answers are in long before the last of these is drawn.
				term.Send("2")
				term.WaitFor(fmt.Sprintf("A%d across", row))
			}
			for _, picture := range []string{sixelPicture, kittyPicture, itermPicture} {
				if strings.Contains(term.Output(), picture) {
					t.Errorf("the terminal was sent %q", picture)
				}
			}
		})
	}
}

var kittyCommand = regexp.MustCompile("\x1b_G([^;\x1b]*)")

// kittyPicturesKept counts the pictures that the terminal has been sent, and not told to delete.
func kittyPicturesKept(term *testkit.Terminal) (count int) {
	for _, command := range kittyCommand.FindAllStringSubmatch(term.Output(), -1) {
		count += strings.Count(command[1], kittyPicture) - strings.Count(command[1], "a=d")
	}
	return count
}

func TestHelpASmallWindowAndQuittingLeaveNoPicture(t *testing.T) {
	term := placeOn(t, testkit.Options{Answers: kittyAnswers("kitty(0.41.1)")})
	waitForPictures := func(wanted bool) {
		term.WaitUntil(fmt.Sprint("pictures: ", wanted), func(screen string) bool {
			return (kittyPicturesKept(term) > 0) == wanted && strings.ContainsRune(screen, kitty.Placeholder) == wanted
		})
	}
	waitForPictures(true)
	term.Send("?")
	waitForPictures(false)
	term.Send(" ")
	waitForPictures(true)
	term.Resize(60, 20)
	waitForPictures(false)
	term.Resize(100, 30)
	waitForPictures(true)
	term.Send("q")
	term.Wait()
	waitForPictures(false)
}
