package cli

import (
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/text"
)

// standingsJSON is what "standings --format json" prints.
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

// sideJSON is one team's part in a match.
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
	// The lists start empty, and not nil, so that JSON has [] for them and never null.
	doc := standingsJSON{
		League:  text.Sanitize(season.Name),
		Terms:   season.Terms,
		Week:    s.Nights,
		Teams:   []teamJSON{},
		Latest:  [][]sideJSON{},
		Bowlers: []memberJSON{},
	}
	for _, t := range s.Teams {
		doc.Teams = append(doc.Teams, teamJSON{
			Place:   t.Place,
			Name:    text.Sanitize(t.Name),
			Won:     t.Won.Float(),
			Lost:    t.Lost.Float(),
			Pins:    t.Pins,
			Scratch: t.Scratch,
		})
	}
	for _, m := range s.Latest {
		var sides []sideJSON
		for _, side := range m.Sides {
			var games []bowling.Score
			for _, pins := range side.Games {
				games = append(games, pins.Total())
			}
			if games != nil {
				sides = append(sides, sideJSON{Team: text.Sanitize(side.Team), Games: games, Won: side.Won.Float()})
			}
		}
		doc.Latest = append(doc.Latest, sides)
	}
	for _, b := range s.Bowlers {
		doc.Bowlers = append(doc.Bowlers, memberJSON{
			Name:       text.Sanitize(b.Name),
			Team:       text.Sanitize(b.Team),
			Games:      len(b.Scores),
			Average:    b.Average(),
			Handicap:   b.Handicap,
			HighGame:   b.HighGame(),
			HighSeries: b.HighSeries,
		})
	}
	return doc
}
