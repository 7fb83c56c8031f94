package bowling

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

// Card returns the game as it stands. A retired bowler keeps the pins knocked
// down, but loses the handicap.
func (s *Session) Card() Card {
	seats := len(s.sheet.bowlers)
	card := Card{s.setup.Rules, s.setup.Lane, s.setup.SeriesID, make([]Player, seats), make([]Result, seats)}
	for seat := range seats {
		b := &s.sheet.bowlers[seat]
		card.Players[seat] = b.Player
		card.Results[seat] = Result{Scratch: b.Game.Score(), Team: b.Team, Bowled: b.Game.frames[0].thrown > 0, Retired: b.Retired}
		if !b.Retired {
			card.Results[seat].Handicap = b.Handicap
		}
	}
	return card
}
