package module

import (
	"context"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// bowlersReport returns the Bowlers table of Records, which has a row for each career.
func (m Module) bowlersReport(games []*game.Listed) game.Report {
	careers := seasons.CareersOf(storedGames(games))
	names := lists.Map(careers, func(c *bowling.Career) string { return c.Name })
	rename := func(row int, back kit.Screen) kit.Screen { return m.renameForm(names[row], names, back) }
	addGame := func(row int, back kit.Screen) kit.Screen {
		if row == kit.NoRow {
			return m.openPastGameForm("", back)
		}
		return m.openPastGameForm(names[row], back)
	}
	return game.Report{
		Table: kit.Table{
			Title: "Bowlers",
			Note:  "The trend is the latest games, oldest first.",
			Columns: []kit.Column{
				{Title: "Bowler", Width: nameWidth, GrowWeight: 1},
				{Title: "Rules", Width: 21},
				kit.NumberColumn("Games"),
				kit.NumberColumn("Average"),
				kit.NumberColumn("High"),
				{Title: "Trend", Width: 11, GrowWeight: 2},
			},
			Rows: len(careers),
			Row:  func(row int, columns []kit.Column) []string { return bowlerCells(careers, row, columns) },
		},
		Empty:      "No named bowler has finished a game yet.",
		SearchText: func(row int) string { return names[row] + " " + standings.Category(careers[row]) },
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return m.openCareer(ctx, careers[row], games, back)
		},
		Actions: []game.Action{
			{Key: renameKey, NeedsRow: true, Open: rename},
			{Key: addKey, Open: addGame},
		},
	}
}

// bowlerCells returns the cells of one row of the Bowlers table.
func bowlerCells(careers []*bowling.Career, row int, columns []kit.Column) []string {
	c := careers[row]
	trendWidth := columns[len(columns)-1].Width
	return []string{
		careerLabel(careers, row, columns[0].Width),
		standings.Category(c),
		fmt.Sprint(len(c.Scores)),
		fmt.Sprint(c.Average()),
		fmt.Sprint(c.HighGame()),
		kit.Sparkline(c.Scores, trendWidth),
	}
}

// careerLabel returns the name in one row, cut to a width so that it still differs from other names.
// The careers are sorted by name, so only nearby rows can have names that begin alike.
func careerLabel(careers []*bowling.Career, row, width int) string {
	const nearbyRows = 8
	first := max(row-nearbyRows, 0)
	end := min(row+nearbyRows, len(careers))
	var nearby []bowling.Bowler
	for i, career := range careers[first:end] {
		nearby = append(nearby, bowling.Bowler{Player: bowling.Player{Name: career.Name}, Seat: bowling.Seat(i)})
	}
	return draw.BowlerLabels(nearby, width)[row-first]
}

// openCareer reads the games of a career from the disk, and returns the career's page.
func (m Module) openCareer(
	ctx context.Context, career *bowling.Career, allGames []*game.Listed, back kit.Screen,
) (kit.Screen, error) {
	games := careerGames(career, allGames)
	var entries []store.Entry
	for _, g := range games {
		entries = append(entries, g.game.Entry)
	}
	// A name can be on several lines of one game, but the game must be read only once.
	entries = slices.CompactFunc(entries, func(a, b store.Entry) bool { return a.ID == b.ID })
	fullCareer, err := m.Lobby.ReadCareer(ctx, career, entries)
	return m.Career(fullCareer, m.gamesReport(career.Name, games), back), err
}

// careerGame is one of a bowler's games, with their score in it and their average after it.
type careerGame struct {
	game           *game.Listed
	score, average bowling.Score
}

// careerGames picks out the games that count toward a career, in the order given.
func careerGames(career *bowling.Career, allGames []*game.Listed) []careerGame {
	var games []careerGame
	var pins bowling.Score
	for _, listed := range allGames {
		s := listed.Summary.(*summary)
		for seat, p := range s.Players {
			result := s.Results[seat]
			counts := !result.Retired && !p.Absent() && p.Computer == bowling.Person
			if !counts || seasons.CareerOf([]*bowling.Career{career}, p, s.Rules, s.Lane) == nil {
				continue
			}
			pins += result.Scratch
			average := pins / bowling.Score(len(games)+1)
			games = append(games, careerGame{game: listed, score: result.Scratch, average: average})
		}
	}
	return games
}

// gamesReport returns the table of a bowler's games. The games are given oldest first, and are shown
// latest first.
func (m Module) gamesReport(name string, games []careerGame) game.Report {
	const whenColumn, leagueColumn = 0, 3
	gameAt := func(row int) careerGame { return games[len(games)-1-row] }
	return game.Report{
		Table: kit.Table{
			Title: text.Name(name, longNameWidth),
			Note:  "The average is as it stood after each game.",
			Columns: []kit.Column{
				{Title: "When", Width: dates.ShortWidth, GrowWeight: 1},
				kit.NumberColumn("Score"),
				kit.NumberColumn("Average"),
				{Title: "League", Width: 14, GrowWeight: 1},
				{Title: "Who", Width: 28, GrowWeight: 4},
			},
			Rows: len(games),
			Row: func(row int, columns []kit.Column) []string {
				g := gameAt(row)
				return []string{
					dates.Short(g.game.Played, m.Env.Zone, columns[whenColumn].Width),
					fmt.Sprint(g.score),
					fmt.Sprint(g.average),
					text.Name(g.game.Summary.Group(), columns[leagueColumn].Width),
					g.game.Summary.Who(),
				}
			},
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return m.reviewGame(ctx, gameAt(row).game.Entry, back)
		},
	}
}
