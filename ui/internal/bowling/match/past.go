package match

import (
	"context"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/rivals"
)

// Past is what had been bowled before a game.
type Past struct {
	// Careers have scores, but lack the statistics that are counted ball by ball.
	Careers  []*bowling.Career
	Progress rivals.Progress
}

// ReadPast reads the games that were finished before one, or all of them if that is not stored.
func (l *Lobby) ReadPast(ctx context.Context, game View) (Past, error) {
	directory, err := l.ReadDirectory(ctx)
	earlier := directory.Finished
	if i := slices.IndexFunc(earlier, func(g seasons.StoredGame) bool { return g.ID == game.ID }); i >= 0 {
		earlier = earlier[:i]
	}
	return Past{Careers: seasons.CareersOf(earlier), Progress: ProgressOf(earlier)}, err
}
