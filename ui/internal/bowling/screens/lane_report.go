package screens

import (
	"fmt"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var faultWords = map[match.Fault]string{
	match.BadLine:     "badly aimed spares",
	match.BadTiming:   "mistimed spares",
	match.MissedSpare: "missed spares",
	match.Split:       "splits",
}

func formatRate(r bowling.Rate) string { return fmt.Sprintf("%d of %d", r.Made, r.Of) }

// describeLaneReport says what the count of strikes and spares leaves out.
func describeLaneReport(r match.LaneReport) string {
	words := fmt.Sprintf("In the pocket %s.", formatRate(r.Pocket))
	if r.Costliest == match.NoFault {
		return words
	}
	return fmt.Sprintf("%s The biggest loss was %s, to %s.", words, text.Count(r.Cost, "pin"), faultWords[r.Costliest])
}

// laneTable has a row for each person who threw a whole game, and is empty if nobody did.
func laneTable(t *kit.Theme, v *match.View) kit.Block {
	const nameWidth, rateWidth, faultWidth = 14, len("10 of 12"), len("100 pins to badly aimed spares")
	columns := []kit.Column{
		{Title: "On the lane", Width: nameWidth},
		kit.NumberColumn("Strikes"),
		{Title: "Spares", Width: rateWidth, Align: kit.End},
		{Title: "Pocket", Width: rateWidth, Align: kit.End},
		{Title: "Biggest loss", Width: faultWidth},
	}
	names := namesWithTeams(t, v, nameWidth)
	var rows [][]string
	for _, b := range v.Standings {
		r, found := v.LaneReport(b.Seat)
		if !found {
			continue
		}
		costliest := "No open frames"
		if r.Costliest != match.NoFault {
			costliest = text.Count(r.Cost, "pin") + " to " + faultWords[r.Costliest]
		}
		strikes := strconv.Itoa(r.Strikes.Made)
		rows = append(rows, []string{names[b.Seat], strikes, formatRate(r.Spares), formatRate(r.Pocket), costliest})
	}
	if rows == nil {
		return kit.Block{}
	}
	return t.Rows(columns, rows, kit.NoRow)
}
