package importer

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// maxSeriesGames is the highest series_game that a file may give. A file with more games than
// this may number them all.
const maxSeriesGames = 1000

// checkedGame is a rawGame whose cells are all valid, with its date and its game parsed.
type checkedGame struct {
	rawGame
	played dates.When
	game   bowling.Game

	// ownLeague is the league that the row itself names, if any.
	ownLeague string

	// The remaining fields are set by arrange.

	// id identifies this one bowler's game. A sheet with no other game on it may take the same ID.
	id store.ID
	// repeat counts the bowler's earlier games that night with the same number.
	repeat int
	// sheetLabel names the game's sheet within its series: "1", "2" and so on.
	sheetLabel string
	// vacancy tells apart the vacancies of one team in one game.
	vacancy int
	// number is the game's number in its night, or 0 if the file does not say.
	number int

	// stored is the line of the history that is this game, if any. It is set by Plan.
	stored *storedLine
}

// checker checks the games of one file.
type checker struct {
	Options
	// maxNumber is the highest series_game allowed.
	maxNumber int
	// dates caches each date by its text, since a season has many rows and few dates.
	dates map[string]parsedDate
}

type parsedDate struct {
	when dates.When
	err  error
}

func newChecker(options Options, gameCount int) *checker {
	now := parsedDate{when: dates.When{At: options.Now}}
	return &checker{
		Options:   options,
		maxNumber: max(maxSeriesGames, gameCount),
		dates:     map[string]parsedDate{"": now},
	}
}

func (c *checker) parseDate(text string) (dates.When, error) {
	date, cached := c.dates[text]
	if !cached {
		date.when, date.err = dates.Parse(text, c.Dates, c.Zone)
		if errors.Is(date.err, dates.ErrAmbiguous) {
			date.err = fmt.Errorf("%w: add --dates dmy or --dates mdy", date.err)
		}
		c.dates[text] = date
	}
	return date.when, date.err
}

// checkAll returns the games of the good rows. A row with one bad game gives none.
func (c *checker) checkAll(rawGames iter.Seq[rawGame], notes *noteList, bad *badRows) []*checkedGame {
	var games []*checkedGame
	for raw := range rawGames {
		if raw.Blind && !raw.hasScore() && !raw.inLeagueTeam(c.Options) && raw.err == nil {
			notes.addRow("Passed over an absent bowler who has no score, and no team in a league")
		} else if game, err := c.check(raw); err != nil {
			bad.add(raw.pos, err)
		} else {
			games = append(games, game)
		}
	}
	return slices.DeleteFunc(games, func(g *checkedGame) bool { return bad.has[g.pos] })
}

// check cleans a game's names and parses its date and marks. It returns the first error that it finds.
func (c *checker) check(raw rawGame) (*checkedGame, error) {
	if raw.err != nil {
		return nil, raw.err
	}
	// A row with a game_id is taken for part of an export, whose names must come back as they were.
	hasID := raw.GameID != ""
	for _, name := range raw.names() {
		*name = export.CleanName(*name)
		if !hasID {
			*name = normalizeName(*name)
		}
	}
	ownLeague := raw.League
	raw.League = cmp.Or(raw.League, c.League)
	if !hasID {
		raw.readVacancy()
		raw.Player = cmp.Or(raw.Player, c.Player)
	}
	if !hasID && raw.League != "" && raw.TeamName == "" {
		raw.TeamName = string(raw.Team) // A league's teams may be called A, B, C and so on.
		raw.Team = bowling.NoTeam
	}

	played, err := c.parseDate(raw.Date)
	if err != nil {
		return nil, err
	}
	game, err := raw.parseGame(c.Rules)
	if err != nil {
		return nil, err
	}
	switch {
	case !raw.hasScore() && (hasID || !raw.inLeagueTeam(c.Options)):
		return nil, errNoScore
	case raw.Score != nil && *raw.Score != game.Score():
		return nil, fmt.Errorf("the score is given as %d, but by %s rules the marks make %d",
			*raw.Score, game.Rules(), game.Score())
	case !hasID && raw.Player == "" && raw.hasScore():
		return nil, raw.noNameError()
	case match.CheckName(raw.SeriesID) != nil:
		return nil, fmt.Errorf("series_id has more than %d characters", match.MaxNameLength)
	case raw.GameNumber < 0 || raw.GameNumber > c.maxNumber:
		return nil, fmt.Errorf("series_game is not from 1 to %d", c.maxNumber)
	}
	if err := checkPlayerAndLeague(&raw); err != nil {
		return nil, err
	}
	return &checkedGame{rawGame: raw, played: played, game: game, ownLeague: ownLeague}, nil
}

// noNameError advises --player only where the file has no column of names. Otherwise that could give
// many people's games to one.
func (r *rawGame) noNameError() error {
	if r.hasColumn["player"] {
		return errNoName
	}
	return errNoNames
}

// names returns the fields that hold a user's text.
func (r *rawGame) names() []*string {
	fixture := &r.Fixture
	return []*string{
		&r.Player, &r.League, &r.TeamName, &r.opponent, &fixture.Teams[0], &fixture.Teams[1], &fixture.Ruling.Reason,
	}
}

// normalizeName gives one spelling to names that look alike, and differ only in their spaces
// or in how their accents are encoded.
func normalizeName(name string) string {
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// checkPlayerAndLeague returns why a stored game could not have the row's player or league, or nil.
func checkPlayerAndLeague(raw *rawGame) error {
	setup := bowling.Setup{Players: []bowling.Player{raw.player()}, Lane: raw.Lane}
	if _, err := bowling.NewSession(setup); err != nil {
		return err
	}
	for _, name := range raw.names() {
		if err := match.CheckName(*name); err != nil {
			return err
		}
	}
	if raw.Entering != nil && (*raw.Entering < 0 || *raw.Entering > bowling.PerfectScore) {
		return league.ErrAverage
	}
	return cmp.Or(raw.Fixture.Check(), raw.terms(league.Usual()).Check())
}

// bowlerKey is the same for all the games of one bowler.
func (g *checkedGame) bowlerKey() string { return bowling.FoldName(g.Player) }

// lineKey is the same for the games of one line of a night's sheets.
func (g *checkedGame) lineKey() string {
	return g.bowlerKey() + "\x00" + g.teamKey() + "\x00" + strconv.Itoa(g.vacancy)
}

// isTeamLine reports whether the game is bowled for a team of a league.
func (g *checkedGame) isTeamLine() bool { return g.League != "" && g.TeamName != "" }

// teamKey is the same for all the games of one team. It is "" for a bowler in no team.
func (g *checkedGame) teamKey() string { return cmp.Or(bowling.FoldName(g.TeamName), string(g.Team)) }

// day returns the game's day as the file wrote it, so that it is the same in every time zone.
// It is "" for a game without a date.
func (g *checkedGame) day() string {
	if g.Date == "" {
		return ""
	}
	return g.played.At.Format(time.DateOnly)
}
