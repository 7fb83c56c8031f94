package screens

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// maxSeriesColumns is how many of a series' latest games get a column each.
	maxSeriesColumns = 5
	remarkWidth      = 18
)

// namesWithTeams returns the bowlers' names by seat, each in its colour and followed by any team's letter.
func namesWithTeams(t *kit.Theme, v *match.View, width int) []string {
	if len(v.Series.Teams()) > 0 {
		width -= len(" (A)")
	}
	names := draw.BowlerLabels(v.Bowlers, width)
	for seat, b := range v.Bowlers {
		names[seat] = t.Fg(draw.BowlerColor(b.Seat)).Render(names[seat])
		if b.Team != bowling.NoTeam {
			names[seat] += " (" + string(b.Team) + ")"
		}
	}
	return names
}

func anyHandicap(bowlers []bowling.Bowler) bool {
	return slices.ContainsFunc(bowlers, func(b bowling.Bowler) bool { return b.Handicap > 0 })
}

// placesTable lists the bowlers of a game in the order in which they finished, centred in a width. It
// leaves out those of whom the podium says all that there is to say, and may so be empty.
func (r *results) placesTable(t *kit.Theme, v *match.View, width int) kit.Block {
	handicapped := anyHandicap(v.Bowlers)
	_, isTeamMatch := v.Card().TeamResult()
	columns := []kit.Column{{Title: "Place", Width: 7, Align: kit.End}, {Title: "Bowler", Width: longNameWidth}}
	if handicapped {
		columns = append(columns, kit.NumberColumn("Scratch"), kit.NumberColumn("Handicap"), kit.NumberColumn("Total"))
	} else {
		columns = append(columns, kit.NumberColumn("Score"))
	}
	columns = append(columns, kit.Column{Width: remarkWidth})

	names := namesWithTeams(t, v, longNameWidth)
	var rows [][]string
	for _, b := range v.Standings {
		score := fmt.Sprint(b.Game.Score())
		if isOnPodium(b) && !handicapped && !isTeamMatch {
			continue
		}
		if b.Left() {
			rows = append(rows, []string{"retired", names[b.Seat], score})
			continue
		}
		place := strconv.Itoa(b.Place)
		if b.Absent() {
			place = "blind"
		}
		row := []string{place, names[b.Seat], score}
		if handicapped {
			row = append(row, fmt.Sprint(b.Handicap), fmt.Sprint(b.Total()))
		}
		if isTeamMatch || !isOnPodium(b) {
			row = append(row, r.remark(t, v, &b.Bowler))
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return kit.Block{}
	}
	// The column of remarks is often empty. An equal margin on the left centres the other columns.
	table := t.Rows(columns, rows, kit.NoRow)
	return table.Widen(min(table.Size().Width+remarkWidth, width), kit.End)
}

// remark praises a game that beats the bowler's earlier best or average, or returns "".
func (r *results) remark(t *kit.Theme, v *match.View, b *bowling.Bowler) string {
	if !r.loaded || b.Computer != bowling.Person || b.Absent() || b.Retired {
		return ""
	}
	career := seasons.CareerOf(r.past.Careers, b.Player, v.Rules, v.Lane)
	score := b.Game.Score()
	switch {
	case career == nil:
		return ""
	case score > career.HighGame():
		return t.Heading().Render("★ Personal best")
	case score > career.Average():
		return t.Fg(kit.Good).Renderf("%d over average", score-career.Average())
	default:
		return ""
	}
}

// seriesTable lists the games of the series. The bowlers' games are scratch, and the teams' games
// are with handicap, since that is what decides a match.
func seriesTable(t *kit.Theme, v *match.View) kit.Block {
	const nameWidth = 17
	series := v.Series
	firstShown := max(len(series)-maxSeriesColumns, 0)
	handicapped := bowling.Sum(slices.Concat(series...)).Handicap > 0
	columns := []kit.Column{{Title: "Series", Width: nameWidth}}
	for i := firstShown; i < len(series); i++ {
		columns = append(columns, kit.NumberColumn(strconv.Itoa(i+1)))
	}
	if handicapped {
		columns = append(columns, kit.NumberColumn("Scratch"), kit.NumberColumn("Handicap"))
	}
	columns = append(columns, kit.NumberColumn("Total"))
	if v.LeagueInfo.IsMatch() {
		columns = append(columns, kit.NumberColumn("Points"))
	}

	var rows [][]string
	addRow := func(name string, games []bowling.Result, scoreOf func(bowling.Result) bowling.Score) {
		row := []string{name}
		for _, result := range games[firstShown:] {
			row = append(row, kit.If(result.Bowled, fmt.Sprint(scoreOf(result)), "-"))
		}
		sum := bowling.Sum(games)
		if handicapped {
			row = append(row, fmt.Sprint(sum.Scratch), fmt.Sprint(sum.Handicap))
		}
		row = append(row, kit.Bold.Render(fmt.Sprint(sum.Total())))
		rows = append(rows, row)
	}
	names := namesWithTeams(t, v, nameWidth)
	for _, seat := range series.Ranking() {
		addRow(names[seat], series.Of(seat), func(r bowling.Result) bowling.Score { return r.Scratch })
	}
	for _, team := range series.Teams() {
		name := teamLabelWithLetter(&v.Sheet, team)
		if handicapped {
			name += ", in all"
		}
		columns[0].Width = max(columns[0].Width, text.Width(name))
		addRow(kit.Bold.Render(name), series.OfTeam(team), bowling.Result.Total)
		if v.LeagueInfo.IsMatch() {
			points := v.Outcome.Sides[slices.Index(bothTeams[:], team)].Won
			rows[len(rows)-1] = append(rows[len(rows)-1], t.Heading().Render(points.String()))
		}
	}
	return t.Rows(columns, rows, kit.NoRow)
}
