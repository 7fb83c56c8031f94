package screens

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"arcade/battleship"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

func describe(game store.Game) host.Summary {
	b := game.(store.Battle)
	summary := host.Summary{Who: opponentName(b.BattleSetup), Progress: "placing ships"}
	if !b.TwoPlayers {
		summary.Who = "You v " + summary.Who
	}
	if b.Rules != (store.Rules{}) {
		summary.Who += ", " + shortRules(b.Rules)
	}
	if b.Game == nil {
		return summary
	}
	switch winner, over := b.Game.Winner(); {
	case !over && b.TwoPlayers:
		summary.Progress = fmt.Sprintf("turn %d", turnNumber(b.Game, b.Game.ToMove()))
	case !over:
		summary.Progress = fmt.Sprintf("turn %d", turnNumber(b.Game, player))
	case b.TwoPlayers:
		summary.Progress = twoPeople[winner].name + " won"
	case winner == player:
		summary.Progress = fmt.Sprintf("Won in %d", b.Game.Intel(player).Shots())
	default:
		summary.Progress = "Lost"
	}
	if b.Assisted && b.Finished() {
		summary.Progress += ", assisted"
	}
	return summary
}

// standing is the player's results against one level under one set of rules.
type standing struct {
	wins, losses       int
	streak, bestStreak int
	// fewestShots is 0 until there is an unassisted win.
	fewestShots int
}

func (s *standing) add(b store.Battle) {
	if winner, _ := b.Game.Winner(); winner != player {
		s.losses++
		s.streak = 0
		return
	}
	s.wins++
	if b.Assisted {
		return
	}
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
	standings := map[store.BattleSetup]*standing{}
	for _, entry := range entries {
		if b := entry.Game.(store.Battle); !b.TwoPlayers {
			standings[b.BattleSetup] = cmp.Or(standings[b.BattleSetup], &standing{})
			standings[b.BattleSetup].add(b)
		}
	}
	figure := func(title string) kit.Column { return kit.Column{Title: title, Width: len(title), Align: kit.End} }
	report := host.Report{
		Title: gameTitle, Empty: "No battle against the computer has been finished yet.", Note: "Assisted wins add to no streak and set no best.",
		Columns: []kit.Column{{Title: "Level", Width: 7}, {Title: "Rules", Width: 19}, figure("Wins"), figure("Losses"), figure("Streak (best)"), figure("Fewest shots")},
	}
	order := func(a, b store.BattleSetup) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(battleship.Rules(a.Rules).String(), battleship.Rules(b.Rules).String()))
	}
	for _, setup := range slices.SortedFunc(maps.Keys(standings), order) {
		report.Rows = append(report.Rows, append([]string{opponentName(setup), shortRules(setup.Rules)}, standings[setup].cells()...))
	}
	return report
}
