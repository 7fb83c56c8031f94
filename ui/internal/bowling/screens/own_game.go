package screens

import (
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// ownGameView sums up the game of a bowler who bowled alone: their strikes and spares, and how the
// game compares with their others. The heading above it has the score.
func (r *results) ownGameView(t *kit.Theme, v *match.View) kit.Block {
	b := &v.Bowlers[0]
	var lines []kit.Block
	if !b.Game.TotalOnly() {
		var stats bowling.Stats
		stats.Add(&b.Game)
		counts := []string{
			t.Heading().Render(text.Count(stats.Strikes.Made, "strike")),
			(t.Fg(kit.Good) + kit.Bold).Render(text.Count(stats.Spares.Made, "spare")),
			text.Count(countOpenFrames(&b.Game), "open frame"),
		}
		lines = append(lines, kit.Text(strings.Join(counts, "   ")))
	}
	if report, found := v.LaneReport(b.Seat); found {
		lines = append(lines, kit.Text(describeLaneReport(report)))
	}
	return kit.Stack(kit.Center, append(lines, kit.Text(r.compareWithOthers(t, v, b)))...)
}

// countOpenFrames counts the complete frames with neither a strike nor a spare. The statistics count
// racks, and so would take the fill balls after a strike in the tenth for an open frame.
func countOpenFrames(game *bowling.Game) int {
	isMark := func(d bowling.Delivery) bool { return d.Strike() || d.Spare() }
	count := 0
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		if frame := game.Frame(n); frame.Complete() && !slices.ContainsFunc(frame.Deliveries(), isMark) {
			count++
		}
	}
	return count
}

// compareWithOthers compares a bowler's game with their earlier ones. It returns "" until those have
// been read, and for a game that counts toward nobody's average.
func (r *results) compareWithOthers(t *kit.Theme, v *match.View, b *bowling.Bowler) string {
	if !r.loaded || b.Retired || b.Computer != bowling.Person || bowling.FoldName(b.Name) == "" {
		return ""
	}
	career := seasons.CareerOf(r.past.Careers, b.Player, v.Rules, v.Lane)
	if career == nil {
		return t.Fg(kit.Muted).Render("A first game, for later ones to beat.")
	}
	score, average, best := b.Game.Score(), career.Average(), career.HighGame()
	bestSoFar := t.Fg(kit.Muted).Renderf(" The best is %d.", best)
	switch {
	case score > best:
		return t.Heading().Renderf("★ Personal best, by %s.", text.Count(int(score-best), "pin"))
	case score > average:
		return t.Fg(kit.Good).Renderf("%d over an average of %d.", score-average, average) + bestSoFar
	case score == average:
		return "Level with the average." + bestSoFar
	}
	return fmt.Sprintf("%d under an average of %d.", average-score, average) + bestSoFar
}
