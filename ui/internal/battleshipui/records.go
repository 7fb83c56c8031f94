package battleshipui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"arcade/battleship/ai"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

func describe(game store.Game) host.Summary {
	b := game.(store.Battle)
	summary := host.Summary{Who: "You against " + kit.Capital(b.Level.String()), Progress: "placing ships"}
	if b.Game == nil {
		return summary
	}
	shots := b.Game.Intel(player).Shots()
	switch winner, over := b.Game.Winner(); {
	case !over:
		summary.Progress = fmt.Sprintf("turn %d", shots+1)
	case winner == player:
		summary.Progress = fmt.Sprintf("Won in %d shots", shots)
	default:
		summary.Progress = fmt.Sprintf("Lost after %d shots", shots)
	}
	return summary
}

// standing is the player's results against one opponent.
type standing struct {
	wins, losses       int
	streak, bestStreak int
	// fewestShots is 0 until there is a win.
	fewestShots int
}

func (s *standing) add(b store.Battle) {
	if winner, _ := b.Game.Winner(); winner != player {
		s.losses++
		s.streak = 0
		return
	}
	s.wins++
	s.streak++
	s.bestStreak = max(s.bestStreak, s.streak)
	shots := b.Game.Intel(player).Shots()
	s.fewestShots = min(cmp.Or(s.fewestShots, shots), shots)
}

func (s *standing) cells() []string {
	fewest := "-"
	if s.fewestShots > 0 {
		fewest = strconv.Itoa(s.fewestShots)
	}
	return []string{strconv.Itoa(s.wins), strconv.Itoa(s.losses), fmt.Sprintf("%d (%d)", s.streak, s.bestStreak), fewest}
}

func report(entries []store.Entry) host.Report {
	standings := map[ai.Level]*standing{}
	for _, entry := range entries {
		b := entry.Game.(store.Battle)
		standings[b.Level] = cmp.Or(standings[b.Level], &standing{})
		standings[b.Level].add(b)
	}
	figure := func(title string) kit.Column { return kit.Column{Title: title, Width: len(title), Align: kit.End} }
	report := host.Report{
		Title: gameTitle, Empty: "No battle against the computer has been finished yet.", Note: "A streak is wins in a row.",
		Columns: []kit.Column{{Title: "Level", Width: 7}, figure("Wins"), figure("Losses"), figure("Streak (best)"), figure("Fewest shots")},
	}
	for _, level := range slices.Sorted(maps.Keys(standings)) {
		report.Rows = append(report.Rows, append([]string{kit.Capital(level.String())}, standings[level].cells()...))
	}
	return report
}
