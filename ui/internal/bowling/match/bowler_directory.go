package match

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// Directory lists the bowlers, leagues, teams and averages found in the stored games, so that a form
// or an import can fill them in. The zero value is an empty directory.
type Directory struct {
	// Names lists the people who have bowled. In Names and Leagues the latest to play comes first.
	Names   []string
	Leagues []*League
	// latest holds each bowler as they last bowled, by folded name.
	latest map[string]bowling.Player
	// allAverages covers every game, in a league or not.
	allAverages Averages
}

// League is what the stored games say about one league. The name, terms and rules are those of its
// latest game.
type League struct {
	Name  string
	Terms league.Terms
	Rules bowling.Rules
	Teams []Team
	// Averages come from the league's own games, leaving out today's.
	Averages Averages
}

// Team is a team of a league, with the bowlers who last bowled for it.
type Team struct {
	Name   string
	Roster []string
	// seriesID names the team's latest series, which Roster is taken from.
	seriesID string
}

// ReadDirectory reads the directory of the lobby's store.
func (l *Lobby) ReadDirectory(ctx context.Context) (*Directory, error) {
	return ReadDirectory(ctx, l.store)
}

// ReadDirectory builds a directory from all the games of a store, finished or in play.
func ReadDirectory(ctx context.Context, s *store.Store) (*Directory, error) {
	listing, err := store.List(ctx, s, store.Query{Kind: Kind}, Summarise)
	d := &Directory{latest: map[string]bowling.Player{}}
	for _, game := range slices.Backward(listing.Games) {
		d.addGame(&game.Summary)
	}
	zone := s.Zone()
	today := dates.Today(zone)
	for _, game := range listing.Distinct() {
		d.allAverages.add(game.Summary.Card, game.Finished)
		if known := d.League(game.Summary.League); known != nil {
			countScores := game.Finished && game.Played.Date(zone) != today
			known.Averages.add(game.Summary.Card, countScores)
		}
	}
	d.allAverages.careers = d.allAverages.book.Careers()
	for _, known := range d.Leagues {
		known.Averages.careers = known.Averages.book.Careers()
	}
	return d, err
}

// addGame adds the bowlers, league and teams of a game, unless the directory has them already. Games
// must be added newest first, so that the latest details are the ones kept.
func (d *Directory) addGame(game *Summary) {
	for _, player := range game.Players {
		name := bowling.FoldName(player.Name)
		if _, seen := d.latest[name]; !seen && name != "" && player.Computer == bowling.Person {
			d.latest[name] = player
			d.Names = append(d.Names, strings.TrimSpace(player.Name))
		}
	}
	if game.League == "" {
		return
	}
	known := d.League(game.League)
	if known == nil {
		known = &League{Name: game.League, Terms: game.Terms, Rules: game.Rules}
		d.Leagues = append(d.Leagues, known)
	}
	known.addTeam(game, bowling.TeamA)
	known.addTeam(game, bowling.TeamB)
}

// addTeam adds one side of a game to the league's teams, if that side has a name.
func (l *League) addTeam(game *Summary, side bowling.Team) {
	name := game.TeamName(side)
	if name == "" {
		return
	}
	i := slices.IndexFunc(l.Teams, func(t Team) bool { return sameName(t.Name, name) })
	if i < 0 {
		i = len(l.Teams)
		l.Teams = append(l.Teams, Team{Name: name})
	}
	team := &l.Teams[i]
	if team.seriesID != "" && team.seriesID != game.Series {
		return // The roster comes from a later series.
	}
	team.seriesID = game.Series
	// The longest roster of the series is kept, since an earlier game also has the bowlers who left early.
	if roster := rosterOf(game.Players, side); len(roster) > len(team.Roster) {
		team.Roster = roster
	}
}

// rosterOf returns the names of the players on one side.
func rosterOf(players []bowling.Player, side bowling.Team) (names []string) {
	for _, player := range players {
		if player.Team == side {
			names = append(names, player.Name)
		}
	}
	return names
}

// League returns the league that has a name, or nil.
func (d *Directory) League(name string) *League {
	if i := slices.IndexFunc(d.Leagues, func(l *League) bool { return sameName(l.Name, name) }); i >= 0 {
		return d.Leagues[i]
	}
	return nil
}

// LeagueNames returns the names of the leagues, the latest to play first.
func (d *Directory) LeagueNames() []string {
	return mapSlice(d.Leagues, func(l *League) string { return l.Name })
}

// Averages returns the averages within a league, which are empty for a new league. For the name ""
// it returns the averages over all games.
func (d *Directory) Averages(leagueName string) *Averages {
	if leagueName == "" {
		return &d.allAverages
	}
	if known := d.League(leagueName); known != nil {
		return &known.Averages
	}
	return &Averages{}
}

// LastHandicap returns the handicap that a bowler had in their latest game.
func (d *Directory) LastHandicap(name string) bowling.Score {
	return d.latest[bowling.FoldName(name)].Handicap
}

// WithLeague returns info moved to the named league, or to no league for "". A move to a known
// league takes that league's terms. A move to a new league keeps the terms of info, if there are any.
func (d *Directory) WithLeague(info LeagueInfo, name string) LeagueInfo {
	known := d.League(name)
	switch {
	case sameName(info.League, name): // Only the spelling changes.
		info.League = name
	case name == "":
		info.League = ""
		info.Terms = league.Terms{}
	case known != nil:
		info.League = known.Name
		info.Terms = known.Terms
	default:
		info.League = name
		info.Terms = cmp.Or(info.Terms, league.Usual())
	}
	return info
}
