package league

import (
	"slices"

	"arcade/bowling"
)

// Outcome is a match with its figures and points worked out.
type Outcome struct {
	// Match has its week, and its games have every derived handicap and blind. The result of a bowler
	// who retired has their handicap, and what is made up for the frames that they missed.
	Match
	Terms Terms
	// Sides is in the order of [Fixture.Teams].
	Sides [2]Side
	// Unopposed is set if a team bowled against its own averages, on a bye or after a forfeit.
	Unopposed bool
}

// Side is how one team did in a match.
type Side struct {
	// Games has an element for each game of the match, and Series is their sum.
	Games  []Contest
	Series Contest
	// Won and Lost are for the whole match.
	Won, Lost Points
}

// Contest is a team's pins in one game, or over the night, with the points that they won.
type Contest struct {
	bowling.Result
	// Target is the scratch pins that earn the points when the team is unopposed.
	Target bowling.Score
	Won    Points
}

// Played reports whether the side has pins or points.
func (s Side) Played() bool { return s.Series.Bowled || s.Won+s.Lost > 0 }

// Score works a match out. The match need not be in the season, and may be in play.
func (s *Season) Score(m Match) Outcome {
	m.Week = s.WeekOf(m)
	o := Outcome{Match: m, Terms: s.League.TermsOf(m.Week)}
	o.Games = make([]bowling.Card, len(m.Games))
	for n, game := range m.Games {
		o.Games[n] = s.addGame(&o, m, game)
	}

	lone := !m.hasTwoTeams() && o.Sides[0].Series.Bowled != o.Sides[1].Series.Bowled
	mayHaveBye := m.HasTeams() && !m.AsPlayed && !m.Unpaired
	onBye := lone && mayHaveBye && s.weeks[m.Week] != nil && s.weeks[m.Week].contested
	o.Unopposed = onBye || m.Forfeits != [2]bool{}
	for n := range m.Games {
		o.award(o.Terms.GamePoints, [2]*Contest{&o.Sides[0].Games[n], &o.Sides[1].Games[n]})
	}
	o.award(o.Terms.SeriesPoints, [2]*Contest{&o.Sides[0].Series, &o.Sides[1].Series})

	for i := range o.Sides {
		side := &o.Sides[i]
		if m.Forfeits[i] {
			games := max(len(m.Games), o.Terms.Games)
			side.Lost = Points(wholePoint * (games*o.Terms.GamePoints + o.Terms.SeriesPoints))
		}
		if m.Ruling != (Ruling{}) {
			side.Won = m.Ruling.Points[i]
			side.Lost = m.Ruling.Points[1-i]
		}
	}
	return o
}

// addGame adds a game's pins to both sides of an outcome, and returns the game with its figures.
func (s *Season) addGame(o *Outcome, m Match, game bowling.Card) bowling.Card {
	var contests [2]Contest
	worked := game
	worked.Players = nil
	worked.Results = nil
	sides := Sides()
	for player, result := range lines(game) {
		figures := s.Figures(m, player)
		player = figures.Apply(player)
		result = resultOf(player, result, figures, m.AsPlayed)
		worked.Players = append(worked.Players, player)
		worked.Results = append(worked.Results, result)
		if i := slices.Index(sides[:], player.Team); i >= 0 {
			contests[i].add(Contest{Result: result, Target: figures.Average - bowling.Score(o.Terms.ByeMargin)})
		}
	}
	for i, contest := range contests {
		o.Sides[i].Games = append(o.Sides[i].Games, contest)
		if contest.Bowled {
			o.Sides[i].Series.add(contest)
		}
	}
	return worked
}

// resultOf returns what a line counts for its team. A bowler who retired keeps their handicap, and
// gets a tenth of their blind for each frame that they missed.
func resultOf(player bowling.Player, result bowling.Result, figures Figures, asPlayed bool) bowling.Result {
	if result.Retired && (asPlayed || player.Team == bowling.NoTeam) {
		return result
	}
	result.Handicap = player.Handicap
	if player.Absent() {
		result.Scratch = player.Blind
	}
	if result.Retired {
		result.Scratch += figures.Blind * bowling.Score(result.FramesLeft) / bowling.Score(bowling.LastFrame)
		result.Bowled = true
	}
	return result
}

func (c *Contest) add(other Contest) {
	c.Result = bowling.Sum([]bowling.Result{c.Result, other.Result})
	c.Target += other.Target
}

// award gives out the points for one game, or for the night's pins.
func (o *Outcome) award(wholePoints int, contests [2]*Contest) {
	points := Points(wholePoints * wholePoint)
	for i, own := range contests {
		other := contests[1-i]
		switch {
		case !own.Bowled || o.Forfeits[i]:
			continue
		case o.Unopposed:
			if own.Scratch >= own.Target {
				own.Won = points
			}
		case !other.Bowled:
			continue
		case own.Total() > other.Total():
			own.Won = points
		case own.Total() == other.Total():
			own.Won = points / 2
		}
		o.Sides[i].Won += own.Won
		o.Sides[i].Lost += points - own.Won
	}
}
