package seasons

import (
	"fmt"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// Seasons holds the season of every league. The zero value has none.
type Seasons struct {
	// All has the league that played last first.
	All []*Season
	// Problems name the leagues' files that could not be read.
	Problems []error

	byName map[string]*Season
}

// ReadSeasons reads a store's leagues, and puts games in them. The games are given oldest first,
// each once. It changes their summaries, so that no two games of a series have the same number.
func ReadSeasons(s *store.Store, games []StoredGame) Seasons {
	items, problems := record.Leagues.Read(s)
	return newSeasons(items, problems, games, s.Zone())
}

func newSeasons(items []store.Item[league.League], problems []error, games []StoredGame, zone *time.Location) Seasons {
	record.Renumber(lists.Map(games, func(g StoredGame) *record.Position { return &g.Position }))
	var names []string
	itemsByName := map[string]store.Item[league.League]{}
	for _, item := range items {
		name := bowling.FoldName(item.Value.Name)
		names = append(names, name)
		itemsByName[name] = item
	}
	gamesByName := map[string][]StoredGame{}
	for _, game := range games {
		name := bowling.FoldName(game.League)
		if name == "" {
			continue
		}
		if gamesByName[name] == nil && !itemsByName[name].Stored() {
			names = append(names, name)
		}
		gamesByName[name] = append(gamesByName[name], game)
	}

	seasons := Seasons{Problems: problems, byName: map[string]*Season{}}
	for _, name := range names {
		season := newSeason(itemsByName[name], gamesByName[name], zone)
		if !season.Stored() {
			season.Problem = record.Leagues.ProblemOf(name, problems)
		}
		seasons.All = append(seasons.All, season)
		seasons.byName[name] = season
	}
	slices.SortStableFunc(seasons.All, func(a, b *Season) int { return b.latest.Compare(a.latest) })
	return seasons
}

// Named returns the season of the league that has a name, or else of the only league that once had it.
// It returns nil if there is none.
func (s Seasons) Named(name string) *Season {
	if season := s.byName[bowling.FoldName(name)]; season != nil {
		return season
	}
	if renamed := s.onceNamed(name); len(renamed) == 1 {
		return renamed[0]
	}
	return nil
}

func (s Seasons) onceNamed(name string) []*Season {
	neverHadName := func(season *Season) bool { return !season.League.FormerNames.Has(name) }
	return slices.DeleteFunc(slices.Clone(s.All), neverHadName)
}

// NamedOrNew is like Named, but returns an empty season for a league that does not exist. That season
// has a Problem if several leagues once had the name.
func (s Seasons) NamedOrNew(name string) *Season {
	if season := s.Named(name); season != nil {
		return season
	}
	season := s.NamedNowOrNew(name)
	if renamed := s.onceNamed(name); len(renamed) > 1 {
		season.Problem = fmt.Errorf("the leagues %q and %q were both once called %q: use the present name",
			renamed[0].Name(), renamed[1].Name(), name)
	}
	return season
}

// NamedNowOrNew is like NamedOrNew, but ignores former names, so that a new league can take one.
func (s Seasons) NamedNowOrNew(name string) *Season {
	if season := s.byName[bowling.FoldName(name)]; season != nil {
		return season
	}
	season := NewSeason(name)
	season.Problem = record.Leagues.ProblemOf(bowling.FoldName(name), s.Problems)
	return season
}

// Names returns the names of the leagues, the latest to play first.
func (s Seasons) Names() []string { return lists.Map(s.All, (*Season).Name) }

// OfGames returns the season that a league's games make without its file.
func OfGames(name string, games []StoredGame, zone *time.Location) *Season {
	return newSeasons(nil, nil, games, zone).NamedOrNew(name)
}

// Counts reports whether a game counts, in statistics, standings and exports alike. The game must be
// one of [store.Listing.Distinct], so only a repeat does not: see findRepeats.
func (s Seasons) Counts(game *record.Summary) bool {
	season := s.byName[bowling.FoldName(game.League)]
	return season == nil || !season.isRepeat(game.MatchID())
}
