package bowling_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/bowling"
)

// spellings are all the game 8/ X 6- -7 X X 9/ 45 F/ X7/, which scores 161.
var spellings = []string{
	"8 2 10 6 0 0 7 10 10 9 1 4 5 0 10 10 7 3",
	"(8, 2, 10, 6, 0, 0, 7, 10, 10, 9, 1, 4, 5, 0, 10, 10, 7, 3)",
	"08;02;10;06;00;00;07;10;10;09;01;04;05;00;10;10;07;03;;;",
	"8\t2\t10\t\t6\t0\t0\t7\t10\t\t10\t\t9\t1\t4\t5\t0\t10\t10\t7\t3",
	"8,2 10 6,0 0,7 10 10 9,1 4,5 0,10 10,7,3",
	"8 2, 10, 6 0, 0 7, 10, 10, 9 1, 4 5, 0 10, 10 7 3",
	"8/ X 6- -7 X X 9/ 45 F/ X7/",
	"  8 /  x 60 g7 x x 91 45 f/ x 7/ ",
	`["8/", "X", "6-", "-7", "X", "X", "9/", "45", "F/", "X7/"]`,
	"(8)/X6--7XX9/S45F/X⑦/",
	"8/\u00a0×\u00a06−\u00a0–7 X X 9/ 45 F/ X7/",
	"|8 /|X|6 -|- 7|X|X|9 /|4 5|F /|X||7 /|",
	"08 02 10 06 00 00 07 10 10 09 01 04 05 00 10 10 07 3",
	"s8/ X 6- S07 X X S9/ 45 F/ X7/",
	"8 / 10 6 - - 7 X X 9 / 4 5 F / X 7 /",
}

var refusals = []struct {
	text  string
	frame bowling.FrameNumber
	cause error
}{
	{"", 1, bowling.ErrTooFewBalls},
	{"10 10 10", 4, bowling.ErrTooFewBalls},
	{"X X 4 81 X X X X X XXX", 3, bowling.ErrTooFewBalls},
	{"10|4|5,1|10|10|10|10|10|10|10|10,10,10", 2, bowling.ErrTooFewBalls},
	{"10 4 5,1 10 10 10 10 10 10 10 10,10,10", 2, bowling.ErrTooFewBalls},
	{"9- X X X X X X X X 7 2", 10, bowling.ErrTooFewBalls},
	{"X X X X X X X X X 9/", 10, bowling.ErrTooFewBalls},
	{"X X X X X X X X X81", 9, bowling.ErrFrameOver},
	{"X X X X X X X X X 811", 10, bowling.ErrNoFillBall},
	{strings.Repeat("5 ", 500), 10, bowling.ErrGameOver},
	{"X 10 X X X X X X X X X X", 2, bowling.ErrAmbiguousTen},
	{"3 4 -2 5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", 2, bowling.ErrPinCount},
	{"3 4 12 0 0", 2, bowling.ErrPinCount},
	{"3 4 99999999999999999999999 0 0", 2, bowling.ErrPinCount},
	{"10 7 3 six 0", 3, bowling.ErrUnknownMark},
	{"X 7\x00", 2, bowling.ErrUnknownMark},
	{"X S", 2, bowling.ErrUnknownMark},
	{"72 81 4 63", 3, bowling.ErrTooFewBalls},
	{"- 07 5", 1, bowling.ErrTooFewBalls},
	{strings.Repeat("10 ", 10), 1, bowling.ErrAmbiguousTen},
	{"X 84", 2, bowling.TooManyPinsError{Standing: 2}},
	{"X -X", 2, bowling.ErrStrikeOnSecondBall},
	{"X / 5", 2, bowling.ErrSpareOnFirstBall},
}

func TestEverySpellingOfAGameReadsTheSame(t *testing.T) {
	want := []bowling.Score{20, 36, 42, 49, 78, 98, 112, 121, 141, 161}
	for _, text := range spellings {
		game, err := bowling.Parse(text, bowling.Traditional)
		if err != nil || !slices.Equal(game.Totals(), want) {
			t.Errorf("%q: got %v, %v", text, game.Totals(), err)
		}
	}
}

func TestRefusalsNameTheFrameAndTheCause(t *testing.T) {
	for _, c := range refusals {
		_, err := bowling.Parse(c.text, bowling.Traditional)
		frameErr, ok := errors.AsType[*bowling.FrameError](err)
		if !ok || frameErr.Frame != c.frame || !errors.Is(err, c.cause) {
			t.Errorf("%.40q: got %v, want frame %d: %v", c.text, err, c.frame, c.cause)
		}
	}
}

func TestPartialGames(t *testing.T) {
	for text, want := range map[string]string{
		"X 7": "X 7", "10 7 3": "X 7/", "72 8": "72 8", "-8": "-8", "10|7,3": "X 7/", "": "",
		"- / 10": "-/ X", "S8 1": "(8)1", "7 02": "72", "7 2 00 4": "72 -4", "7 2 010": "72 X",
	} {
		if game, err := bowling.ParsePartial(text, bowling.Traditional); err != nil || game.String() != want {
			t.Errorf("%q: got %q, %v; want %q", text, game.String(), err, want)
		}
	}
	// Nothing in these tells a strike from a single pin and a miss.
	for _, text := range []string{"10 10", "10 -"} {
		if _, err := bowling.ParsePartial(text, bowling.Traditional); !errors.Is(err, bowling.ErrAmbiguousTen) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestElevenPlainNumbersAreBalls(t *testing.T) {
	game, err := bowling.Parse(strings.Repeat("10 ", 9)+"09 00", bowling.Traditional)
	if err != nil || game.Score() != 267 {
		t.Errorf("got %q, %v", game.String(), err)
	}
}

func TestABadCharacterIsShownInItsWordUnlessThatIsLong(t *testing.T) {
	longest := strings.Repeat("1", 19) + "?"
	for text, want := range map[string]string{
		"X ?":         `frame 2: "?" is`,
		"X 7?":        `frame 2: "?" in "7?" is`,
		longest:       `frame 10: "?" in "` + longest + `" is`,
		longest + "1": `frame 10: "?" is`,
	} {
		if _, err := bowling.Parse(text, bowling.Traditional); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestRollFrame(t *testing.T) {
	for text, want := range map[string]string{
		"x,x,7":       "XX7",
		" 7 , / , X ": "7/X",
		"X,7,/":       "X7/",
		"X,7,2":       "X72",
		"-,-":         "--",
		"9-":          "9-",
		"7 2":         "72",
		"f,/,0":       "F/-",

		"5,5":   "frame 10: 5 and 5 make a spare: write 5,/",
		"X,7,3": "frame 10: 7 and 3 make a spare: write 7,/",
		"X,6,X": "frame 10: only 4 pins are standing",
		"X,/":   "frame 10: a spare needs a first ball before it",
		"7,2,1": "frame 10: too many balls: an open frame earns no fill ball",
		"7,/":   "frame 10: too few balls: a fill ball is missing",
		"":      "frame 10: too few balls: the first ball is missing",
		"11":    "frame 10: 11 is not one ball: write 0 to 9, X or /, with commas between balls",
	} {
		game := gameOf(t, nineMisses)
		before := *game
		err := game.RollFrame(text)
		got := game.Frame(bowling.LastFrame).String()
		if err != nil && *game == before {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestSplitLine(t *testing.T) {
	for line, want := range map[string][2]string{
		" Ann : X 7/ ":         {"Ann", "X 7/"},
		"19:30 Lane #3: X":     {"19:30 Lane #3", "X"},
		"Ann: X #best: so far": {"Ann", "X"},
		"X 7/ # note: good":    {"", "X 7/"},
		": X #best: so far":    {"", "X"},
		"Lane: #3: X":          {"Lane: #3", "X"},
		"  #Ann: X":            {},
		";;;":                  {},
	} {
		if name, marks := bowling.SplitLine(line); [2]string{name, marks} != want {
			t.Errorf("%q: got %q and %q", line, name, marks)
		}
	}
}

func drawWholeGame(t *rapid.T, rules bowling.Rules) bowling.Game {
	game := bowling.NewGame(rules)
	for !game.Complete() {
		standing := int(game.Current().Rack().Standing)
		pins := rapid.OneOf(rapid.IntRange(0, standing), rapid.Just(standing)).Draw(t, "pins")
		if err := game.Roll(bowling.Ball{Pins: bowling.Pins(pins)}); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestAnyGameInAnyStyleReadsBackAsItself(t *testing.T) {
	count := func(d bowling.Delivery) string { return strconv.Itoa(int(d.Pins)) }
	type separators struct{ betweenBalls, betweenFrames string }
	countStyles := []separators{
		{" ", " "}, {",", ","}, {", ", ", "}, {";", ";"},
		{",", " "}, {" ", ","}, {",", "|"}, {" ", " | "}, {",", ";"},
	}
	markStyles := append([]separators{{"", ""}, {"", " "}, {"", ", "}, {"", "|"}}, countStyles...)
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(bowling.AllRules()).Draw(t, "rules")
		game := drawWholeGame(t, rules)
		styles := countStyles
		write := count
		// Ten strikes are a whole current-frame game, but too few numbers to be counts.
		if rapid.Bool().Draw(t, "marks") || rules == bowling.CurrentFrame {
			styles = markStyles
			write = bowling.Delivery.Mark
		}
		for _, style := range styles {
			var frames []string
			for n := range bowling.LastFrame {
				var balls []string
				for _, d := range game.Frame(n + 1).Deliveries() {
					balls = append(balls, write(d))
				}
				frames = append(frames, strings.Join(balls, style.betweenBalls))
			}
			text := strings.Join(frames, style.betweenFrames)
			for _, text := range []string{text, strings.ToLower(text), "[" + text + "]"} {
				if got, err := bowling.Parse(text, rules); err != nil || got != game {
					t.Fatalf("%q read as %q, %v", text, got.String(), err)
				}
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	for _, c := range refusals {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, line string) {
		_, text := bowling.SplitLine(line)
		for _, rules := range bowling.AllRules() {
			typed := bowling.NewGame(rules)
			if err := typed.RollFrame(text); (err == nil) != (typed.Finished() == 1) {
				t.Fatalf("RollFrame gave %q, %v", typed.String(), err)
			}
			whole, wholeErr := bowling.Parse(text, rules)
			game, err := bowling.ParsePartial(text, rules)
			if wholeErr == nil && (err != nil || game != whole || !whole.Complete()) {
				t.Fatalf("whole it is %q, but in part %q, %v", whole.String(), game.String(), err)
			}
			if err != nil {
				if e, ok := errors.AsType[*bowling.FrameError](err); !ok || e.Frame < 1 || e.Frame > bowling.LastFrame {
					t.Fatalf("%v names no frame", err)
				}
				continue
			}
			again, err := bowling.ParsePartial(game.String(), rules)
			if err != nil || again.String() != game.String() {
				t.Fatalf("%q read back as %q, %v", game.String(), again.String(), err)
			}
			if game.Score() > game.Max() || game.Max() > bowling.PerfectScore {
				t.Fatalf("%q scores %d of a possible %d", game.String(), game.Score(), game.Max())
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		for _, text := range []string{spellings[0], spellings[6]} {
			if game, err := bowling.Parse(text, bowling.Traditional); err != nil || game.Score() == 0 {
				b.Fatal(err)
			}
		}
	}
}
