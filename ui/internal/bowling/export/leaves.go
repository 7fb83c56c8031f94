package export

import (
	"fmt"
	"strings"

	"arcade/bowling"
)

// ballName returns a ball's name in [Row.Leaves]. Balls count from 0, so ball 1 of frame 3 is "3b".
func ballName(frame bowling.FrameNumber, ball int) string {
	return fmt.Sprintf("%d%c", frame, 'a'+ball)
}

// FormatLeaves returns the text of [Row.Leaves] for a game.
func FormatLeaves(game *bowling.Game) string {
	var leaves []string
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for i, ball := range game.Frame(n).Balls() {
			if ball.Left != 0 {
				leaves = append(leaves, ballName(n, i)+":"+ball.Left.String())
			}
		}
	}
	return strings.Join(leaves, " ")
}

// WithLeaves returns a copy of a game whose balls have the leaves that a cell lists, in the
// form of [Row.Leaves].
func WithLeaves(game *bowling.Game, cell string) (bowling.Game, error) {
	leaves := map[string]bowling.Leave{}
	for word := range strings.FieldsSeq(strings.ToLower(cell)) {
		name, pins, _ := strings.Cut(word, ":")
		leave, err := bowling.ParseLeave(pins)
		if err != nil {
			return *game, fmt.Errorf("leaves: %w", err)
		}
		leaves[name] = leave
	}
	replayed := bowling.NewGame(game.Rules())
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for i, ball := range game.Frame(n).Balls() {
			name := ballName(n, i)
			ball.Left = leaves[name]
			delete(leaves, name)
			if err := replayed.Roll(ball); err != nil {
				return replayed, fmt.Errorf("leaves: %w", err)
			}
		}
	}
	// Any leave that remains belongs to no ball.
	for name := range leaves {
		return replayed, fmt.Errorf("leaves: the marks have no ball %.20q", name)
	}
	return replayed, nil
}
