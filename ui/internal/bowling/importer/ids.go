package importer

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// The IDs in this file are the same at every import, so that two synced machines which import one
// file have the same games. They are also how a game that has no date is known again, so what goes
// into the IDs of such games must never change.

// newID returns an ID for a game that is the same at every import. Without a game_id, the ID is
// made from what was bowled. The same game can be bowled twice, so seen counts how often each
// game has appeared in the file, and that count goes into the ID too.
func (g *Game) newID(seen map[string]int) store.ID {
	if storeIDPattern().MatchString(g.GameID) {
		return store.ID(g.GameID)
	}
	if g.GameID != "" {
		return record.ImportID(g.GameID)
	}
	when := ""
	if g.Date != "" {
		when = g.Played.At.Format(time.DateTime)
	}
	game := g.Bowled()
	marks := game.String()
	if game.TotalOnly() {
		marks = fmt.Sprint("total ", game.Score())
	}
	content := fmt.Sprint([]string{g.bowlerKey(), when, g.Rules, marks})
	seen[content]++
	return record.ImportID(content, strconv.Itoa(seen[content]))
}

// storeIDPattern matches a game_id that has the form of the store's own IDs, and so is safe in a file name.
var storeIDPattern = lazyPattern(`^bowling-[a-z0-9-]{0,56}$`)

// seriesID returns the ID of the series that starts with the game first, and has these bowlers.
// It is the file's series_id if there is one, and "" for a game with neither a date nor a number.
func seriesID(first *Game, bowlerKeys []string) string {
	if first.SeriesID != "" {
		return first.SeriesID
	}
	if !first.hasDay() && first.numberLabel == "" {
		return ""
	}
	parts := slices.Sorted(slices.Values(bowlerKeys))
	parts = append(parts, first.day()+" 00:00:00")
	if first.repeat > 0 || first.Rules != bowling.Traditional.String() {
		parts = append(parts, strconv.Itoa(first.repeat), first.Rules)
	}
	if first.Date != "" && first.League != "" {
		parts = append(parts, bowling.FoldName(first.League), first.teamKey(), strconv.Itoa(first.Fixture.Week))
	}
	if first.Fixture.Second {
		parts = append(parts, "second")
	}
	if first.Date == "" { // Nothing else tells one undated night from another.
		parts = append(parts, string(first.id))
	}
	return string(record.ImportID(parts...))
}

// sheetID returns the ID of a sheet whose games have no game_id. Where the file numbers its
// games and has no series_id, the ID does not depend on the scores, so that a sheet is
// recognised even after one of its scores has been edited.
func sheetID(series string, games []*Game) store.ID {
	first := games[0]
	if first.numberLabel != "" && first.SeriesID == "" {
		return record.ImportID(series, first.sheetLabel, bowling.FoldName(first.ownLeague))
	}
	if len(games) == 1 {
		return first.id
	}
	ids := lists.Map(games, func(g *Game) string { return string(g.id) })
	slices.Sort(ids)
	return record.ImportID(ids...)
}
