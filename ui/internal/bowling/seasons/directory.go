package seasons

import (
	"context"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
)

// Directory lists the bowlers, leagues and averages found in the stored games, so that a form
// or an import can fill them in. The zero value is an empty directory.
type Directory struct {
	// Names lists the people who have bowled, the latest to play first, and then the rest of the rosters.
	Names   []string
	Seasons Seasons
	// Finished holds the finished games that count, oldest first.
	Finished []StoredGame
	// latest holds each bowler as they last bowled, and entering the entering average that they were
	// last given. Both are by folded name.
	latest   map[string]bowling.Player
	entering map[string]bowling.Score
	careers  []*bowling.Career
}

// ReadDirectory builds a directory from all of the player's games, finished or in play.
func (a *Archive) ReadDirectory(ctx context.Context) (*Directory, error) {
	games, err := a.listGames(ctx)
	d := &Directory{
		Seasons:  a.ReadSeasons(games),
		latest:   map[string]bowling.Player{},
		entering: map[string]bowling.Score{},
	}
	for _, game := range slices.Backward(games) {
		for _, player := range game.Players {
			d.addPlayer(player)
		}
	}
	for _, season := range d.Seasons.All {
		for _, team := range season.League.Teams {
			for _, name := range team.Roster {
				d.addPlayer(bowling.Player{Name: name})
			}
		}
	}
	d.Finished = lists.Filter(games, func(g StoredGame) bool { return g.Finished && d.Seasons.Counts(g.Summary) })
	d.careers = CareersOf(d.Finished)
	return d, err
}

// addPlayer must be given the players of the newest game first, since it keeps the first details that it sees.
func (d *Directory) addPlayer(player bowling.Player) {
	name := bowling.FoldName(player.Name)
	if name == "" || player.Computer != bowling.Person || league.IsVacancy(name) {
		return
	}
	if _, seen := d.latest[name]; !seen {
		d.latest[name] = player
		d.Names = append(d.Names, strings.TrimSpace(player.Name))
	}
	if player.Entering > 0 && d.entering[name] == 0 {
		d.entering[name] = player.Entering
	}
}

// Average returns a bowler's average over all games of one kind, and whether they have such an
// average. It is for a game outside any league.
func (d *Directory) Average(player bowling.Player, rules bowling.Rules, onLane bool) (bowling.Score, bool) {
	if career := CareerOf(d.careers, player, rules, onLane); career != nil {
		return career.HandicapAverage(), true
	}
	average, found := d.entering[bowling.FoldName(player.Name)]
	return average, found && !onLane
}

// LastHandicap returns the handicap that a bowler was given in their latest game.
func (d *Directory) LastHandicap(name string) bowling.Score {
	return d.latest[bowling.FoldName(name)].Handicap
}
