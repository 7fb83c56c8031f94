package module

import (
	"arcade/bowling"
	"arcade/ui/internal/bowling/seasons"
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
	addKey       = kit.Bind("a", "add a game", "a")
	renameKey    = kit.Bind("r", "rename", "r")
	newLeagueKey = kit.Bind("n", "new league", "n")
)

// Actions implements game.Module.
func (m Module) Actions() []game.Action {
	addGame := func(_ int, back kit.Screen) kit.Screen { return m.openPastGameForm("", back) }
	return []game.Action{{Key: addKey, Open: addGame}}
}

// ReadRecords implements game.Module. It reads the leagues, and gives each league game its season.
func (m Module) ReadRecords(all []*game.Listed) game.Records {
	games := make([]seasons.StoredGame, len(all))
	for i, listed := range all {
		games[i] = seasons.StoredGame{Entry: listed.Entry, Summary: &listed.Summary.(*summary).Summary}
	}
	leagues := m.Lobby.ReadSeasons(games)
	for _, listed := range all {
		s := listed.Summary.(*summary)
		s.season = leagues.Named(s.League)
		s.standsForMatch = s.IsMatch() && m.Lobby.IsOwn(listed.Entry)
	}
	reports := func(chosen []*game.Listed, by game.Selection) []game.Report {
		var book bowling.CareerBook
		for _, listed := range chosen {
			book.AddCard(listed.Summary.(*summary).Card)
		}
		reports := []game.Report{m.bowlersReport(book.Careers(), chosen)}
		if leagues.All != nil {
			reports = append(reports, m.leaguesReport(leagues, by))
		}
		return reports
	}
	return game.Records{Reports: reports, Problems: leagues.Problems}
}
