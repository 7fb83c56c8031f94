// Package export writes finished games of bowling as a table, with one row for each bowler of
// each game, in CSV, in JSON or as an .xlsx workbook. Package importer reads these files back.
package export

import (
	"fmt"
	"iter"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// Row is one bowler's line of one finished game.
type Row struct {
	// Date is in the form of RFC 3339 in an export, and as it was written in an imported row.
	Date   string
	Player string
	// Marks is empty if only the score is known.
	Marks string
	// Score is without handicap. It is nil in an imported row that gives none.
	Score    *bowling.Score
	Rules    string
	Handicap bowling.Score
	Team     bowling.Team
	Retired  bool
	// Leaves lists the pins that were noted as left standing, by frame and ball: "3a:7-10 3b:10".
	Leaves string
	// GameID is the same for the rows of one scoresheet, and SeriesID for the rows of one series.
	GameID   string
	SeriesID string
	// GameNumber is the game's place in its series, from 1.
	GameNumber int
	// Lane is set on a game that was thrown in the program, where a computer may bowl. Its column
	// is "on_screen", because "lane" in a league's own file is the number of a real lane.
	Lane     bool
	Computer bowling.Skill
	Bumpers  bool
	League   string
	TeamName string
	// Blind is set if the score stood in for an absent bowler.
	Blind bool
	// Entering is the average that the bowler brought from elsewhere, or nil.
	Entering *bowling.Score
	// Terms holds the league's terms that the row gives. An exported row gives all of them, or none
	// if its game is in no league. An imported row may give only some.
	Terms map[league.Term]int
}

// Games yields finished games in the order played.
type Games = iter.Seq2[store.Entry, *match.Record]

// Rows yields a row for each bowler of each game.
func Rows(games Games) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for entry, game := range games {
			for _, row := range RowsOf(entry.ID, entry.Played, game) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

// RowsOf returns a row for each bowler of one game. A date without a time is written as its
// midnight, so that every date has one form.
func RowsOf(id store.ID, played dates.When, game *match.Record) []Row {
	var rows []Row
	setup := game.Session.Setup()
	for _, b := range game.Session.Bowlers() {
		row := Row{
			Date:       played.At.Format(time.RFC3339),
			Player:     CleanName(b.Name),
			Marks:      b.Game.String(),
			Score:      new(b.Game.Score()),
			Rules:      setup.Rules.String(),
			Handicap:   b.Handicap,
			Team:       b.Team,
			Retired:    b.Retired,
			Leaves:     formatLeaves(&b.Game),
			GameID:     text.Sanitize(string(id)),
			SeriesID:   text.Sanitize(setup.SeriesID),
			GameNumber: game.Number,
			Lane:       setup.Lane,
			Computer:   b.Computer,
			Bumpers:    b.Bumpers,
			League:     CleanName(game.LeagueInfo.League),
			TeamName:   CleanName(game.LeagueInfo.TeamName(b.Team)),
			Blind:      b.Blind > 0,
		}
		if b.Entering > 0 {
			row.Entering = new(b.Entering)
		}
		if row.League != "" {
			row.Terms = map[league.Term]int{}
			for _, term := range league.AllTerms() {
				row.Terms[term] = game.LeagueInfo.Terms.Get(term)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// CleanName returns a name as a row holds it: safe to print, and with no space at either end.
func CleanName(name string) string { return strings.TrimSpace(text.Sanitize(name)) }

// BallName returns a ball's name in [Row.Leaves]. Balls count from 0, so ball 1 of frame 3 is "3b".
func BallName(frame bowling.FrameNumber, ball int) string {
	return fmt.Sprintf("%d%c", frame, 'a'+ball)
}

// formatLeaves returns the text of [Row.Leaves] for a game.
func formatLeaves(game *bowling.Game) string {
	var leaves []string
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for i, ball := range game.Frame(n).Balls() {
			if ball.Left != 0 {
				leaves = append(leaves, BallName(n, i)+":"+ball.Left.String())
			}
		}
	}
	return strings.Join(leaves, " ")
}
