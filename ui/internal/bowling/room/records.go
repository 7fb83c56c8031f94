package room

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/screens"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const trendWidth = 14

type summary struct {
	match.Summary
}

// Summarise implements host.Room.
func (Room) Summarise(entry store.Entry, game store.Game) host.Summary {
	return &summary{match.Summarise(entry, game)}
}

func (s *summary) name(seat bowling.Seat) string {
	return screens.SpokenName(&bowling.Bowler{Player: s.Players[seat], Seat: seat})
}

func (s *summary) Who() string {
	var names []string
	for seat := range bowling.Seat(len(s.Players)) {
		names = append(names, s.name(seat))
	}
	who := strings.Join(names, ", ")
	if s.Number > 1 {
		who = fmt.Sprintf("Game %d: %s", s.Number, who)
	}
	if s.Lane {
		who = "Lane: " + who
	}
	return who
}

func (s *summary) Progress() string {
	switch best := s.Results[s.Leader]; {
	case s.Finished < bowling.LastFrame:
		return fmt.Sprintf("frame %d", s.Finished+1)
	case best.Retired:
		return "Nobody finished"
	default:
		return fmt.Sprintf("%s %d", s.name(s.Leader), best.Total())
	}
}

// Report implements host.Room. It also settles the games' numbers in their series.
func (r Room) Report(games []*host.Listed) host.Report {
	var book bowling.CareerBook
	positions := make([]*match.Position, len(games))
	for i, game := range games {
		s := game.Summary.(*summary)
		book.AddCard(s.Card)
		positions[i] = &s.Position
	}
	match.Renumber(positions)
	careers := book.Careers()
	figure := func(title string) kit.Column { return kit.Column{Title: title, Width: len(title), Align: kit.End} }
	return host.Report{
		Title: "Bowlers", Empty: "No named bowler has finished a game yet.", Note: "The trend is the latest games, oldest first.",
		Columns: []kit.Column{
			{Title: "Bowler", Width: 16}, {Title: "Rules", Width: 18}, figure("Games"), figure("Average"), figure("High"), {Title: "Trend", Width: trendWidth},
		},
		Rows: len(careers), Row: func(row int) []string { return cells(careers[row]) },
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			career, err := r.Lobby.Career(ctx, careers[row].Name, gamesOf(careers[row], games))
			return screens.Career(career, back), err
		},
	}
}

func cells(c *bowling.Career) []string {
	return []string{
		kit.Name(c.Name, 16), screens.Category(c), strconv.Itoa(len(c.Scores)),
		strconv.Itoa(int(c.Average())), strconv.Itoa(int(c.HighGame())), kit.Sparkline(c.Scores, trendWidth),
	}
}

func gamesOf(c *bowling.Career, games []*host.Listed) []store.Entry {
	name := bowling.FoldName(c.Name)
	var entries []store.Entry
	for _, game := range games {
		s := game.Summary.(*summary)
		theirs := slices.ContainsFunc(s.Players, func(p bowling.Player) bool { return bowling.FoldName(p.Name) == name })
		if theirs && s.Rules == c.Rules && s.Lane == c.Lane {
			entries = append(entries, game.Entry)
		}
	}
	return entries
}
