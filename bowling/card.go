package bowling

import "slices"

// Card is a game without its balls: who bowled, and what each scored. It is small
// enough to keep for every game of a long history.
type Card struct {
	Rules    Rules
	Lane     bool
	SeriesID string
	// Players and Results are by seat.
	Players []Player
	Results []Result
}

// Card returns the game as it stands. A bowler who left keeps the pins knocked
// down, but loses the handicap.
func (s *Session) Card() Card {
	seats := len(s.sheet.bowlers)
	card := Card{
		Rules:    s.setup.Rules,
		Lane:     s.setup.Lane,
		SeriesID: s.setup.SeriesID,
		Players:  make([]Player, seats),
		Results:  make([]Result, seats),
	}
	for seat := range seats {
		b := &s.sheet.bowlers[seat]
		card.Players[seat] = b.Player
		card.Results[seat] = Result{
			Scratch:    b.Game.Score(),
			Team:       b.Team,
			Bowled:     b.Game.hasBalls() || b.Game.totalOnly,
			Retired:    b.Retired,
			Stopped:    b.Stopped,
			InPlay:     b.playing(),
			FramesLeft: b.Game.framesLeft(),
		}
		if !b.Left() {
			card.Results[seat].Handicap = b.Handicap
		}
	}
	return card
}

// Leaders returns the seats with the best total, which are several in a tie. A bowler
// who left, or is blind, is never among them.
func (c Card) Leaders() []Seat {
	var leaders []Seat
	var best Score
	for seat, result := range c.Results {
		blind := seat < len(c.Players) && c.Players[seat].Absent()
		if result.Left() || blind {
			continue
		}
		if leaders == nil || result.Total() > best {
			leaders, best = nil, result.Total()
		}
		if result.Total() == best {
			leaders = append(leaders, Seat(seat))
		}
	}
	return leaders
}

// EndedEarly reports whether anyone was stopped by an [End].
func (c Card) EndedEarly() bool {
	return slices.ContainsFunc(c.Results, func(r Result) bool { return r.Stopped })
}

// TeamResult is how a match between the two teams stands.
type TeamResult struct {
	// Leader is NoTeam in a tie.
	Leader Team
	// High and Low are the teams' totals with handicap.
	High, Low Score
}

// TeamResult returns how the teams stand, if there are two.
func (c Card) TeamResult() (TeamResult, bool) {
	game := Series{c.Results}
	if len(game.Teams()) < 2 {
		return TeamResult{}, false
	}
	a := game.OfTeam(TeamA)[0].Total()
	b := game.OfTeam(TeamB)[0].Total()
	result := TeamResult{High: max(a, b), Low: min(a, b)}
	if a > b {
		result.Leader = TeamA
	} else if b > a {
		result.Leader = TeamB
	}
	return result, true
}
