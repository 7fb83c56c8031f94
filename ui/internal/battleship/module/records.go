package module

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/text"
)

const sparklineWidth = 20

// Actions implements game.Module.
func (Module) Actions() []game.Action { return nil }

// ReadRecords implements game.Module.
func (m Module) ReadRecords(all []*game.Listed) game.Records {
	summaries := summariesOf(all)
	calendar := match.CalendarOf(summaries)
	var shotsInWins []int
	for _, s := range match.Standings(summaries) {
		if s.AgainstComputer() && s.Options.Variant == battleship.Classic {
			shotsInWins = append(shotsInWins, s.Shots...)
		}
	}
	quickestWin := "-"
	if shotsInWins != nil {
		quickestWin = text.Count(slices.Min(shotsInWins), "shot")
	}
	return game.Records{
		Reports:  m.reports,
		Game:     rivals.AtSea,
		Progress: match.ProgressOf(summaries),
		Bests: [][]string{
			{"Quickest classic win", quickestWin},
			{"Longest daily streak", text.Count(calendar.BestStreak(), "day")},
		},
		Calendar: func(t *kit.Theme) kit.Block { return screens.MonthView(t, m.today(), calendar) },
	}
}

func summariesOf(games []*game.Listed) []match.Summary {
	return lists.Map(games, func(listed *game.Listed) match.Summary { return listed.Summary.(summary).Summary })
}

// reports returns Battleship's one report, which has a row for each standing.
func (m Module) reports(games []*game.Listed, _ game.Selection) []game.Report {
	standings := m.standingsOf(games)
	showHabits := game.Action{
		Key:      screens.HabitsKey,
		NeedsRow: true,
		Open: func(row int, back kit.Screen) kit.Screen {
			return m.Habits(standings[row].Options.Variant, back)
		},
	}
	return []game.Report{{
		Table: kit.Table{
			Title: screens.Title,
			Note:  "Means, with their trend. Assisted games count only as won or lost.",
			Columns: []kit.Column{
				{Title: "Against", Width: 30, GrowWeight: 4},
				numberColumn("Won-lost", 8),
				numberColumn("Streak", 7),
				numberColumn("Best", 4),
				// The spaces keep these two titles over the numbers, clear of the trend's arrow.
				numberColumn("Shots  ", 7),
				numberColumn("Skill  ", 7),
			},
			Rows: len(standings),
			Row:  func(row int, _ []kit.Column) []string { return standingCells(standings[row]) },
		},
		Empty:      "No battle has been finished yet.",
		SearchText: func(row int) string { return describeStanding(standings[row]) },
		Actions:    []game.Action{showHabits},
		Open: func(_ context.Context, row int, back kit.Screen) (kit.Screen, error) {
			page := game.Page{
				Status: screens.Title,
				Help:   assets.EndingHelp,
				Games:  m.gamesReport(standings[row], games),
			}
			return m.Env.OpenPage(page, back), nil
		},
	}}
}

// standingsOf returns the standings of some finished games. The daily sea's streaks count days, not games.
func (m Module) standingsOf(games []*game.Listed) []match.Standing {
	summaries := summariesOf(games)
	standings := match.Standings(summaries)
	if len(standings) > 0 && standings[0].Daily != "" { // The daily sea sorts first.
		calendar := match.CalendarOf(summaries)
		standings[0].Streak = calendar.Streak(m.today())
		standings[0].BestStreak = calendar.BestStreak()
	}
	return standings
}

func numberColumn(title string, width int) kit.Column {
	return kit.Column{Title: title, Width: width, Align: kit.End, GrowWeight: 1}
}

// describeStanding names a standing's opponent, and its rules if it has special rules against the computer.
func describeStanding(s match.Standing) string {
	who := describeOpponent(s.Setup, s.Player, s.Opponent)
	switch {
	case s.Friend:
		return who + ", a friend"
	case !s.AgainstComputer() || s.Options == match.Options{}:
		return who
	default:
		return who + ", " + screens.RulesName(s.Setup)
	}
}

// standingCells returns a standing's row in the report.
func standingCells(s match.Standing) []string {
	score := fmt.Sprintf("%d-%d", s.Wins, s.Losses)
	if s.SharesKeyboard() { // The other figures would describe only one of the two players.
		return []string{describeStanding(s), score, "", "", "", ""}
	}
	streak := fmt.Sprintf("%d (%d)", s.Streak, s.BestStreak)
	best := "-"
	if s.FewestShots() > 0 {
		best = strconv.Itoa(s.FewestShots())
	}
	shots := formatTrend("%.1f", s.Shots)
	skill := formatTrend("%.0f%%", s.Skills)
	return []string{describeStanding(s), score, streak, best, shots, skill}
}

// formatTrend formats the mean of some figures, with an arrow if the latest have risen or fallen by 1 or more.
func formatTrend[N int | match.Skill](format string, figures []N) string {
	if len(figures) == 0 {
		return "-  "
	}
	mean, rise := match.Trend(figures)
	switch {
	case rise >= 1:
		return fmt.Sprintf(format+" ↑", mean)
	case rise <= -1:
		return fmt.Sprintf(format+" ↓", mean)
	default:
		return fmt.Sprintf(format+"  ", mean)
	}
}

// gamesReport lists a standing's games, the latest first. games is the list that the standing was made from.
func (m Module) gamesReport(s match.Standing, games []*game.Listed) game.Report {
	gameAt := func(row int) *game.Listed { return games[s.Games[len(s.Games)-1-row]] }
	var note string
	if len(s.Shots) > 1 && !s.SharesKeyboard() {
		note = "Shots " + kit.Sparkline(s.Shots, sparklineWidth) + "   "
	}
	if len(s.Skills) > 1 && !s.SharesKeyboard() {
		note += "Skill " + kit.Sparkline(s.Skills, sparklineWidth)
	}
	return game.Report{
		Table: kit.Table{
			Title: describeStanding(s),
			Note:  note,
			Columns: []kit.Column{
				{Title: "When", Width: dates.ShortWidth, GrowWeight: 1},
				{Title: "Result", Width: 26, GrowWeight: 1},
				{Title: "Skill", Width: 10, Align: kit.End},
			},
			Rows: len(s.Games),
			Row: func(row int, columns []kit.Column) []string {
				listed := gameAt(row)
				result := listed.Summary.(summary)
				when := dates.Short(listed.Played, m.Env.Zone, columns[0].Width)
				skill := result.Skill().String()
				if result.SharesKeyboard() {
					skill += ", " + result.Grade.Skill[result.Side.Other()].String()
				}
				return []string{when, result.Progress(), skill}
			},
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return m.Review(ctx, gameAt(row).Entry, back)
		},
	}
}

// Shortcuts implements game.Module.
func (Module) Shortcuts() []key.Binding { return nil }
