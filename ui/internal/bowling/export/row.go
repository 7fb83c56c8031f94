// Package export writes finished games of bowling as a table, with one row for each bowler of
// each game, in CSV, in JSON or as an .xlsx workbook. Package importer reads these files back.
package export

import (
	"fmt"
	"iter"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// Row is one bowler's line of one finished game.
type Row struct {
	Date   string `json:"date"`
	Player string `json:"player"`
	// Marks is empty if only the score is known.
	Marks string `json:"marks"`
	// Score is without handicap. It is nil in an imported row that gives none.
	Score    *bowling.Score `json:"score"`
	Rules    string         `json:"rules"`
	Handicap bowling.Score  `json:"handicap"`
	Team     bowling.Team   `json:"team"`
	Retired  bool           `json:"retired"`
	// Leaves has the pins noted, by frame and ball: "3a:7-10 3b:10".
	Leaves string `json:"leaves"`
	// GameID is the same for the rows of one sheet, and SeriesID for those of one series.
	GameID     string `json:"game_id"`
	SeriesID   string `json:"series_id"`
	GameNumber int    `json:"series_game"`
	// Lane is set on a game that was thrown in the program, where a computer may bowl.
	// Its column is not "lane", which in a league's file is the number of a real one.
	Lane     bool          `json:"on_screen"`
	Computer bowling.Skill `json:"computer"`
	Bumpers  bool          `json:"bumpers"`
	League   string        `json:"league"`
	TeamName string        `json:"team_name"`
	// Blind is set if the score stood in for an absent bowler.
	Blind    bool           `json:"blind"`
	Entering *bowling.Score `json:"entering_average"`
	// These are the league's terms.
	Basis        *bowling.Score `json:"league_basis"`
	Percent      *int           `json:"league_percent"`
	GamePoints   *int           `json:"league_game_points"`
	SeriesPoints *int           `json:"league_series_points"`
	BlindPenalty *bowling.Score `json:"league_blind_penalty"`
}

// Games is finished games in the order played.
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

// RowsOf writes a date alone as its midnight, so that every date has one form.
func RowsOf(id store.ID, played dates.When, game *match.Record) []Row {
	var rows []Row
	setup := game.Session.Setup()
	for _, b := range game.Session.Bowlers() {
		row := Row{
			Date: played.At.Format(time.RFC3339), Player: CleanName(b.Name), Marks: b.Game.String(), Score: new(b.Game.Score()),
			Rules: setup.Rules.String(), Handicap: b.Handicap, Team: b.Team, Retired: b.Retired, Leaves: leavesOf(&b.Game),
			GameID: text.Sanitize(string(id)), SeriesID: text.Sanitize(setup.SeriesID), GameNumber: game.Number,
			Lane: setup.Lane, Computer: b.Computer, Bumpers: b.Bumpers,
			League: CleanName(game.LeagueInfo.League), TeamName: CleanName(game.LeagueInfo.TeamName(b.Team)), Blind: b.Blind > 0,
		}
		if b.Entering > 0 {
			row.Entering = new(b.Entering)
		}
		if t := game.LeagueInfo.Terms; row.League != "" {
			row.Basis, row.Percent, row.GamePoints, row.SeriesPoints, row.BlindPenalty = &t.Basis, &t.Percent, &t.GamePoints, &t.SeriesPoints, &t.BlindPenalty
		}
		rows = append(rows, row)
	}
	return rows
}

func CleanName(name string) string { return strings.TrimSpace(text.Sanitize(name)) }

func BallName(frame bowling.FrameNumber, ball int) string {
	return fmt.Sprintf("%d%c", frame, 'a'+ball)
}

func leavesOf(game *bowling.Game) string {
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
