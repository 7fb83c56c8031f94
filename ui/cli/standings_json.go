package cli

import (
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/text"
)

type standingsJSON struct {
	League  string       `json:"league"`
	Terms   league.Terms `json:"terms"`
	Week    int          `json:"week"`
	Teams   []teamJSON   `json:"teams"`
	Latest  [][]sideJSON `json:"latest_matches"`
	Bowlers []memberJSON `json:"bowlers"`
}

type teamJSON struct {
	Place   int           `json:"place"`
	Name    string        `json:"name"`
	Won     float64       `json:"won"`
	Lost    float64       `json:"lost"`
	Pins    bowling.Score `json:"pins"`
	Scratch bowling.Score `json:"scratch_pins"`
}

type sideJSON struct {
	Team  string          `json:"team"`
	Games []bowling.Score `json:"games"`
	Won   float64         `json:"won"`
}

type memberJSON struct {
	Name       string        `json:"name"`
	Team       string        `json:"team"`
	Games      int           `json:"games"`
	Average    bowling.Score `json:"average"`
	Handicap   bowling.Score `json:"handicap"`
	HighGame   bowling.Score `json:"high_game"`
	HighSeries bowling.Score `json:"high_series"`
}

func newStandingsJSON(season *match.Season) standingsJSON {
	s := season.Standings()
	doc := standingsJSON{text.Sanitize(season.Name), season.Terms, s.Nights, []teamJSON{}, [][]sideJSON{}, []memberJSON{}}
	for _, t := range s.Teams {
		doc.Teams = append(doc.Teams, teamJSON{t.Place, text.Sanitize(t.Name), t.Won.Float(), t.Lost.Float(), t.Pins, t.Scratch})
	}
	for _, m := range s.Latest {
		var sides []sideJSON
		for _, side := range m.Sides {
			var games []bowling.Score
			for _, pins := range side.Games {
				games = append(games, pins.Total())
			}
			if games != nil {
				sides = append(sides, sideJSON{text.Sanitize(side.Team), games, side.Won.Float()})
			}
		}
		doc.Latest = append(doc.Latest, sides)
	}
	for _, b := range s.Bowlers {
		doc.Bowlers = append(doc.Bowlers, memberJSON{text.Sanitize(b.Name), text.Sanitize(b.Team), len(b.Scores), b.Average(), b.Handicap, b.HighGame(), b.HighSeries})
	}
	return doc
}
