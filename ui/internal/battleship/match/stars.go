package match

import (
	"context"

	"arcade/battleship"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/store"
)

// result returns how a finished game against the computer counts toward the stars.
func (s Summary) result() rivals.Result {
	return rivals.Result{
		Rival:   s.Rival(),
		Won:     s.Won(),
		Lost:    !s.Won(),
		Helped:  s.Assisted,
		IsClear: 2*s.Afloat >= len(s.Options.Variant.Ships()),
		IsHard:  s.Options.Variant == battleship.Russian,
	}
}

// ProgressOf returns the stars that some finished games have won.
func ProgressOf(games []Summary) (progress rivals.Progress) {
	for _, game := range games {
		if game.AgainstComputer() {
			progress.Add(game.result())
		}
	}
	return progress
}

// Progress returns the player's stars. It reads the disk.
func (l *Lobby) Progress(ctx context.Context) rivals.Progress {
	return ProgressOf(summariesOf(l.list(ctx, store.Finished, "")))
}
