package room

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

type summary struct {
	match.Summary
}

// Summarise implements host.Room.
func (r Room) Summarise(entry store.Entry, game store.Game) host.Summary {
	return summary{match.Summarise(game, r.Host.PlacesIn(entry))}
}

func (s summary) Who() string {
	who := screens.OpponentName(s.Setup)
	if s.Friend {
		who = rivalName(s.Rival)
	}
	if !s.TwoPlayers || s.Friend {
		who = "You v " + who
	}
	if s.Options != (match.Options{}) {
		who += ", " + screens.RulesName(s.Setup)
	}
	return who
}

func (s summary) Progress() string {
	outcome := "Lost"
	switch {
	case s.Awaited && s.Phase != match.Over:
		return "your turn"
	case s.Phase == match.Placing:
		return "placing ships"
	case s.Phase == match.Firing:
		return fmt.Sprintf("turn %d", s.Turn)
	case s.TwoPlayers && !s.Friend:
		outcome = screens.PlayerName(s.Winner) + " won"
	case s.Resigned && s.Won():
		outcome = "Won: they resigned"
	case s.Resigned:
		outcome = "Resigned"
	case s.Won():
		outcome = fmt.Sprintf("Won in %d", s.Shots)
	}
	if s.Assisted {
		outcome += ", assisted"
	}
	return outcome
}

func (s summary) Words() string { return s.Who() + " " + s.Progress() }

// Actions implements host.Room.
func (Room) Actions() []host.Action { return nil }

// Reports implements host.Room.
func (Room) Reports(games []*host.Listed) []host.Report {
	summaries := make([]match.Summary, len(games))
	for i, game := range games {
		summaries[i] = game.Summary.(summary).Summary
	}
	standings := match.Standings(summaries)
	figure := func(title string) kit.Column {
		return kit.Column{Title: title, Width: len(title), Align: kit.End, Grows: 1}
	}
	return []host.Report{{
		Title: screens.Title, Empty: "No battle against the computer or a friend has been finished yet.", Note: "Assisted wins add to no streak and set no best.",
		Columns: []kit.Column{{Title: "Against", Width: 8, Grows: 1}, {Title: "Rules", Width: 24, Grows: 1}, figure("Wins"), figure("Losses"), figure("Streak (best)"), {Title: "Best win", Width: 9, Align: kit.End, Grows: 1}},
		Rows:    len(standings), Row: func(row int, _ []kit.Column) []string { return cells(standings[row]) },
		Words: func(row int) string { return strings.Join(cells(standings[row])[:2], " ") },
	}}
}

func cells(s match.Standing) []string {
	fewest := "-"
	if s.FewestShots > 0 {
		fewest = kit.Count(s.FewestShots, "shot")
	}
	against, rules := screens.OpponentName(s.Setup), screens.RulesName(s.Setup)
	if s.Friend {
		against, rules = rivalName(s.Rival), "a friend, any rules"
	}
	return []string{
		against, rules,
		strconv.Itoa(s.Wins), strconv.Itoa(s.Losses), fmt.Sprintf("%d (%d)", s.Streak, s.BestStreak), fewest,
	}
}

func rivalName(name string) string { return cmp.Or(kit.Name(name, table.LongestName), "a friend") }
