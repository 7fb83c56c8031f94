package seasons

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// StoredGame is a listed game with its summary.
type StoredGame struct {
	store.Entry
	*record.Summary
}

// Season is a league with its stored games. It never changes, so goroutines may share it.
//
// A league needs no file. Without one, as in file format 2, it is what its games say, and it gets
// a file when it is first changed.
type Season struct {
	// Season has the finished games alone.
	*league.Season
	// Problem is why the league's file could not be read. The season's figures are then not to be trusted.
	Problem error

	item store.Item[league.League]
	// matches holds the games of each match, finished or not, by the match's ID.
	matches map[string]*storedMatch
	// repeats holds the finished matches that are left out of Season.
	repeats []*storedMatch
	// schedule also has the matches whose first game is still being bowled.
	schedule *league.Season
	// entered holds the players whose entering averages were typed on a sheet.
	entered []bowling.Player
	// latest is when the league's latest game was played.
	latest time.Time
}

type storedMatch struct {
	league.Match
	// games is in the order of the match's Games. A game that was not bowled has no summary.
	games []StoredGame
	// terms are those that the games carry, if any.
	terms league.Terms
	// inPlay is set if the match also has a game that is not finished.
	inPlay bool
}

// NewSeason returns a league that has no games and no file yet.
func NewSeason(name string) *Season {
	return newSeason(store.Item[league.League]{Value: league.League{Name: name}}, nil, time.UTC)
}

// newSeason returns the season of a league's games, which are given oldest first.
func newSeason(item store.Item[league.League], games []StoredGame, zone *time.Location) *Season {
	s := &Season{item: item, matches: map[string]*storedMatch{}}
	var inOrder []*storedMatch
	for _, game := range games {
		id := game.MatchID()
		m := s.matches[id]
		if m == nil {
			date := game.Played.Date(zone)
			m = &storedMatch{Match: league.Match{ID: id, Date: date, Fixture: game.Fixture}, terms: game.Terms}
			s.matches[id] = m
			inOrder = append(inOrder, m)
		}
		if game.Finished {
			m.games = append(m.games, game)
		} else {
			m.inPlay = true
		}
		s.latest = game.Played.At
	}

	for _, m := range inOrder {
		m.arrangeGames()
	}
	s.repeats = findRepeats(inOrder)
	var begun, bowled []league.Match
	for _, m := range inOrder {
		if s.isRepeat(m.ID) {
			continue
		}
		begun = append(begun, m.Match)
		if m.Games != nil {
			bowled = append(bowled, m.Match)
		}
	}
	l := item.Value
	if !item.Stored() && games != nil {
		l = leagueOfGames(games)
	}
	s.entered = playersWithEnteringAverages(games)
	s.Season = league.NewSeason(withEnteringAverages(l, s.entered), bowled)
	s.schedule = s.Season
	if len(begun) > len(bowled) {
		s.schedule = league.NewSeason(s.League, begun)
	}
	for _, numbered := range slices.Concat(s.schedule.Matches, s.Matches) {
		s.matches[numbered.ID].Week = numbered.Week
	}
	return s
}

// arrangeGames puts the games at their numbers, and fills in the match's cards from them.
func (m *storedMatch) arrangeGames() {
	games := m.games
	slices.SortStableFunc(games, func(a, b StoredGame) int { return cmp.Compare(a.Number, b.Number) })
	m.games = nil
	for _, game := range games {
		for len(m.games) < min(game.Number, league.MaxGames)-1 {
			m.games = append(m.games, StoredGame{})
			m.Games = append(m.Games, bowling.Card{})
		}
		m.games = append(m.games, game)
		m.Games = append(m.Games, game.Card)
	}
}

// playersWithEnteringAverages returns the latest line of each bowler that has an entering average.
func playersWithEnteringAverages(oldestFirst []StoredGame) []bowling.Player {
	byName := map[string]bowling.Player{}
	for _, game := range oldestFirst {
		for _, player := range game.Players {
			if player.Entering > 0 {
				byName[bowling.FoldName(player.Name)] = player
			}
		}
	}
	return slices.Collect(maps.Values(byName))
}

// leagueOfGames returns what a league that has no file is: the spelling, rules and terms of its latest games.
func leagueOfGames(oldestFirst []StoredGame) (l league.League) {
	for _, game := range oldestFirst {
		l.Name = game.League
		l.Rules = game.Rules
		if game.Terms != (league.Terms{}) && (game.Finished || l.Periods == nil) {
			l.Periods = []league.Period{{FromWeek: 1, Terms: game.Terms}}
		}
	}
	return l
}

// withEnteringAverages returns a league with the entering average of each player who has one,
// unless the league has its own for them.
func withEnteringAverages(l league.League, players []bowling.Player) league.League {
	added := map[string]bowling.Score{}
	for _, player := range players {
		if player.Entering > 0 {
			added[player.Name] = player.Entering
		}
	}
	if len(added) > 0 {
		own := l.Entering
		l.SetEnteringAverages(added)
		l.SetEnteringAverages(own)
	}
	return l
}

// Name returns the league's name.
func (s *Season) Name() string { return s.League.Name }

// Stored reports whether the league has a file.
func (s *Season) Stored() bool { return s.item.Stored() }

// OwnEnteringAverages returns, by folded name, the entering averages in the league's file. It leaves out
// those that are only on the lines of games.
func (s *Season) OwnEnteringAverages() map[string]bowling.Score {
	averages := map[string]bowling.Score{}
	for name, average := range s.item.Value.Entering {
		averages[bowling.FoldName(name)] = average
	}
	return averages
}

// HasGames reports whether any game, finished or not, is in the league.
func (s *Season) HasGames() bool { return len(s.matches) > 0 }

// HasBowled reports whether a team is in any match, finished or not.
func (s *Season) HasBowled(team string) bool {
	return slices.ContainsFunc(s.schedule.Matches, func(m league.Match) bool { return m.HasTeam(team) })
}

// BowlerNames returns everyone whom the league knows, the substitutes first.
func (s *Season) BowlerNames() []string {
	var substitutes, regulars []string
	for _, b := range s.Standings("").Bowlers {
		if b.Substitute || b.Team == "" {
			substitutes = append(substitutes, b.Name)
		} else {
			regulars = append(regulars, b.Name)
		}
	}
	return slices.Concat(substitutes, regulars)
}

// MatchOf returns the match that a stored game of the league is in.
func (s *Season) MatchOf(entry store.Entry, r *record.Record) league.Match {
	id := r.LeagueInfo.MatchIDIn(record.PositionOf(entry, r).Series)
	if m := s.matches[id]; m != nil {
		return m.Match
	}
	// The game is a copy that has gone its own way, or has been changed since the season was read.
	return league.Match{ID: id, Date: entry.Played.Date(time.UTC), Fixture: r.LeagueInfo.Fixture}
}

// OutcomeOf returns how the match of one of the season's finished games came out, and the game's
// card there. It returns false for any other game.
func (s *Season) OutcomeOf(game *record.Summary) (league.Outcome, bowling.Card, bool) {
	m := s.matches[game.MatchID()]
	if m == nil {
		return league.Outcome{}, bowling.Card{}, false
	}
	n := slices.IndexFunc(m.games, func(g StoredGame) bool { return g.Summary == game })
	if n < 0 {
		return league.Outcome{}, bowling.Card{}, false
	}
	outcome := s.Score(m.Match)
	return outcome, outcome.Games[n], true
}

// Within returns the season as it stood at the end of some days, and its standings with the teams'
// points counted from the first of them.
func (s *Season) Within(days dates.Span) (*league.Season, league.Standings) {
	season := s.Season
	if days.To != "" {
		season = season.Until(days.To)
	}
	return season, season.Standings(days.From)
}

// DueTeams returns the first two of the teams that have the earliest week to bowl. If only one has,
// the other is "".
func (s *Season) DueTeams() (due [2]string) {
	earliest := league.MaxWeek + 1
	for _, team := range s.League.Teams {
		week := s.NextWeek([2]string{team.Name})
		if week < earliest {
			earliest = week
			due = [2]string{team.Name}
		} else if week == earliest && due[1] == "" {
			due[1] = team.Name
		}
	}
	return due
}

// GamesOf returns the finished games of a match, in the order of its cards. A game that was not
// bowled has no summary.
func (s *Season) GamesOf(matchID string) []StoredGame {
	if m := s.matches[matchID]; m != nil {
		return m.games
	}
	return nil
}

// NextWeek returns the usual week for a new match, allowing for those that are being bowled.
func (s *Season) NextWeek(teams [2]string) int { return s.schedule.NextWeek(teams) }

// ErrSameTeam refuses a match that has one team on both sides.
var ErrSameTeam = errors.New("a team cannot meet itself")

// ErrOneMatchAWeek is wrapped in the error for a team's second match of a week.
var ErrOneMatchAWeek = errors.New("a team has one match a week")

// CheckWeek returns why a match cannot be in its week, or nil.
func (s *Season) CheckWeek(m league.Match) error { return CheckWeek(s.schedule, m) }

// CheckWeek returns why a match cannot be in its week of a season, or nil.
func CheckWeek(s *league.Season, m league.Match) error {
	if other, clashes := s.Clash(m); clashes {
		return fmt.Errorf("%w, and week %d has %s", ErrOneMatchAWeek, other.Week, DescribeTeams(other.Fixture))
	}
	return nil
}

// DescribeTeams says who a match is between, in words that are safe to draw.
func DescribeTeams(f league.Fixture) string {
	const nameWidth = 16
	a, b := text.Name(f.Teams[0], nameWidth), text.Name(f.Teams[1], nameWidth)
	if a == "" || b == "" {
		return a + b + " alone"
	}
	return a + " v " + b
}

// Put returns the change that stores a league in place of the season's. It returns none if the
// league is stored like that already.
func (s *Season) Put(l league.League) ([]store.ItemChange, error) {
	if s.Problem != nil {
		return nil, s.Problem
	}
	l = record.WithoutInferredTeams(l)
	if l.Periods == nil {
		l.SetTerms(1, league.MaxWeek, league.Usual())
	}
	stored, _ := store.Marshal(s.item.Value)
	wanted, err := store.Marshal(l)
	if err != nil || (s.Stored() && string(stored) == string(wanted)) {
		return nil, err
	}
	return []store.ItemChange{record.Leagues.Put(s.item, l)}, cmp.Or(l.Check(), checkNames(l))
}

func checkNames(l league.League) error {
	names := slices.Collect(maps.Keys(l.Entering))
	names = append(names, l.Name)
	for _, team := range l.Teams {
		names = append(names, team.Name)
		names = append(names, team.Roster...)
	}
	return cmp.Or(lists.Map(names, record.CheckName)...)
}

// Warnings says, in sentences that are safe to draw, why the standings may not be what is expected.
func (s *Season) Warnings() []string {
	var warnings []string
	if s.Copies() != nil {
		warnings = append(warnings, "Copies of this league's settings differ. Choose one on its Copies tab in Records.")
	}
	for _, m := range s.repeats {
		const format = "Week %d's %s of %s does not count, since a team has a newer match that week. " +
			"Delete one of them in Records."
		warnings = append(warnings, fmt.Sprintf(format, m.Week, DescribeTeams(m.Fixture), m.Date))
	}
	return warnings
}

// FileName returns a name for a file about the league, which is safe whatever the league is called.
func (s *Season) FileName() string { return string(record.Leagues.NameOf(bowling.FoldName(s.Name()))) }
