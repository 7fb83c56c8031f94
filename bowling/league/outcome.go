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
	// Lines has everyone on the match's sheets, in the order first seen.
	Lines []Line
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
	// Forfeited is set if the team gave the match up, or had nobody to bowl. It then has no pins.
	Forfeited bool
	// Unopposed is set on a bye, and if the other team forfeited. The points then go by Target, which is
	// the scratch pins that earn them.
	Unopposed bool
	Target    bowling.Score
	Won       Points
}

// Unopposed reports whether a team had no opponent all night.
func (o Outcome) Unopposed() bool { return o.Sides[0].Series.Unopposed || o.Sides[1].Series.Unopposed }

// Played reports whether the side has pins or points.
func (s Side) Played() bool { return s.Series.Bowled || s.Won+s.Lost > 0 }

// Score works a match out. The match need not be in the season, and may be in play.
func (s *Season) Score(m Match) Outcome {
	m.Week = s.WeekOf(m)
	o := Outcome{Match: m, Terms: s.League.TermsOf(m.Week)}
	o.Games = make([]bowling.Card, len(m.Games))
	for n := range m.Games {
		s.addGame(&o, m, n)
	}
	for i := range o.Sides {
		o.addUpNight(i)
	}

	mayHaveBye := m.HasTeams() && !m.hasTwoTeams() && !m.AsPlayed && !m.Unpaired
	isLone := !o.Sides[0].Series.Bowled || !o.Sides[1].Series.Bowled
	onBye := mayHaveBye && isLone && s.weeks[m.Week] != nil && s.weeks[m.Week].contested
	for n := range m.Games {
		o.award(o.Terms.GamePoints, onBye, [2]*Contest{&o.Sides[0].Games[n], &o.Sides[1].Games[n]})
	}
	o.award(o.Terms.SeriesPoints, onBye, [2]*Contest{&o.Sides[0].Series, &o.Sides[1].Series})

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

// addGame gives an outcome game n of its match, with the figures and both sides' pins.
func (s *Season) addGame(o *Outcome, m Match, n int) {
	var contests [2]Contest
	worked := bowling.Card{Rules: m.Games[n].Rules, Lane: m.Games[n].Lane, SeriesID: m.Games[n].SeriesID}
	sides := Sides()
	for player, result := range lines(m.Games[n]) {
		figures := s.Figures(m, player)
		player = figures.Apply(player)
		result = resultOf(player, result, figures, m.AsPlayed)
		worked.Players = append(worked.Players, player)
		worked.Results = append(worked.Results, result)
		o.addToLine(n, player, result, figures)
		if i := slices.Index(sides[:], player.Team); i >= 0 {
			contests[i].add(Contest{Result: result, Target: figures.Average - bowling.Score(o.Terms.ByeMargin)})
		}
	}
	o.Games[n] = worked
	for i, contest := range contests {
		if m.forfeitsGame(i, n) {
			contest = Contest{Forfeited: true}
		}
		o.Sides[i].Games = append(o.Sides[i].Games, contest)
	}
}

// addUpNight sums a side's games. A team that has forfeited each of them forfeits the night too.
func (o *Outcome) addUpNight(i int) {
	side := &o.Sides[i]
	forfeited := o.Forfeits[i]
	for _, game := range side.Games {
		forfeited = forfeited || game.Forfeited
		if game.Bowled {
			side.Series.add(game)
		}
	}
	side.Series.Forfeited = forfeited && !side.Series.Bowled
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
func (o *Outcome) award(wholePoints int, onBye bool, contests [2]*Contest) {
	points := Points(wholePoints * wholePoint)
	for i, own := range contests {
		other := contests[1-i]
		own.Unopposed = own.Bowled && (onBye || other.Forfeited)
		switch {
		case own.Forfeited:
			if !onBye && !o.hasTwoTeams() {
				continue // A team whose opponent is not known has no points to lose.
			}
		case own.Unopposed:
			if own.Scratch >= own.Target {
				own.Won = points
			}
		case !own.Bowled || !other.Bowled:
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
