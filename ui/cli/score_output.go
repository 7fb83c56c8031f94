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

// appendTotal avoids fmt for a whole game: it runs for each of millions of lines.
func appendTotal(line []byte, name string, game *bowling.Game) []byte {
	if name != "" {
		line = append(append(line, text.Sanitize(name)...), ": "...)
	}
	line = strconv.AppendInt(line, int64(game.Score()), 10)
	if !game.Complete() {
		line = fmt.Appendf(line, " so far, highest possible %d", game.Max())
	}
	return append(line, '\n')
}

func appendSheet(output []byte, name string, game bowling.Game, ascii bool) []byte {
	sheet := draw.Sheet{Bowlers: []bowling.Bowler{{Player: bowling.Player{Name: name}, Game: game}}}
	return append(output, plainLines(sheet.View(plainTheme(), kit.Size{Width: 79, Height: 24}), ascii)...)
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
		Name: text.Sanitize(name), Marks: game.String(), Frames: []frameJSON{}, RunningTotals: game.Totals(),
		Total: game.Score(), Max: game.Max(), Complete: game.Complete(),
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
	return append(append(output, encoded...), '\n'), err
}
