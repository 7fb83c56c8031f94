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

func (g *Game) parse(text string, whole bool) error {
	words := splitWords(make([]word, 0, maxWords), normalize(text))
	st := detectNotation(words, whole)
	err := g.parseWords(words, st)
	if err == nil || st.altFrameSeparator == noSeparator {
		return err
	}
	// Both readings have the same balls, so this is no guess: only the checks
	// differ. If both fail, the one that got further has found the real fault.
	other := NewGame(g.rules)
	st.frameSeparator = st.altFrameSeparator
	if otherErr := other.parseWords(words, st); otherErr == nil || other.finished > g.finished {
		*g, err = other, otherErr
	}
	return err
}

func (g *Game) parseWords(words []word, st notation) error {
	frame := g.currentInPlace()
	for _, w := range words {
		// A spare cannot open a frame, so a space before one is a stray.
		stray := w.before == spaceSeparator && w.text[0] == '/' && !frame.complete
		if st.frameSeparator != noSeparator && w.before == st.frameSeparator && !stray {
			// Fill balls are often written apart from the tenth.
			if !frame.complete && !frame.strikeOrSpare() {
				return frame.tooFewBallsError()
			}
			frame = g.currentInPlace()
		}
		for rest := w.text; rest != ""; {
			if st.frameSeparator == noSeparator && frame.complete {
				frame = g.currentInPlace()
			}
			ball, length, err := st.readBall(w.text, rest, frame)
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

// readBall reads the next ball from the rest of a word.
func (st notation) readBall(whole, rest string, frame *Frame) (ball Ball, length int, err error) {
	switch {
	case frame.complete:
		return ball, 0, frame.tooManyBallsError()
	case len(whole) == 1 && isDigit(whole[0]):
		return Ball{Pins: Pins(whole[0] - '0')}, 1, nil
	case whole == "10" && st.tenIsPins:
		return Ball{Pins: AllPins}, len(rest), nil
	case whole == "10":
		return ball, 0, ErrAmbiguousTen
	case st.pinCounts && len(whole) > 1:
		ball, err = parsePinCount(whole)
		return ball, len(rest), err
	}
	m, length := readMark(rest)
	if m.symbol == 0 {
		return ball, 0, fmt.Errorf("%s is %w", quoteChar(whole, rest[:length]), ErrUnknownMark)
	}
	ball, err = m.ball(frame.rack())
	return ball, length, err
}

func parsePinCount(text string) (Ball, error) {
	pins, err := strconv.Atoi(text)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return Ball{}, fmt.Errorf("%.20q is %w", text, ErrUnknownMark)
	case pins < 0 || pins > int(AllPins) || text[0] == '-':
		return Ball{}, fmt.Errorf("%w, not %.20s", ErrPinCount, text)
	}
	return Ball{Pins: Pins(pins)}, nil
}

// quoteChar names a bad character, within its word if that is short enough to help.
func quoteChar(word, char string) string {
	if word == char || len(word) > 20 {
		return strconv.Quote(char)
	}
	return fmt.Sprintf("%q in %q", char, word)
}

// tooFewBallsError says what an unfinished frame needs next.
func (f *Frame) tooFewBallsError() error {
	missing := "the first ball"
	switch {
	case f.strikeOrSpare():
		missing = "a fill ball"
	case f.thrown == 1:
		missing = "the second ball"
	}
	return &FrameError{Frame: f.number, Err: fmt.Errorf("%w: %s is missing", ErrTooFewBalls, missing)}
}
