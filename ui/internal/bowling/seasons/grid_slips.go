package seasons

import (
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/text"
)

// Slip is something in a grid that could be right, but is probably a slip of the hand.
type Slip struct {
	// Line and Game are where to look.
	Line, Game int
	// Words say what is odd, and are safe to draw.
	Words string
}

// Slips returns those of a grid's slips that its match did not have when it was last saved.
func (s *Season) Slips(g *Grid) []Slip {
	slips := s.allSlips(g)
	if g.IsNew() {
		return slips
	}
	if saved, found := s.GridOf(g.stored.ID); found {
		for _, known := range s.allSlips(saved) {
			slips = slices.DeleteFunc(slips, func(slip Slip) bool { return slip.Words == known.Words })
		}
	}
	return slips
}

func (s *Season) allSlips(g *Grid) (slips []Slip) {
	const nameWidth = 20
	// A newcomer's own games are left out, since a slip in them would make its own average.
	withoutGames := g.Match()
	withoutGames.Games = nil
	season := s.WithLeague(g.LeagueWith(s.League))
	for n := range g.Games() {
		sizes := map[bowling.Team]int{}
		for i, line := range g.Lines {
			if g.counts(line, n) {
				sizes[line.Team]++
			}
			cell := line.Games[n]
			average := season.Figures(withoutGames, bowling.Player{Name: line.Name}).Average
			if cell.State == Bowled && isFarFrom(average, cell.Score) {
				const format = "%s has %d in game %d, which is far from the usual."
				words := fmt.Sprintf(format, text.Name(line.Name, nameWidth), cell.Score, n+1)
				slips = append(slips, Slip{Line: i, Game: n, Words: words})
			}
		}
		if a, b := sizes[bowling.TeamA], sizes[bowling.TeamB]; a != b && min(a, b) > 0 {
			words := fmt.Sprintf("Game %d has %d against %d, so the teams differ in size.", n+1, a, b)
			slips = append(slips, Slip{Game: n, Words: words})
		}
	}
	return slips
}

// isFarFrom reports whether a game is about three standard deviations from an average. A digit that is
// lost, or is wrong in the hundreds, is further off than that.
func isFarFrom(average, score bowling.Score) bool { return score < average*6/10 || score >= average+90 }
