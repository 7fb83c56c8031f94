package merge

import (
	"cmp"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
)

// line is one bowler's line of a sheet.
type line struct {
	bowling.Bowler
	// of is the stored game that has the line, and row is the line as an export has it.
	of  *storedGame
	row export.Row
	// claimed is set once a game of the file has been found to be this line. If it is not, a line that
	// is covered goes.
	claimed, covered bool
}

// linesOf returns the lines of some stored games, and reads those that have not been read.
func (m *merger) linesOf(games ...*storedGame) []*line {
	var lines []*line
	for _, game := range games {
		if game.record == nil {
			read, err := game.Read()
			if err != nil {
				m.refuse(err)
				continue
			}
			game.record = read.(*record.Record)
			bowlers := game.record.Session.Bowlers()
			for seat, row := range export.RowsOf(game.Entry, game.record, m.seasons.Named(game.League)) {
				game.lines = append(game.lines, &line{Bowler: bowlers[seat], of: game, row: row})
			}
		}
		lines = append(lines, game.lines...)
	}
	return lines
}

// claim returns the first line that is still free and passes a test, or nil.
func claim(lines []*line, isSame func(*line) bool) *line {
	for _, l := range lines {
		if !l.claimed && isSame(l) {
			l.claimed = true
			return l
		}
	}
	return nil
}

func (l *line) exported() *export.Row { return &l.row }

// bowlerOf returns the line that a file's game is to be stored as. From the stored line that it
// replaces, if any, it keeps what the file lacks, such as the balls of a total or a handicap that was typed.
func (m *merger) bowlerOf(g *importer.Game) bowling.Bowler {
	b := bowling.Bowler{Player: g.Bowler(), Game: g.Bowled(), Stopped: g.Stopped}
	b.Entering = cmp.Or(b.Entering, m.entering[nameIn(g.League, g.Player)])
	old := m.found[g]
	if old == nil {
		return b
	}
	b.Entering = cmp.Or(b.Entering, old.Entering)
	b.Substitute = b.Substitute || old.Substitute
	if g.TeamName == "" && !g.HasColumn("team") {
		b.Team = old.Team
		b.Derived.Handicap = old.Derived.Handicap && g.GivenHandicap() == nil
	}
	if !g.HasColumn("bumpers") {
		b.Computer, b.Bumpers, b.Guided = old.Computer, old.Bumpers, old.Guided
	}
	if g.Marks == "" && scoreOf(&g.Row) == scoreOf(&old.row) && g.Rules == old.row.Rules {
		b.Game = old.Game
	}
	if g.Handicap == nil && old.Handicap > 0 {
		b.Handicap = old.Handicap
		b.Derived.Handicap = false
	}
	return b
}

// sessionOf returns the session of some lines.
func (m *merger) sessionOf(bowlers []bowling.Bowler, onLane bool, seriesID string) *bowling.Session {
	setup := bowling.Setup{Rules: bowlers[0].Game.Rules(), Lane: onLane, SeriesID: seriesID}
	setup.Players = lists.Map(bowlers, func(b bowling.Bowler) bowling.Player { return b.Player })
	games := lists.Map(bowlers, func(b bowling.Bowler) bowling.Game { return b.Game })
	session, err := record.SessionFromGames(setup, games)
	// Bowlers whose balls ran out have retired. Only one who is playing is stopped by the end.
	for seat, b := range bowlers {
		if err == nil && b.Stopped && !b.Game.Complete() {
			err = session.Play(bowling.Recall{Seat: bowling.Seat(seat)})
		}
	}
	if err == nil && !session.Complete() {
		err = session.Play(bowling.End{})
	}
	m.refuse(err)
	return session
}
