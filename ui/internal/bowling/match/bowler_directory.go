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

// Directory is who has bowled, with whom and how well, as the stored games have it.
// The zero value knows nobody.
type Directory struct {
	// Names and Leagues have the latest to play first.
	Names   []string
	Leagues []*League
	// latest is each bowler as they last bowled, by folded name.
	latest      map[string]bowling.Player
	allAverages Averages
}

// League is what a league remembers.
type League struct {
	Name  string
	Terms league.Terms
	Rules bowling.Rules
	Teams []Team
	// Averages come from its own games, before today's.
	Averages Averages
}

// Team is a name with those who last bowled under it.
type Team struct {
	Name     string
	Roster   []string
	seriesID string
}

// Averages are what handicaps and blind scores rest on.
type Averages struct {
	book    bowling.CareerBook
	careers []*bowling.Career
	// entering has the averages of those who have yet to finish a game, by folded name.
	entering map[string]bowling.Score
}

// Of returns a bowler's average in one kind of game, if they have one.
func (a *Averages) Of(player bowling.Player, rules bowling.Rules, onLane bool) (bowling.Score, bool) {
	if career := CareerOf(a.careers, player, rules, onLane); career != nil {
		return career.HandicapAverage(), true
	}
	average, found := a.entering[bowling.FoldName(player.Name)]
	return average, found && !onLane
}

func (a *Averages) add(card bowling.Card, counts bool) {
	if counts {
		a.book.AddCard(card)
	}
	for _, player := range card.Players {
		if name := bowling.FoldName(player.Name); player.Entering > 0 && name != "" {
			if a.entering == nil {
				a.entering = map[string]bowling.Score{}
			}
			a.entering[name] = player.Entering
		}
	}
}

// ReadDirectory reads the player's.
func (l *Lobby) ReadDirectory(ctx context.Context) (*Directory, error) {
	return ReadDirectory(ctx, l.store)
}

// ReadDirectory reads the whole history, and the games in play.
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
		if league := d.League(game.Summary.League); league != nil {
			league.Averages.add(game.Summary.Card, game.Finished && game.Played.Date(zone) != today)
		}
	}
	d.allAverages.careers = d.allAverages.book.Careers()
	for _, league := range d.Leagues {
		league.Averages.careers = league.Averages.book.Careers()
	}
	return d, err
}

// addGame notes whoever no later game has had.
func (d *Directory) addGame(game *Summary) {
	for _, player := range game.Players {
		name := bowling.FoldName(player.Name)
		if _, met := d.latest[name]; !met && name != "" && player.Computer == bowling.Person {
			d.latest[name], d.Names = player, append(d.Names, strings.TrimSpace(player.Name))
		}
	}
	if game.League == "" {
		return
	}
	if d.League(game.League) == nil {
		d.Leagues = append(d.Leagues, &League{Name: game.League, Terms: game.Terms, Rules: game.Rules})
	}
	league := d.League(game.League)
	for _, side := range []bowling.Team{bowling.TeamA, bowling.TeamB} {
		name := game.TeamName(side)
		if name == "" {
			continue
		}
		i := slices.IndexFunc(league.Teams, func(t Team) bool { return sameName(t.Name, name) })
		if i < 0 {
			i, league.Teams = len(league.Teams), append(league.Teams, Team{Name: name})
		}
		// The first game of a night has those who left early, too.
		if team := &league.Teams[i]; team.seriesID == "" || team.seriesID == game.Series {
			team.seriesID, team.Roster = game.Series, longer(team.Roster, rosterOf(game.Players, side))
		}
	}
}

func rosterOf(players []bowling.Player, side bowling.Team) (names []string) {
	for _, player := range players {
		if player.Team == side {
			names = append(names, player.Name)
		}
	}
	return names
}

func longer(later, earlier []string) []string {
	if len(earlier) > len(later) {
		return earlier
	}
	return later
}

// League returns the one with a name, or nil.
func (d *Directory) League(name string) *League {
	if i := slices.IndexFunc(d.Leagues, func(l *League) bool { return sameName(l.Name, name) }); i >= 0 {
		return d.Leagues[i]
	}
	return nil
}

// LeagueNames returns those of the leagues.
func (d *Directory) LeagueNames() []string {
	return mapSlice(d.Leagues, func(l *League) string { return l.Name })
}

// Averages returns those of a league, which in a new one are none, or those of all games for "".
func (d *Directory) Averages(league string) *Averages {
	if league == "" {
		return &d.allAverages
	}
	return &cmp.Or(d.League(league), &League{}).Averages
}

// LastHandicap returns the one that a bowler last had.
func (d *Directory) LastHandicap(name string) bowling.Score {
	return d.latest[bowling.FoldName(name)].Handicap
}

// WithLeague returns a fixture in another league, on that league's terms, or in none for "".
func (d *Directory) WithLeague(f LeagueInfo, in string) LeagueInfo {
	switch known := d.League(in); {
	case sameName(f.League, in):
		f.League = in
	case in == "":
		f.League, f.Terms = "", league.Terms{}
	case known != nil:
		f.League, f.Terms = known.Name, known.Terms
	default:
		f.League, f.Terms = in, cmp.Or(f.Terms, league.Usual())
	}
	return f
}
