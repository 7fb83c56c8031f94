package cli

import (
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// standingsJSON is what "standings --format json" prints.
type standingsJSON struct {
	League      string       `json:"league"`
	Warning     string       `json:"warning,omitempty"`
	Terms       league.Terms `json:"terms"`
	Week        int          `json:"week"`
	Date        league.Date  `json:"date"`
	FirstWeek   int          `json:"first_week"`
	Teams       []teamJSON   `json:"teams"`
	Latest      [][]sideJSON `json:"latest_matches"`
	Bowlers     []memberJSON `json:"bowlers"`
	BowlerHighs highsJSON    `json:"bowler_highs"`
	TeamHighs   highsJSON    `json:"team_highs"`
}

type teamJSON struct {
	Place   int           `json:"place"`
	Name    string        `json:"name"`
	Won     float64       `json:"won"`
	Lost    float64       `json:"lost"`
	Percent float64       `json:"percent"`
	Pins    bowling.Score `json:"pins"`
	Scratch bowling.Score `json:"scratch_pins"`
}

// sideJSON is one team's part in a match.
type sideJSON struct {
	Team    string          `json:"team"`
	Games   []bowling.Score `json:"games"`
	Won     float64         `json:"won"`
	Lost    float64         `json:"lost"`
	Forfeit bool            `json:"forfeit"`
	Week    int             `json:"week"`
	Reason  string          `json:"points_reason"`
}

type memberJSON struct {
	Name       string        `json:"name"`
	Team       string        `json:"team"`
	Substitute bool          `json:"substitute"`
	Games      int           `json:"games"`
	Pins       bowling.Score `json:"pins"`
	Average    bowling.Score `json:"average"`
	Handicap   bowling.Score `json:"handicap"`
	HighGame   bowling.Score `json:"high_game"`
	HighSeries bowling.Score `json:"high_series"`
	// Latest has nil for a game that the bowler did not bowl.
	Latest []*bowling.Score `json:"latest_games"`
}

type highsJSON struct {
	Game           []highJSON `json:"game"`
	Series         []highJSON `json:"series"`
	HandicapGame   []highJSON `json:"handicap_game"`
	HandicapSeries []highJSON `json:"handicap_series"`
}

type highJSON struct {
	Name  string        `json:"name"`
	Score bowling.Score `json:"score"`
	Week  int           `json:"week"`
}

func newStandingsJSON(leagueName, warning string, s league.Standings) standingsJSON {
	return standingsJSON{
		League:      text.Sanitize(leagueName),
		Warning:     warning,
		Terms:       s.Terms,
		Week:        s.Week,
		Date:        s.Date,
		FirstWeek:   s.FirstWeek,
		Teams:       lists.Map(s.Teams, newTeamJSON),
		Latest:      lists.Map(s.Latest, newSidesJSON),
		Bowlers:     lists.Map(s.Bowlers, newMemberJSON),
		BowlerHighs: newHighsJSON(s.BowlerHighs),
		TeamHighs:   newHighsJSON(s.TeamHighs),
	}
}

func newTeamJSON(t league.TeamStanding) teamJSON {
	return teamJSON{
		Place:   t.Place,
		Name:    text.Sanitize(t.Name),
		Won:     t.Won.Float(),
		Lost:    t.Lost.Float(),
		Percent: t.Percent(),
		Pins:    t.Pins,
		Scratch: t.Scratch,
	}
}

func newSidesJSON(o league.Outcome) []sideJSON {
	var sides []sideJSON
	for i, side := range o.Sides {
		isNobody := o.Teams[i] == "" && !side.Series.Bowled
		if isNobody || !side.Played() {
			continue
		}
		if !side.Series.Bowled {
			side.Games = nil
		}
		sides = append(sides, sideJSON{
			Team:    text.Sanitize(o.Teams[i]),
			Games:   lists.Map(side.Games, league.Contest.Total),
			Won:     side.Won.Float(),
			Lost:    side.Lost.Float(),
			Forfeit: side.Series.Forfeited,
			Week:    o.Week,
			Reason:  text.Sanitize(o.Ruling.Reason),
		})
	}
	return sides
}

func newMemberJSON(b league.Bowler) memberJSON {
	scoreOf := func(game league.Game) *bowling.Score {
		if !game.Played || game.Absent || game.Retired {
			return nil
		}
		return &game.Score
	}
	return memberJSON{
		Name:       text.Sanitize(b.Name),
		Team:       text.Sanitize(b.Team),
		Substitute: b.Substitute,
		Games:      b.Games,
		Pins:       b.Pins,
		Average:    b.Average,
		Handicap:   b.Next.Handicap,
		HighGame:   b.HighGame,
		HighSeries: b.HighSeries,
		Latest:     lists.Map(b.Latest, scoreOf),
	}
}

func newHighsJSON(h league.Highs) highsJSON {
	convert := func(high league.High) highJSON {
		return highJSON{Name: text.Sanitize(high.Name), Score: high.Score, Week: high.Week}
	}
	return highsJSON{
		Game:           lists.Map(h.Game, convert),
		Series:         lists.Map(h.Series, convert),
		HandicapGame:   lists.Map(h.HandicapGame, convert),
		HandicapSeries: lists.Map(h.HandicapSeries, convert),
	}
}
