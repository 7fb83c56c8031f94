package match

import "arcade/bowling"

// Averages holds the bowlers' averages over a set of games. Handicaps and blind scores are worked
// out from these averages. The zero value has none.
type Averages struct {
	book bowling.CareerBook
	// careers is taken from book once all the games have been added.
	careers []*bowling.Career
	// entering holds entering averages by folded name, for bowlers who have yet to finish a game.
	entering map[string]bowling.Score
}

// Of returns a bowler's average in one kind of game, and whether the bowler has such an average.
func (a *Averages) Of(player bowling.Player, rules bowling.Rules, onLane bool) (bowling.Score, bool) {
	if career := CareerOf(a.careers, player, rules, onLane); career != nil {
		return career.HandicapAverage(), true
	}
	average, found := a.entering[bowling.FoldName(player.Name)]
	return average, found && !onLane
}

// add keeps the entering averages of a game's bowlers, and counts their scores if countScores is set.
func (a *Averages) add(card bowling.Card, countScores bool) {
	if countScores {
		a.book.AddCard(card)
	}
	for _, player := range card.Players {
		name := bowling.FoldName(player.Name)
		if player.Entering <= 0 || name == "" {
			continue
		}
		if a.entering == nil {
			a.entering = map[string]bowling.Score{}
		}
		a.entering[name] = player.Entering
	}
}
