package module

import (
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// The widths, in cells, that names are cut to.
const (
	// nameWidth is for a name that shares its line with other names.
	nameWidth = 16
	// longNameWidth is for a name in a title, or in a column that can grow.
	longNameWidth = 60
)

var (
	addKey    = kit.Bind("a", "add a game", "a")
	renameKey = kit.Bind("r", "rename", "r")
)

// Actions implements game.Module.
func (m Module) Actions() []game.Action {
	addGame := func(_ int, back kit.Screen) kit.Screen { return m.PastGame("", back) }
	return []game.Action{{Key: addKey, Open: addGame}}
}

// Reports implements game.Module. It also changes the games' summaries, so that no two games of a
// series have the same number.
func (m Module) Reports(games []*game.Listed) []game.Report {
	var (
		book    bowling.CareerBook
		seasons match.Seasons
	)
	positions := make([]*match.Position, len(games))
	for i, listed := range games {
		s := listed.Summary.(*summary)
		book.AddCard(s.Card)
		seasons.Add(listed.Played, &s.Summary, m.Env.Zone)
		positions[i] = &s.Position
	}
	match.Renumber(positions)
	reports := []game.Report{m.bowlersReport(book.Careers(), games)}
	if seasons != nil {
		reports = append(reports, leaguesReport(seasons))
	}
	return reports
}

func formatInt[N ~int](n N) string { return strconv.Itoa(int(n)) }
