package room

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/bowling/screens"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

const nameWidth = 16

type summary struct {
	match.Summary
	// awaited is set on a game with friends in which the player is up.
	awaited bool
}

// Summarise implements host.Room.
func (r Room) Summarise(entry store.Entry, game store.Game) host.Summary {
	s := &summary{Summary: match.Summarise(entry, game)}
	// The seat that is up is the last member's who holds it, since the host holds them all.
	for _, m := range entry.Company {
		if places := table.Places(m.Places); places&match.PlaceOf(s.Turn) != 0 {
			s.awaited = places == r.Host.PlacesIn(entry)
		}
	}
	return s
}

func (s *summary) names() []string {
	bowlers := make([]bowling.Bowler, len(s.Players))
	for seat, player := range s.Players {
		bowlers[seat] = bowling.Bowler{Player: player, Seat: bowling.Seat(seat)}
	}
	return scoresheet.Labels(bowlers, nameWidth)
}

func (s *summary) Who() string {
	who := strings.Join(s.names(), ", ")
	if s.Number > 1 {
		who = fmt.Sprintf("Game %d: %s", s.Number, who)
	}
	if s.Lane {
		who = "Lane: " + who
	}
	return who
}

func (s *summary) Progress() string {
	leaders := s.Leaders()
	switch teams, matched := s.TeamResult(); {
	case s.Finished < bowling.LastFrame && s.awaited:
		return "your turn"
	case s.Finished < bowling.LastFrame:
		return fmt.Sprintf("frame %d", s.Finished+1)
	case leaders == nil:
		return "Nobody finished"
	case matched && teams.Leader == bowling.NoTeam:
		return fmt.Sprintf("Teams tied at %d", teams.High)
	case matched:
		return fmt.Sprintf("Team %s, %d to %d", teams.Leader, teams.High, teams.Low)
	case len(leaders) > 1:
		return fmt.Sprintf("Tie at %d", s.Results[leaders[0]].Total())
	default:
		return fmt.Sprintf("%s %d", s.names()[leaders[0]], s.Results[leaders[0]].Total())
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
			{Title: "Bowler", Width: nameWidth, Grows: 1}, {Title: "Rules", Width: 21}, figure("Games"), figure("Average"), figure("High"), {Title: "Trend", Width: 11, Grows: 2},
		},
		Rows: len(careers), Row: func(row int, columns []kit.Column) []string { return cells(careers, row, columns) },
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			career, err := r.Lobby.Career(ctx, careers[row], gamesOf(careers[row], games))
			return screens.Career(career, back), err
		},
	}
}

func cells(careers []*bowling.Career, row int, columns []kit.Column) []string {
	// They are in order of name, so any that are cut alike are near.
	const near = 8
	first, c := max(row-near, 0), careers[row]
	var neighbours []bowling.Bowler
	for i, career := range careers[first:min(row+near, len(careers))] {
		neighbours = append(neighbours, bowling.Bowler{Player: bowling.Player{Name: career.Name}, Seat: bowling.Seat(i)})
	}
	return []string{
		scoresheet.Labels(neighbours, columns[0].Width)[row-first], screens.Category(c), strconv.Itoa(len(c.Scores)),
		strconv.Itoa(int(c.Average())), strconv.Itoa(int(c.HighGame())), kit.Sparkline(c.Scores, columns[len(columns)-1].Width),
	}
}

func gamesOf(c *bowling.Career, games []*host.Listed) []store.Entry {
	name := bowling.FoldName(c.Name)
	var entries []store.Entry
	for _, game := range games {
		s := game.Summary.(*summary)
		theirs := slices.ContainsFunc(s.Players, func(p bowling.Player) bool { return bowling.FoldName(p.Name) == name && p.Bumpers == c.Bumpers })
		if theirs && s.Rules == c.Rules && s.Lane == c.Lane {
			entries = append(entries, game.Entry)
		}
	}
	return entries
}
