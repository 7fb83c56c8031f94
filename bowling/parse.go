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
	err = game.read(text, true)
	if err == nil && !game.Complete() {
		err = game.current().lacking()
	}
	return game, err
}

// ParsePartial is like [Parse], but also accepts a game that is not finished.
func ParsePartial(text string, rules Rules) (Game, error) {
	game := NewGame(rules)
	err := game.read(text, false)
	return game, err
}

func (g *Game) read(text string, whole bool) error {
	words := splitWords(make([]word, 0, mostWords), plain(text))
	st := styleOf(words, whole)
	err := g.readWords(words, st)
	if err == nil || st.orFrames == noGap {
		return err
	}
	// Both readings have the same balls, so this is no guess: only the checks
	// differ. If both fail, the one that got further has found the real fault.
	other := NewGame(g.rules)
	st.frames = st.orFrames
	if otherErr := other.readWords(words, st); otherErr == nil || other.finished > g.finished {
		*g, err = other, otherErr
	}
	return err
}

func (g *Game) readWords(words []word, st style) error {
	frame := g.current()
	for _, w := range words {
		// A spare cannot open a frame, so a space before one is a stray.
		stray := w.before == spaceGap && w.text[0] == '/' && !frame.complete
		if st.frames != noGap && w.before == st.frames && !stray {
			// Fill balls are often written apart from the tenth.
			if !frame.complete && !frame.cleared() {
				return frame.lacking()
			}
			frame = g.current()
		}
		for rest := w.text; rest != ""; {
			if st.frames == noGap && frame.complete {
				frame = g.current()
			}
			ball, length, err := st.firstBall(w.text, rest, frame)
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

// firstBall reads the next ball from the rest of a word.
func (st style) firstBall(whole, rest string, frame *Frame) (ball Ball, length int, err error) {
	switch {
	case frame.complete:
		return ball, 0, frame.overflow()
	case len(whole) == 1 && isDigit(whole[0]):
		return Ball{Pins: Pins(whole[0] - '0')}, 1, nil
	case whole == "10" && st.tenIsPins:
		return Ball{Pins: AllPins}, len(rest), nil
	case whole == "10":
		return ball, 0, ErrAmbiguousTen
	case st.counts && len(whole) > 1:
		ball, err = countedBall(whole)
		return ball, len(rest), err
	}
	m, length := firstMark(rest)
	if m.symbol == 0 {
		return ball, 0, fmt.Errorf("%s is %w", quoted(whole, rest[:length]), ErrUnknownMark)
	}
	ball, err = m.ball(frame.rack())
	return ball, length, err
}

func countedBall(text string) (Ball, error) {
	pins, err := strconv.Atoi(text)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return Ball{}, fmt.Errorf("%.20q is %w", text, ErrUnknownMark)
	case pins < 0 || pins > int(AllPins) || text[0] == '-':
		return Ball{}, fmt.Errorf("%w, not %.20s", ErrPinCount, text)
	}
	return Ball{Pins: Pins(pins)}, nil
}

// quoted names a bad character, within its word if that is short enough to help.
func quoted(word, char string) string {
	if word == char || len(word) > 20 {
		return strconv.Quote(char)
	}
	return fmt.Sprintf("%q in %q", char, word)
}

// lacking says what an unfinished frame needs next.
func (f *Frame) lacking() error {
	missing := "the first ball"
	switch {
	case f.cleared():
		missing = "a fill ball"
	case f.thrown == 1:
		missing = "the second ball"
	}
	return &FrameError{Frame: f.number, Err: fmt.Errorf("%w: %s is missing", ErrTooFewBalls, missing)}
}
