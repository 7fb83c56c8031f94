// Package export writes finished games of bowling as a table, with one row for each bowler of
// each game, in CSV, in JSON or as an .xlsx workbook. Package importer reads these files back.
package export

import (
	"iter"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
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
	Score *bowling.Score
	Rules string
	// Handicap is nil in an imported row that gives none.
	Handicap *bowling.Score
	Team     bowling.Team
	Retired  bool
	// Stopped is set beside Retired if the game was ended early, so that the bowler keeps a place.
	Stopped bool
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
	Guided   bool
	League   string
	TeamName string
	// Blind is set if the score stood in for an absent bowler.
	Blind bool
	// Entering is the average that the bowler brought from elsewhere, or nil.
	Entering *bowling.Score
	// Terms holds the league's terms that the row gives. An exported row gives all of them, or none
	// if its game is in no league. An imported row may give only some.
	Terms      map[league.Term]int
	Substitute bool
	// DerivedHandicap and DerivedBlind repeat the handicap and the score if the league worked them out.
	// An import leaves such a figure to the league again, unless it has been edited and so differs.
	DerivedHandicap, DerivedBlind *bowling.Score
	// Fixture is the same for all the rows of a match.
	Fixture league.Fixture
}

// Games yields finished games in the order played.
type Games = iter.Seq2[store.Entry, *record.Record]

// Rows yields a row for each bowler of each game. If earlier games are left out, handicaps could not
// be worked out again from the rows, so they are written as if they had been typed.
func Rows(games Games, leagues seasons.Seasons, leavesOutEarlier bool) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for entry, game := range games {
			for _, row := range RowsOf(entry, game, leagues.Named(game.LeagueInfo.League)) {
				if leavesOutEarlier {
					row.DerivedHandicap = nil
					row.DerivedBlind = nil
				}
				if !yield(row) {
					return
				}
			}
		}
	}
}

// RowsOf returns a row for each bowler of one game, whose season is nil outside a league. A date
// without a time is written as its midnight, so that every date has one form.
func RowsOf(entry store.Entry, game *record.Record, season *seasons.Season) []Row {
	var rows []Row
	setup := game.Session.Setup()
	for _, b := range game.Session.Bowlers() {
		row := Row{
			Date:       entry.Played.At.Format(time.RFC3339),
			Player:     CleanName(b.Name),
			Marks:      b.Game.String(),
			Score:      new(b.Game.Score()),
			Rules:      setup.Rules.String(),
			Handicap:   new(b.Handicap),
			Team:       b.Team,
			Retired:    b.Retired,
			Stopped:    b.Stopped,
			Leaves:     FormatLeaves(&b.Game),
			GameID:     text.Sanitize(string(entry.ID)),
			SeriesID:   text.Sanitize(setup.SeriesID),
			GameNumber: game.Number,
			Lane:       setup.Lane,
			Computer:   b.Computer,
			Bumpers:    b.Bumpers,
			Guided:     b.Guided,
			League:     CleanName(game.LeagueInfo.League),
			TeamName:   CleanName(game.LeagueInfo.TeamName(b.Team)),
			Blind:      b.Absent(),
			Substitute: b.Substitute,
			Fixture:    game.LeagueInfo.Fixture,
		}
		if b.Entering > 0 {
			row.Entering = new(b.Entering)
		}
		row.Fixture.Teams = [2]string{CleanName(row.Fixture.Teams[0]), CleanName(row.Fixture.Teams[1])}
		row.Fixture.Ruling.Reason = CleanName(row.Fixture.Ruling.Reason)
		switch {
		case game.LeagueInfo.AsPlayed && game.LeagueInfo.Week == 0 && (season == nil || !season.Stored()):
			row.setTerms(game.LeagueInfo.Terms) // The league is what its games say.
		case season != nil:
			row.fillFromSeason(season, season.MatchOf(entry, game), b.Player)
		}
		rows = append(rows, row)
	}
	return rows
}

func (r *Row) setTerms(terms league.Terms) {
	r.Terms = map[league.Term]int{}
	for _, term := range league.AllTerms() {
		r.Terms[term] = terms.Get(term)
	}
}

// fillFromSeason adds to a player's row what their league knows, or works out.
func (r *Row) fillFromSeason(season *seasons.Season, m league.Match, player bowling.Player) {
	r.Fixture.Week = season.WeekOf(m)
	r.setTerms(season.League.TermsOf(r.Fixture.Week))
	if entering := season.EnteringAverage(player.Name); entering > 0 {
		r.Entering = &entering
	}
	if team, found := season.League.Team(m.TeamName(player.Team)); found && !team.Inferred {
		r.Substitute = !team.IsRegular(player.Name) && !league.IsVacancy(player.Name)
	}
	if player.Derived == (bowling.Derived{}) {
		return
	}
	player = season.Figures(m, player).Apply(player)
	if player.Derived.Handicap {
		r.Handicap = &player.Handicap
		r.DerivedHandicap = r.Handicap
	}
	if player.Derived.Blind {
		r.Score = &player.Blind
		r.DerivedBlind = r.Score
	}
}

// CleanName returns a name as a row holds it: safe to print, and with no space at either end.
func CleanName(name string) string { return strings.TrimSpace(text.Sanitize(name)) }
