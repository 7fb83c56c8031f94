// Package logbook carries bowling history to and from other programs.
package logbook

import (
	"time"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

// Row is one bowler's line of one finished game.
type Row struct {
	Date   string        `json:"date"`
	Player string        `json:"player"`
	Marks  string        `json:"marks"`
	Score  bowling.Score `json:"score"`
	// Game is the same for the rows of one sheet.
	Game string `json:"game"`
}

// Rows returns the rows of the bowling games among some entries.
func Rows(entries []store.Entry) []Row {
	rows := []Row{}
	for _, entry := range entries {
		stored, isBowling := entry.Game.(store.Bowling)
		if !isBowling {
			continue
		}
		for _, b := range stored.Session.Bowlers() {
			rows = append(rows, Row{
				Date: entry.Updated.Format(time.RFC3339), Player: kit.Inert(b.Name), Marks: b.Game.String(), Score: b.Game.Score(),
				Game: kit.Inert(string(entry.ID)),
			})
		}
	}
	return rows
}
