package module

import (
	"context"
	"fmt"
	"strconv"

	"arcade/assets"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

const sparklineWidth = 20

// Actions implements game.Module.
func (Module) Actions() []game.Action { return nil }

// Reports implements game.Module.
func (m Module) Reports(games []*game.Listed) []game.Report {
	summaries := make([]match.Summary, len(games))
	for i, game := range games {
		summaries[i] = game.Summary.(summary).Summary
	}
	standings := match.Standings(summaries)
	if len(standings) > 0 && standings[0].Daily != "" { // Its streak is of days, not of games.
		calendar := match.CalendarOf(summaries)
		standings[0].Streak, standings[0].BestStreak = calendar.Streak(m.today()), calendar.BestStreak()
	}
	figure := func(title string, width int) kit.Column {
		return kit.Column{Title: title, Width: width, Align: kit.End, GrowWeight: 1}
	}
	return []game.Report{{
		Title: screens.Title, Empty: "No battle has been finished yet.", Note: "Means, with their trend. Assisted games count only as won or lost.",
		Columns: []kit.Column{{Title: "Against", Width: 30, GrowWeight: 4}, figure("Won-lost", 8), figure("Streak", 7), figure("Best", 4), figure("Shots  ", 7), figure("Skill  ", 7)},
		Rows:    len(standings), Row: func(row int, _ []kit.Column) []string { return standingCells(standings[row]) },
		SearchText: func(row int) string { return describeStanding(standings[row]) },
		Actions: []game.Action{{Key: screens.HabitsKey, NeedsRow: true, Open: func(row int, back kit.Screen) kit.Screen {
			return m.Habits(standings[row].Options.Variant, back)
		}}},
		Open: func(_ context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return m.Env.OpenPage(game.Page{Status: screens.Title, Help: assets.EndingHelp, Games: m.gamesReport(standings[row], games)}, back), nil
		},
	}}
}

func describeStanding(s match.Standing) string {
	who := describeOpponent(s.Setup, s.Player, s.Opponent)
	switch {
	case s.Friend:
		return who + ", a friend"
	case s.TwoPlayers || s.Options == match.Options{}:
		return who
	default:
		return who + ", " + screens.RulesName(s.Setup)
	}
}

func standingCells(s match.Standing) []string {
	score := fmt.Sprintf("%d-%d", s.Wins, s.Losses)
	if s.SharesKeyboard() { // The other figures would be only one of the two's.
		return []string{describeStanding(s), score, "", "", "", ""}
	}
	best := "-"
	if s.FewestShots() > 0 {
		best = strconv.Itoa(s.FewestShots())
	}
	return []string{describeStanding(s), score, fmt.Sprintf("%d (%d)", s.Streak, s.BestStreak), best, formatTrend("%.1f", s.Shots), formatTrend("%.0f%%", s.Skills)}
}

// formatTrend words a mean, with an arrow if the latest figures have moved by one or more.
func formatTrend[N int | match.Skill](format string, figures []N) string {
	switch mean, rise := match.Trend(figures); {
	case len(figures) == 0:
		return "-  "
	case rise >= 1:
		return fmt.Sprintf(format+" ↑", mean)
	case rise <= -1:
		return fmt.Sprintf(format+" ↓", mean)
	default:
		return fmt.Sprintf(format+"  ", mean)
	}
}

// gamesReport lists a standing's, the latest first.
func (m Module) gamesReport(s match.Standing, games []*game.Listed) game.Report {
	at := func(row int) *game.Listed { return games[s.Games[len(s.Games)-1-row]] }
	var note string
	if len(s.Shots) > 1 && !s.SharesKeyboard() {
		note = "Shots " + kit.Sparkline(s.Shots, sparklineWidth) + "   "
	}
	if len(s.Skills) > 1 && !s.SharesKeyboard() {
		note += "Skill " + kit.Sparkline(s.Skills, sparklineWidth)
	}
	return game.Report{
		Title: describeStanding(s), Note: note, Rows: len(s.Games),
		Columns: []kit.Column{{Title: "When", Width: dates.ShortWidth, GrowWeight: 1}, {Title: "Result", Width: 26, GrowWeight: 1}, {Title: "Skill", Width: 10, Align: kit.End}},
		Row: func(row int, columns []kit.Column) []string {
			game := at(row).Summary.(summary)
			skill := game.Skill().String()
			if game.SharesKeyboard() {
				skill += ", " + game.Grade.Skill[game.Side.Other()].String()
			}
			return []string{dates.Short(at(row).Played, m.Env.Zone, columns[0].Width), game.Progress(), skill}
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return m.Review(ctx, at(row).Entry, back)
		},
	}
}
