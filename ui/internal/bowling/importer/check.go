package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
)

// maxSeriesGames is the highest series_game that a file may give. A file with more games than
// this may number them all.
const maxSeriesGames = 1000

// parseDates parses each date once, since a season has many rows and few dates. Some of the dates may
// show the order of day and month in the others.
func (r *reader) parseDates() {
	byDate := lists.GroupBy(r.games, func(g *Game) string { return g.Date })
	order := r.options.Dates
	if order == dates.EitherOrder {
		order = dates.InferOrder(lists.Map(byDate, func(games []*Game) string { return games[0].Date }))
	}
	for _, games := range byDate {
		played, err := dates.Parse(games[0].Date, order, r.options.Zone)
		if games[0].Date == "" {
			played, err = dates.When{At: r.options.Now}, nil
		} else if errors.Is(err, dates.ErrAmbiguous) {
			err = fmt.Errorf("%w: add --dates dmy or --dates mdy", err)
		}
		for _, g := range games {
			g.Played = played
			g.err = cmp.Or(g.err, err)
		}
	}
}

// checkGames returns the games of the good rows. A row with one bad game gives none.
func (r *reader) checkGames(bad *badRows) []*Game {
	r.parseDates()
	var good []*Game
	for _, g := range r.games {
		if g.Blind && !g.hasScore() && !g.inLeagueTeam(r.options) && g.err == nil {
			r.notes.addRow("Passed over an absent bowler who has no score, and no team in a league")
		} else if err := r.check(g); err != nil {
			bad.add(g, err)
		} else {
			good = append(good, g)
		}
	}
	return slices.DeleteFunc(good, func(g *Game) bool { return bad.has[g.Position] })
}

// check cleans a game's names and parses its marks. It returns the first error that it finds.
func (r *reader) check(g *Game) error {
	if g.err != nil {
		return g.err
	}
	// A row with a game_id is taken for part of an export, whose names must come back as they were.
	hasID := g.GameID != ""
	for _, name := range g.names() {
		*name = export.CleanName(*name)
		if !hasID {
			*name = NormalizeName(*name)
		}
	}
	g.ownLeague = g.League
	g.League = cmp.Or(g.League, r.options.League)
	if !hasID {
		g.readVacancy()
		g.Player = cmp.Or(g.Player, r.options.Player)
	}
	if !hasID && g.League != "" && g.TeamName == "" {
		g.TeamName = string(g.Team) // A league's teams may be called A, B, C and so on.
		g.Team = bowling.NoTeam
	}

	game, err := g.parseGame()
	if err != nil {
		return err
	}
	switch maxNumber := max(maxSeriesGames, len(r.games)); {
	case !g.hasScore() && (hasID || !g.inLeagueTeam(r.options)):
		return errNoScore
	case g.Score != nil && *g.Score != game.Score():
		return fmt.Errorf("the score is given as %d, but by %s rules the marks make %d",
			*g.Score, game.Rules(), game.Score())
	case !hasID && g.Player == "" && g.hasScore():
		return g.noNameError()
	case record.CheckName(g.SeriesID) != nil:
		return fmt.Errorf("series_id has more than %d characters", record.MaxNameLength)
	case g.GameNumber < 0 || g.GameNumber > maxNumber:
		return fmt.Errorf("series_game is not from 1 to %d", maxNumber)
	}
	if g.Score == nil && g.hasScore() {
		g.Score = new(game.Score())
	}
	// These are now as an export would write them, so that the two can be compared.
	g.Rules = game.Rules().String()
	g.Marks = game.String()
	g.Leaves = export.FormatLeaves(&game)
	return checkPlayerAndLeague(g)
}

// noNameError advises --player only where the file has no column of names. Otherwise that could give
// many people's games to one.
func (g *Game) noNameError() error {
	if g.HasColumn("player") {
		return errNoName
	}
	return errNoNames
}

// names returns the fields that hold a user's text.
func (g *Game) names() []*string {
	fixture := &g.Fixture
	return []*string{
		&g.Player, &g.League, &g.TeamName, &g.opponent, &fixture.Teams[0], &fixture.Teams[1], &fixture.Ruling.Reason,
	}
}

// NormalizeName gives one spelling to names that look alike, and differ only in their spaces
// or in how their accents are encoded.
func NormalizeName(name string) string {
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// checkPlayerAndLeague returns why a stored game could not have the row's player or league, or nil.
func checkPlayerAndLeague(g *Game) error {
	setup := bowling.Setup{Players: []bowling.Player{g.Bowler()}, Lane: g.Lane}
	if _, err := bowling.NewSession(setup); err != nil {
		return err
	}
	for _, name := range g.names() {
		if err := record.CheckName(*name); err != nil {
			return err
		}
	}
	if g.Entering != nil && (*g.Entering < 0 || *g.Entering > bowling.PerfectScore) {
		return league.ErrAverage
	}
	return cmp.Or(g.Fixture.Check(), g.TermsOver(league.Usual()).Check())
}

// bowlerKey is the same for all the games of one bowler.
func (g *Game) bowlerKey() string { return bowling.FoldName(g.Player) }

// lineKey is the same for the games of one line of a night's sheets.
func (g *Game) lineKey() string {
	return g.bowlerKey() + "\x00" + g.teamKey() + "\x00" + strconv.Itoa(g.vacancy)
}

// isTeamLine reports whether the game is bowled for a team of a league.
func (g *Game) isTeamLine() bool { return g.League != "" && g.TeamName != "" }

// teamKey is the same for all the games of one team. It is "" for a bowler in no team.
func (g *Game) teamKey() string { return cmp.Or(bowling.FoldName(g.TeamName), string(g.Team)) }

// day returns the game's day as the file wrote it, so that it is the same in every time zone.
// It is "" for a game without a date.
func (g *Game) day() string {
	if g.Date == "" {
		return ""
	}
	return g.Played.At.Format(time.DateOnly)
}
