package module

import (
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/text"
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
	return game.Records{
		Reports:  reports,
		Problems: leagues.Problems,
		Game:     rivals.OnLane,
		Progress: match.ProgressOf(storedGames(all)),
		Bests: [][]string{
			{"High game on the lane", highGame(all, true)},
			{"High game on the sheet", highGame(all, false)},
		},
	}
}

// highGame returns the best score that a person has bowled by the traditional rules and without help,
// on the lane or else on the sheet, with their name.
func highGame(games []*game.Listed, onLane bool) string {
	best, words := bowling.Score(0), "-"
	for _, game := range storedGames(games) {
		for seat, p := range game.Players {
			counts := game.Lane == onLane && game.Rules == bowling.Traditional && p.Computer == bowling.Person
			if score := game.Results[seat].Scratch; counts && !p.IsLinedUp() && !p.Absent() && score > best {
				best, words = score, fmt.Sprint(score, " ", text.Name(p.Name, nameWidth))
			}
		}
	}
	return words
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
