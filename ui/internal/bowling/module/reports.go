package module

import (
	"context"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/screens"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

var (
	addKey    = kit.Bind("a", "add a game", "a")
	renameKey = kit.Bind("r", "rename", "r")
)

func formatInt[N ~int](n N) string { return strconv.Itoa(int(n)) }

// Actions implements game.Module.
func (m Module) Actions() []game.Action {
	return []game.Action{{Key: addKey, Open: func(_ int, back kit.Screen) kit.Screen { return m.PastGame("", back) }}}
}

// Reports implements game.Module. It also settles the games' numbers in their series.
func (m Module) Reports(games []*game.Listed) []game.Report {
	var (
		book    bowling.CareerBook
		seasons match.Seasons
	)
	positions := make([]*match.Position, len(games))
	for i, game := range games {
		s := game.Summary.(*summary)
		book.AddCard(s.Card)
		seasons.Add(game.Played, &s.Summary, m.Env.Zone)
		positions[i] = &s.Position
	}
	match.Renumber(positions)
	if seasons == nil {
		return []game.Report{m.bowlersReport(book.Careers(), games)}
	}
	return []game.Report{m.bowlersReport(book.Careers(), games), leaguesReport(seasons)}
}

func (m Module) bowlersReport(careers []*bowling.Career, games []*game.Listed) game.Report {
	names := make([]string, len(careers))
	for i, c := range careers {
		names[i] = c.Name
	}
	return game.Report{
		Title: "Bowlers", Empty: "No named bowler has finished a game yet.", Note: "The trend is the latest games, oldest first.",
		Columns: []kit.Column{
			{Title: "Bowler", Width: nameWidth, GrowWeight: 1}, {Title: "Rules", Width: 21}, kit.NumberColumn("Games"), kit.NumberColumn("Average"), kit.NumberColumn("High"), {Title: "Trend", Width: 11, GrowWeight: 2},
		},
		Rows: len(careers), Row: func(row int, columns []kit.Column) []string { return bowlerCells(careers, row, columns) },
		SearchText: func(row int) string { return names[row] + " " + standings.Category(careers[row]) },
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			theirs := careerGames(careers[row], games)
			var entries []store.Entry
			for _, o := range theirs {
				entries = append(entries, o.game.Entry)
			}
			career, err := m.Lobby.ReadCareer(ctx, careers[row], slices.CompactFunc(entries, func(a, b store.Entry) bool { return a.ID == b.ID }))
			return m.Career(career, m.gamesReport(names[row], theirs), back), err
		},
		Actions: []game.Action{
			{Key: renameKey, NeedsRow: true, Open: func(row int, back kit.Screen) kit.Screen { return m.Rename(names[row], names, back) }},
			{Key: addKey, Open: func(row int, back kit.Screen) kit.Screen {
				return m.PastGame(append([]string{""}, names...)[row-kit.NoRow], back)
			}},
		},
	}
}

func bowlerCells(careers []*bowling.Career, row int, columns []kit.Column) []string {
	// They are in order of name, so any that are cut alike are near.
	const near = 8
	first, c := max(row-near, 0), careers[row]
	var neighbours []bowling.Bowler
	for i, career := range careers[first:min(row+near, len(careers))] {
		neighbours = append(neighbours, bowling.Bowler{Player: bowling.Player{Name: career.Name}, Seat: bowling.Seat(i)})
	}
	return []string{
		draw.BowlerLabels(neighbours, columns[0].Width)[row-first], standings.Category(c), formatInt(len(c.Scores)),
		formatInt(c.Average()), formatInt(c.HighGame()), kit.Sparkline(c.Scores, columns[len(columns)-1].Width),
	}
}

// careerGame is one of a bowler's games, with their average after it.
type careerGame struct {
	game           *game.Listed
	score, average bowling.Score
}

func careerGames(c *bowling.Career, games []*game.Listed) (outings []careerGame) {
	var pins bowling.Score
	for _, game := range games {
		s := game.Summary.(*summary)
		for seat, p := range s.Players {
			counts := !s.Results[seat].Retired && p.Blind == 0 && p.Computer == bowling.Person
			if counts && match.CareerOf([]*bowling.Career{c}, p, s.Rules, s.Lane) != nil {
				pins += s.Results[seat].Scratch
				outings = append(outings, careerGame{game, s.Results[seat].Scratch, pins / bowling.Score(len(outings)+1)})
			}
		}
	}
	return outings
}

// gamesReport lists a bowler's games, the latest first.
func (m Module) gamesReport(name string, gamesReport []careerGame) game.Report {
	at := func(row int) careerGame { return gamesReport[len(gamesReport)-1-row] }
	return game.Report{
		Title: text.Name(name, 60), Note: "The average is as it stood after each game.", Rows: len(gamesReport),
		Columns: []kit.Column{{Title: "When", Width: dates.ShortWidth, GrowWeight: 1}, kit.NumberColumn("Score"), kit.NumberColumn("Average"), {Title: "League", Width: 14, GrowWeight: 1}, {Title: "Who", Width: 28, GrowWeight: 4}},
		Row: func(row int, columns []kit.Column) []string {
			o := at(row)
			return []string{dates.Short(o.game.Played, m.Env.Zone, columns[0].Width), formatInt(o.score), formatInt(o.average), text.Name(o.game.Summary.(*summary).Group(), columns[3].Width), o.game.Summary.Who()}
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return m.Review(ctx, at(row).game.Entry, back)
		},
	}
}

func leaguesReport(seasons match.Seasons) game.Report {
	slices.Reverse(seasons)
	var rows [][]string
	for _, season := range seasons {
		s, leader := season.Standings(), ""
		if len(s.Teams) > 0 {
			leader = text.Name(s.Teams[0].Name, 60)
		}
		rows = append(rows, []string{text.Name(season.Name, 60), formatInt(s.Nights), formatInt(len(s.Teams)), formatInt(len(s.Bowlers)), leader})
	}
	return game.Report{
		Title: "Leagues", Note: "arcade bowling standings prints a league's sheet.", Rows: len(seasons),
		Columns:    []kit.Column{{Title: "League", Width: 24, GrowWeight: 1}, kit.NumberColumn("Weeks"), kit.NumberColumn("Teams"), kit.NumberColumn("Bowlers"), {Title: "In the lead", Width: 24, GrowWeight: 1}},
		Row:        func(row int, _ []kit.Column) []string { return rows[row] },
		SearchText: func(row int) string { return seasons[row].Name },
		Open: func(_ context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return screens.Season(standings.SheetOf(seasons[row]), back), nil
		},
	}
}
