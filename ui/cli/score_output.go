package cli

import (
	"encoding/json"
	"fmt"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// appendTotal appends a line with a game's score. It avoids fmt for a complete game, since it
// may run for each of millions of lines.
func appendTotal(line []byte, name string, game *bowling.Game) []byte {
	if name != "" {
		line = append(line, text.Sanitize(name)...)
		line = append(line, ": "...)
	}
	line = strconv.AppendInt(line, int64(game.Score()), 10)
	if !game.Complete() {
		line = fmt.Appendf(line, " so far, highest possible %d", game.Max())
	}
	return append(line, '\n')
}

func appendSheet(output []byte, name string, game bowling.Game, ascii bool) []byte {
	bowler := bowling.Bowler{Player: bowling.Player{Name: name}, Game: game}
	sheet := draw.Sheet{Bowlers: []bowling.Bowler{bowler}}
	drawing := sheet.View(plainTheme(), kit.Size{Width: 79, Height: 24})
	return append(output, plainLines(drawing, ascii)...)
}

type gameJSON struct {
	Name          string          `json:"name,omitempty"`
	Marks         string          `json:"marks"`
	Frames        []frameJSON     `json:"frames"`
	RunningTotals []bowling.Score `json:"running_totals"`
	Total         bowling.Score   `json:"total"`
	Max           bowling.Score   `json:"max"`
	Complete      bool            `json:"complete"`
}

type frameJSON struct {
	Frame bowling.FrameNumber `json:"frame"`
	Marks string              `json:"marks"`
	Balls []bowling.Pins      `json:"balls"`
	// Total is null while the frame is unfinished or waiting for its bonus.
	Total *bowling.Score `json:"total"`
}

func appendGameJSON(output []byte, name string, game bowling.Game) ([]byte, error) {
	doc := gameJSON{
		Name:          text.Sanitize(name),
		Marks:         game.String(),
		Frames:        []frameJSON{},
		RunningTotals: game.Totals(),
		Total:         game.Score(),
		Max:           game.Max(),
		Complete:      game.Complete(),
	}
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		frame := frameJSON{Frame: n, Marks: game.Frame(n).String()}
		for _, d := range game.Frame(n).Deliveries() {
			frame.Balls = append(frame.Balls, d.Pins)
		}
		if int(n) <= len(doc.RunningTotals) {
			frame.Total = &doc.RunningTotals[n-1]
		}
		if len(frame.Balls) > 0 {
			doc.Frames = append(doc.Frames, frame)
		}
	}
	encoded, err := json.Marshal(doc)
	output = append(output, encoded...)
	return append(output, '\n'), err
}
