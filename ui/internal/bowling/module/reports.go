package module

import (
	"charm.land/bubbles/v2/key"

	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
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
	leagues := m.Lobby.ReadSeasons(storedGames(all))
	for _, listed := range all {
		s := listed.Summary.(*summary)
		s.season = leagues.Named(s.League)
		s.standsForMatch = s.IsMatch() && m.Lobby.IsOwn(listed.Entry)
	}
	reports := func(chosen []*game.Listed, by game.Selection) []game.Report {
		counted := lists.Filter(
			chosen,
			func(g *game.Listed) bool { return leagues.Counts(&g.Summary.(*summary).Summary) },
		)
		reports := []game.Report{m.bowlersReport(counted)}
		if leagues.All != nil {
			reports = append(reports, m.leaguesReport(leagues, by))
		}
		return reports
	}
	return game.Records{Reports: reports, Problems: leagues.Problems}
}

func storedGames(games []*game.Listed) []seasons.StoredGame {
	return lists.Map(games, func(listed *game.Listed) seasons.StoredGame {
		return seasons.StoredGame{Entry: listed.Entry, Summary: &listed.Summary.(*summary).Summary}
	})
}

// Shortcuts implements game.Module.
func (m Module) Shortcuts() []key.Binding {
	return []key.Binding{kit.EnabledIf(m.Lobby.ReadSeasons(nil).All != nil, kit.Bind("l", "leagues", "l"))}
}
