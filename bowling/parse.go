package bowling

import (
	"errors"
	"fmt"
	"strconv"
)

// Reasons for refusing a written game, besides those for refusing a ball. They
// arrive wrapped in a [FrameError].
var (
	ErrUnknownMark  = errors.New("not a pin count or a mark")
	ErrAmbiguousTen = errors.New("10 could be a strike or a 1 and a miss: write X or 1-")
	ErrTooFewBalls  = errors.New("too few balls")
)

// Parse reads a whole game, written as pin counts ("10 7 3 9 0 …") or as sheet
// marks ("X 7/ 9- …"). Where the writer separated the frames, a ball never
// crosses into another. An error is a [*FrameError].
func Parse(text string, rules Rules) (game Game, err error) {
	game.rules = rules
	err = game.parse(text, true)
	if err == nil && !game.Complete() {
		err = game.currentInPlace().tooFewBallsError()
	}
	return game, err
}

// ParsePartial is like [Parse], but also accepts a game that is not finished.
func ParsePartial(text string, rules Rules) (Game, error) {
	game := NewGame(rules)
	err := game.parse(text, false)
	return game, err
}

// parse rolls the balls of a written game. wholeGame says that the text should be a finished game.
func (g *Game) parse(text string, wholeGame bool) error {
	words := splitWords(make([]word, 0, maxWords), normalize(text))
	n := detectNotation(words, wholeGame)
	err := g.parseWords(words, n)
	if err == nil || n.altFrameSeparator == noSeparator {
		return err
	}
	// Trying the other separator is not a guess: both readings have the same balls, and
	// differ only in where frames must end. If both fail, the reading that got further
	// has found the real error.
	alt := NewGame(g.rules)
	n.frameSeparator = n.altFrameSeparator
	altErr := alt.parseWords(words, n)
	if altErr == nil || alt.finished > g.finished {
		*g = alt
		return altErr
	}
	return err
}

func (g *Game) parseWords(words []word, n notation) error {
	separated := n.frameSeparator != noSeparator
	frame := g.currentInPlace()
	for _, w := range words {
		// A spare cannot open a frame, so a space before a spare does not end the frame.
		straySpace := w.before == spaceSeparator && w.text[0] == '/' && !frame.complete
		if separated && w.before == n.frameSeparator && !straySpace {
			// A tenth frame may go on after a separator, since fill balls are often written apart.
			if !frame.complete && !frame.strikeOrSpare() {
				return frame.tooFewBallsError()
			}
			frame = g.currentInPlace()
		}
		for rest := w.text; rest != ""; {
			if !separated && frame.complete {
				frame = g.currentInPlace()
			}
			ball, length, err := n.readBall(w.text, rest, frame)
			if err != nil {
				return &FrameError{Frame: frame.number, Err: err}
			}
			if err := g.rollIn(frame, ball); err != nil {
				return err
			}
			rest = rest[length:]
		}
	}
	return nil
}

// readBall reads a frame's next ball from rest, which is the unread end of wholeWord.
// It also returns how many bytes it read.
func (n notation) readBall(wholeWord, rest string, frame *Frame) (ball Ball, length int, err error) {
	if frame.complete {
		return Ball{}, 0, frame.tooManyBallsError()
	}
	if len(wholeWord) == 1 && isDigit(wholeWord[0]) {
		return Ball{Pins: Pins(wholeWord[0] - '0')}, 1, nil
	}
	if wholeWord == "10" && n.tenIsPins {
		return Ball{Pins: AllPins}, len(rest), nil
	}
	if wholeWord == "10" {
		return Ball{}, 0, ErrAmbiguousTen
	}
	if n.pinCounts && len(wholeWord) > 1 {
		ball, err = parsePinCount(wholeWord)
		return ball, len(rest), err
	}
	m, length := readMark(rest)
	if m.symbol == 0 {
		return Ball{}, 0, fmt.Errorf("%s is %w", quoteChar(wholeWord, rest[:length]), ErrUnknownMark)
	}
	ball, err = m.ball(frame.rack())
	return ball, length, err
}

func parsePinCount(text string) (Ball, error) {
	pins, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrSyntax) {
		return Ball{}, fmt.Errorf("%.20q is %w", text, ErrUnknownMark)
	}
	if text[0] == '-' || pins > int(AllPins) {
		return Ball{}, fmt.Errorf("%w, not %.20s", ErrPinCount, text)
	}
	return Ball{Pins: Pins(pins)}, nil
}

// quoteChar quotes a bad character for an error, with its word if the word is short enough to help.
func quoteChar(word, char string) string {
	if word == char || len(word) > 20 {
		return strconv.Quote(char)
	}
	return fmt.Sprintf("%q in %q", char, word)
}

// tooFewBallsError returns an error that names the ball that an unfinished frame needs next.
func (f *Frame) tooFewBallsError() error {
	missing := "the first ball"
	if f.strikeOrSpare() {
		missing = "a fill ball"
	} else if f.thrown == 1 {
		missing = "the second ball"
	}
	return &FrameError{Frame: f.number, Err: fmt.Errorf("%w: %s is missing", ErrTooFewBalls, missing)}
}
