package league

import (
	"sort"

	"arcade/bowling"
)

// AverageSource says what an average rests on.
type AverageSource uint8

// The sources of an average, the best first.
const (
	// EarlierGames are enough games in this league, on earlier dates.
	EarlierGames AverageSource = iota
	EnteringAverage
	// GamesSoFar are a newcomer's games, up to and including the date in question.
	GamesSoFar
	// NoAverage is for a vacancy, and for a bowler of whom nothing is known, who counts as one.
	NoAverage
)

// Figures are what a league works out for one line of a match.
type Figures struct {
	Average bowling.Score
	Source  AverageSource
	// Blind is what the line scores if nobody bowls it.
	Handicap, Blind bowling.Score
}

// tally adds up games for an average.
type tally struct {
	games int
	pins  bowling.Score
}

func (t *tally) add(pins bowling.Score) {
	t.games++
	t.pins += pins
}

func (t tally) minus(other tally) tally {
	return tally{games: t.games - other.games, pins: t.pins - other.pins}
}

func (t tally) average() bowling.Score { return t.pins / bowling.Score(max(t.games, 1)) }

// history is the games that count toward one bowler's average.
type history struct {
	// running holds the tally after each game, in order of date.
	running []datedTally
	byMatch map[string]datedTally
}

type datedTally struct {
	date Date
	tally
}

// addToHistories must be given the matches in order of date.
func (s *Season) addToHistories(m Match) {
	for _, game := range m.Games {
		for player, result := range lines(game) {
			name := bowling.FoldName(player.Name)
			if s.histories[name] == nil {
				s.histories[name] = &history{running: []datedTally{{}}, byMatch: map[string]datedTally{}}
			}
			if !countsForAverage(player, result) {
				continue
			}
			h := s.histories[name]
			total := datedTally{date: m.Date, tally: h.running[len(h.running)-1].tally}
			total.add(result.Scratch)
			h.running = append(h.running, total)
			inMatch := datedTally{date: m.Date, tally: h.byMatch[m.ID].tally}
			inMatch.add(result.Scratch)
			h.byMatch[m.ID] = inMatch
		}
	}
}

// IsNewcomer reports whether a bowler is in none of the season's matches, even as absent. Only then can
// an entering average change no result.
func (s *Season) IsNewcomer(name string) bool { return s.histories[bowling.FoldName(name)] == nil }

// tallyWhile adds up the games from the first for as long as their dates pass a test, leaving out
// those of one match. A nil history has no games.
func (h *history) tallyWhile(counts func(Date) bool, exceptMatch string) tally {
	if h == nil {
		return tally{}
	}
	games := sort.Search(len(h.running)-1, func(i int) bool { return !counts(h.running[i+1].date) })
	total := h.running[games].tally
	if except := h.byMatch[exceptMatch]; counts(except.date) {
		return total.minus(except.tally)
	}
	return total
}

// Figures returns a player's figures in a match. The match need not be in the season. If it is,
// the games given here count, and not those that the season has for it.
func (s *Season) Figures(m Match, player bowling.Player) Figures {
	terms := s.League.TermsOf(s.WeekOf(m))
	givenScore := player.Absent() && !player.Derived.Blind
	average, source := s.average(&m, player.Name, terms)
	blind := terms.Blind(average)
	switch {
	case IsVacancy(player.Name) && givenScore:
		average = player.Blind
	case IsVacancy(player.Name):
		blind = average
	case source == NoAverage && givenScore:
		average = player.Blind + bowling.Score(terms.BlindPenalty)
	}
	return Figures{Average: average, Source: source, Handicap: terms.Handicap(average), Blind: blind}
}

func (s *Season) average(m *Match, name string, terms Terms) (bowling.Score, AverageSource) {
	folded := bowling.FoldName(name)
	earlier := s.histories[folded].tallyWhile(func(date Date) bool { return date < m.Date }, m.ID)
	if earlier.games >= max(terms.AverageGames, 1) {
		return earlier.average(), EarlierGames
	}
	if entering := s.entering[folded]; entering > 0 {
		return entering, EnteringAverage
	}
	soFar := s.histories[folded].tallyWhile(func(date Date) bool { return date <= m.Date }, m.ID)
	for _, game := range m.Games {
		for player, result := range lines(game) {
			if bowling.SameName(player.Name, name) && countsForAverage(player, result) {
				soFar.add(result.Scratch)
			}
		}
	}
	if soFar.games > 0 {
		return soFar.average(), GamesSoFar
	}
	return bowling.Score(terms.Vacancy), NoAverage
}

// Apply returns a player with each of their [bowling.Derived] figures taken from f.
func (f Figures) Apply(player bowling.Player) bowling.Player {
	if player.Derived.Handicap {
		player.Handicap = f.Handicap
	}
	if player.Derived.Blind {
		player.Blind = f.Blind
	}
	return player
}
