package importer

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// maxSeriesGames bounds the place in a series that a short file may give a game.
const maxSeriesGames = 1000

var (
	errNoScore   = errors.New("it has neither marks nor a score")
	errBlindRow  = errors.New("a blind needs a score above 0, and no marks")
	errRetired   = errors.New("a retired game needs its marks")
	errLaneTotal = errors.New("a game bowled on the screen needs its marks")
)

// checkedGame is a line whose cells all make sense.
type checkedGame struct {
	rawGame
	played dates.When
	game   bowling.Game
	// id is the game's own, which its sheet has if it is alone there.
	id store.ID
	// repeat counts earlier runs of the same numbers that night, and turn names the game's sheet in its series.
	repeat     int
	sheetLabel string
}

// checker reads each date once, since a season has few.
type checker struct {
	Options
	maxNumber int
	dates     map[string]parsedDate
}

type parsedDate struct {
	when dates.When
	err  error
}

func newChecker(options Options, games int) *checker {
	return &checker{options, max(maxSeriesGames, games), map[string]parsedDate{"": {when: dates.When{At: options.Now}}}}
}

func (k *checker) parseDate(text string) (dates.When, error) {
	date, known := k.dates[text]
	if !known {
		date.when, date.err = dates.Parse(text, k.Dates, k.Zone)
		if errors.Is(date.err, dates.ErrAmbiguous) {
			date.err = fmt.Errorf("%w: add --dates dmy or --dates mdy", date.err)
		}
		k.dates[text] = date
	}
	return date.when, date.err
}

func (k *checker) check(l rawGame) (*checkedGame, error) {
	if l.err != nil {
		return nil, l.err
	}
	for _, name := range []*string{&l.Player, &l.League, &l.TeamName} {
		*name = export.CleanName(*name)
		if l.GameID == "" { // Names that look alike are one bowler's.
			*name = norm.NFC.String(strings.Join(strings.Fields(*name), " "))
		}
	}
	if l.GameID == "" {
		l.Player = cmp.Or(l.Player, k.Player)
	}
	played, err := k.parseDate(l.Date)
	if err != nil {
		return nil, err
	}
	game, err := l.parseGame(k.Rules)
	switch {
	case err != nil:
	case l.Score != nil && *l.Score != game.Score():
		err = fmt.Errorf("the score is given as %d, but by %s rules the marks make %d", *l.Score, game.Rules(), game.Score())
	case l.Player == "" && l.GameID == "":
		err = errNoName
	case match.CheckName(l.SeriesID) != nil:
		err = fmt.Errorf("series_id has more than %d characters", match.MaxNameLength)
	case l.GameNumber < 0 || l.GameNumber > k.maxNumber:
		err = fmt.Errorf("series_game is not from 1 to %d", k.maxNumber)
	default:
		_, err = bowling.NewSession(bowling.Setup{Players: []bowling.Player{l.player()}, Lane: l.Lane})
		err = cmp.Or(err, match.CheckName(l.Player), match.LeagueInfo{League: l.League, Teams: [2]string{l.TeamName}, Terms: l.terms(league.Terms{})}.Check())
	}
	if err != nil {
		return nil, err
	}
	return &checkedGame{rawGame: l, played: played, game: game}, nil
}
