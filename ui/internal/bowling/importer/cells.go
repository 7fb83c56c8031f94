package importer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
)

var errMissingBall = errors.New("a ball is missing")

// marksFromBalls reads three cells for each frame. One that no ball is owed for may hold a 0 or a dash.
func marksFromBalls(cells []string, rules bowling.Rules) (string, error) {
	game := bowling.NewGame(rules)
	for slot, cell := range cells {
		frame := bowling.FrameNumber(slot/3 + 1)
		ball, err := parseBall(cell, game.Current().Rack())
		switch over := game.Finished() == frame; {
		case cell == "", over && err == nil && ball == (bowling.Ball{}):
			continue
		case game.Finished() < frame-1:
			frame, err = game.Finished()+1, errMissingBall
		case over:
			err = bowling.ErrFrameOver
		case err == nil:
			err = errors.Unwrap(game.Roll(ball))
		}
		if err != nil {
			return "", &bowling.FrameError{Frame: frame, Err: err}
		}
	}
	return game.String(), nil
}

func parseBall(cell string, rack bowling.Rack) (bowling.Ball, error) {
	if pins, err := wholeNumber(cell); err == nil {
		return bowling.Ball{Pins: bowling.Pins(pins)}, nil
	}
	if cell == "/" {
		return rack.Spare()
	}
	alone, err := bowling.ParsePartial(cell, bowling.Traditional)
	switch balls := alone.Frame(1).Balls(); {
	case err != nil || len(balls) != 1 || len(alone.Frame(2).Balls()) > 0:
		return bowling.Ball{}, fmt.Errorf("%.20q is %w", cell, bowling.ErrUnknownMark)
	case balls[0].Pins == bowling.AllPins:
		return rack.Strike()
	default:
		return balls[0], nil
	}
}

// marksFromRolls reads 21 cells, which either keep a place for the ball after a strike or do not.
func marksFromRolls(cells []string, rules bowling.Rules) string {
	var placed []string
	for pair := range slices.Chunk(cells[:maxBalls-3], 2) {
		placed = append(placed, pair[0], pair[1], "")
	}
	if marks, err := marksFromBalls(append(placed, cells[maxBalls-3:]...), rules); err == nil {
		if _, err := bowling.Parse(marks, rules); err == nil {
			return marks
		}
	}
	return strings.Join(cells, " ")
}

// fillFromFrames reads a cell for each frame. If they hold each frame's pins, or the
// running totals, the balls cannot be told, and the game is a total alone.
func fillFromFrames(row *export.Row, cells []string, rules bowling.Rules, notes *noteList) error {
	marks := strings.Join(cells, "|")
	var counts []int
	for _, cell := range cells {
		if n, err := wholeNumber(cell); err == nil && cell != "" && n >= 0 {
			counts = append(counts, n)
		}
	}
	game, err := bowling.Parse(marks, rules)
	if len(counts) < frameCount || err == nil && (row.Score == nil || *row.Score == game.Score()) {
		row.Marks = marks
		return nil
	}
	const mostInAFrame = 30
	running := counts[0] <= mostInAFrame
	for i := 1; i < frameCount; i++ {
		running = running && counts[i] >= counts[i-1] && counts[i]-counts[i-1] <= mostInAFrame
	}
	switch last := bowling.Score(counts[frameCount-1]); {
	case running && last > mostInAFrame && (row.Score == nil || *row.Score == last):
		row.Score = &last
	case running && last > mostInAFrame:
		return fmt.Errorf("the score is given as %d, but the frames end at %d", *row.Score, last)
	case slices.Max(counts) > mostInAFrame:
		row.Marks = marks
		return nil
	case row.Score == nil:
		return errPinfall
	}
	notes.addRow("Kept only the total of a game whose frames hold counts, from which the balls cannot be told")
	return nil
}

// fill gives a row the marks and the score that a game's cells hold.
func (g *gameColumns) fill(row *export.Row, cells []string, rules bowling.Rules, notes *noteList) (err error) {
	pick := func(indexes []int) []string {
		picked := make([]string, len(indexes))
		for slot, i := range indexes {
			if i >= 0 && !isEmptyCell(cells[i]) {
				picked[slot] = cells[i]
			}
		}
		return picked
	}
	for _, cell := range pick(g.wholeGame) {
		switch total, err := wholeNumber(cell); {
		case cell == "":
		case slices.Contains(absentWords, strings.ToLower(cell)):
			notes.addRow(fmt.Sprintf("Took %q for a game that was not bowled", strings.ToLower(cell)))
		case err != nil:
			row.Marks = cell
		case row.Score == nil:
			row.Score = new(bowling.Score(total))
		}
	}
	switch parts := pick(slices.Concat(g.balls, g.rolls, g.frames)); {
	case strings.Join(parts, "") == "":
	case g.balls != nil:
		row.Marks, err = marksFromBalls(parts, rules)
	case g.rolls != nil:
		row.Marks = marksFromRolls(parts, rules)
	default:
		err = fillFromFrames(row, parts, rules, notes)
	}
	return err
}
