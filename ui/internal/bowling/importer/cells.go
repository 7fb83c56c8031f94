package importer

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
)

// maxFrameScore is the most that one frame can add to a score.
const maxFrameScore = 30

var (
	errMissingBall = errors.New("a ball is missing")
	errPinfall     = errors.New("the frames hold counts and no marks, so the game needs a total")
)

// fill sets a game's marks or its score from its cells, in the source's form.
func (s *source) fill(game *Game, cells []string, notes *noteList) error {
	if !slices.ContainsFunc(cells, hasText) {
		return nil
	}
	if i := slices.IndexFunc(cells, s.isMangled); i >= 0 {
		return mangledError(cells[i])
	}
	rules, err := bowling.ParseRules(game.Rules)
	switch {
	case err != nil:
	case s.form == marksForm && !isScore(cells[0]):
		game.Marks = cells[0]
	case s.form == ballsForm:
		game.Marks, err = marksFromBalls(cells, rules)
	case s.form == rollsForm:
		game.Marks = marksFromRolls(cells, rules)
	case s.form == framesForm:
		err = fillFromFrames(&game.Row, s.withPlainSeparators(cells), rules, notes)
	default:
		err = s.fillWholeGame(game, cells[0], notes)
	}
	return err
}

// isMangled allows for "-8" as a frame, where it is a miss and eight pins.
func (s *source) isMangled(cell string) bool {
	isNegative := strings.HasPrefix(cell, "-") && isNumberIn(cell, -math.MaxInt16, -1)
	return s.form < gameForm && (isMangled(cell) || (isNegative && s.form != framesForm))
}

// withPlainSeparators returns frames with a comma for each slash that only stands between balls.
func (s *source) withPlainSeparators(frames []string) []string {
	if s.slashSeparates {
		for i, frame := range frames {
			frames[i] = strings.Join(strings.Fields(strings.ReplaceAll(frame, "/", " ")), ",")
		}
	}
	return frames
}

// fillWholeGame reads a cell that has a game's total or its marks, or says that it was not bowled.
func (s *source) fillWholeGame(game *Game, cell string, notes *noteList) error {
	if game.readAbsence(cell) {
		return nil
	}
	total, err := wholeNumber(cell)
	switch word := strings.ToLower(cell); {
	case s.numbered && slices.Contains(notBowledMarks, word):
		notes.addRow(fmt.Sprintf("Took %q for a game that was not bowled", word))
	case err != nil && looksLikeMarks(cell):
		game.Marks = cell
	case err != nil:
		return fmt.Errorf("score: %w", err)
	case game.Score != nil && int(*game.Score) != total:
		return fmt.Errorf("the score is given as both %d and %d", total, *game.Score)
	default:
		game.Score = new(bowling.Score(total))
	}
	return nil
}

// pickCells returns the cells at the indexes, with "" for an index of -1 or a cell such as "N/A".
func pickCells(cells []string, indexes []int) []string {
	picked := make([]string, len(indexes))
	for slot, i := range indexes {
		if i >= 0 && !isEmptyCell(cells[i]) {
			picked[slot] = cells[i]
		}
	}
	return picked
}

// marksFromBalls returns the marks of a game that has slotsPerFrame cells for each frame. A cell
// after the end of its frame, as after a strike, may hold a 0 or a dash.
func marksFromBalls(cells []string, rules bowling.Rules) (string, error) {
	game := bowling.NewGame(rules)
	for slot, cell := range cells {
		if cell == "" {
			continue
		}
		frame := bowling.FrameNumber(slot/slotsPerFrame + 1)
		if current := game.Finished() + 1; current < frame {
			return "", &bowling.FrameError{Frame: current, Err: errMissingBall}
		}
		ball, err := parseBall(cell, game.Current().Rack())
		if game.Finished() < frame {
			err = cmp.Or(err, errors.Unwrap(game.Roll(ball)))
		} else if err != nil || ball != (bowling.Ball{}) {
			err = bowling.ErrFrameOver
		}
		if err != nil {
			return "", &bowling.FrameError{Frame: frame, Err: err}
		}
	}
	return game.String(), nil
}

// parseBall reads a cell that holds one ball at a rack, as a count of pins or as a mark.
func parseBall(cell string, rack bowling.Rack) (bowling.Ball, error) {
	if pins, err := wholeNumber(cell); err == nil {
		return bowling.Ball{Pins: bowling.Pins(pins)}, nil
	}
	if cell == "/" {
		return rack.Spare()
	}
	// Any other mark is parsed as the start of a game, which must then have just one ball.
	game, err := bowling.ParsePartial(cell, bowling.Traditional)
	balls := game.Frame(1).Balls()
	if err != nil || len(balls) != 1 || len(game.Frame(2).Balls()) > 0 {
		return bowling.Ball{}, fmt.Errorf("%.20q is %w", cell, bowling.ErrUnknownMark)
	}
	if balls[0].Pins == bowling.AllPins {
		return rack.Strike()
	}
	return balls[0], nil
}

// marksFromRolls returns the marks of a game that has maxBalls cells. Some files keep two cells
// for every frame but the last, even for a strike, so that reading is tried first. If it makes no
// whole game, the cells are taken for one ball after another.
func marksFromRolls(cells []string, rules bowling.Rules) string {
	const lastFrameStart = maxBalls - slotsPerFrame
	var slots []string
	for pair := range slices.Chunk(cells[:lastFrameStart], 2) {
		slots = append(slots, pair[0], pair[1], "")
	}
	slots = append(slots, cells[lastFrameStart:]...)
	if marks, err := marksFromBalls(slots, rules); err == nil {
		if _, err := bowling.Parse(marks, rules); err == nil {
			return marks
		}
	}
	return strings.Join(cells, " ")
}

// fillFromFrames sets a row's marks or score from a cell for each frame. The cells may hold
// marks, running totals or each frame's pins. The balls cannot be told from the last two, so
// such a game keeps only its total.
func fillFromFrames(row *export.Row, cells []string, rules bowling.Rules, notes *noteList) error {
	marks := strings.Join(cells, "|")
	var counts []int
	for _, cell := range cells {
		if n, err := wholeNumber(cell); err == nil && cell != "" && n >= 0 {
			counts = append(counts, n)
		}
	}
	game, err := bowling.Parse(marks, rules)
	// Marks such as "81" are numbers too.
	areMarks := len(counts) < frameCount || (err == nil && (row.Score == nil || *row.Score == game.Score()))
	// Counts that are neither totals nor pins are marks with a mistake, which is reported when they are checked.
	if areMarks || (!areRunningTotals(counts) && slices.Max(counts) > maxFrameScore) {
		row.Marks = marks
		return nil
	}
	switch {
	case areRunningTotals(counts):
		total := bowling.Score(counts[frameCount-1])
		if row.Score != nil && *row.Score != total {
			return fmt.Errorf("the score is given as %d, but the frames end at %d", *row.Score, total)
		}
		row.Score = &total
	case row.Score == nil:
		return errPinfall
	}
	notes.addRow("Kept only the total of a game whose frames hold counts, from which the balls cannot be told")
	return nil
}

// areRunningTotals reports whether each count adds a possible frame's score to the one before,
// and the last is too high to be one frame's pins.
func areRunningTotals(counts []int) bool {
	previous := 0
	for _, count := range counts {
		if count < previous || count-previous > maxFrameScore {
			return false
		}
		previous = count
	}
	return previous > maxFrameScore
}
