package match

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/rivals"
)

// clearMargin is the pins by which a win earns the second star.
const clearMargin = 30

// StrongestRival returns the strongest rival among some players, with its seat, if there is one.
func StrongestRival(players []bowling.Player) (rival rivals.Rival, seat bowling.Seat, found bool) {
	for i, player := range players {
		if place := rivals.Rival(slices.Index(bowling.Skills(), player.Computer)); place >= rival {
			rival, seat, found = place, bowling.Seat(i), true
		}
	}
	return rival, seat, found
}

// ResultOf returns how the best of a finished game's people did against its strongest rival. It goes
// by scratch scores, and reports false unless both bowled the whole game.
func ResultOf(card bowling.Card, oil lane.Pattern) (result rivals.Result, found bool) {
	rival, rivalSeat, hasRival := StrongestRival(card.Players)
	if !hasRival || card.Results[rivalSeat].Retired {
		return result, false
	}
	var best bowling.Score
	for seat, player := range card.Players {
		own := card.Results[seat]
		if player.Computer != bowling.Person || own.Retired || player.Absent() || found && own.Scratch <= best {
			continue
		}
		best, found = own.Scratch, true
		lead := best - card.Results[rivalSeat].Scratch
		result = rivals.Result{
			Rival:   rival,
			Won:     lead > 0,
			Lost:    lead < 0,
			Helped:  player.IsLinedUp(),
			IsClear: lead >= clearMargin,
			IsHard:  oil == lane.Sport,
		}
	}
	return result, found
}

// ProgressOf returns the stars that some finished games have won. A game with friends wins none, since
// the win may be a friend's.
func ProgressOf(games []seasons.StoredGame) (progress rivals.Progress) {
	for _, game := range games {
		if result, found := ResultOf(game.Card, game.Oil); found && game.Members == nil {
			progress.Add(result)
		}
	}
	return progress
}
