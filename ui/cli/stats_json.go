package cli

import (
	"io"

	"arcade/bowling"
	"arcade/ui/internal/text"
)

// careerJSON is one element of the array that "stats --json" prints.
type careerJSON struct {
	Name       string          `json:"name"`
	Rules      bowling.Rules   `json:"rules"`
	Lane       bool            `json:"lane"`
	Bumpers    bool            `json:"bumpers"`
	Guided     bool            `json:"guided"`
	Games      int             `json:"games"`
	Average    bowling.Score   `json:"average"`
	HighGame   bowling.Score   `json:"high_game"`
	HighSeries bowling.Score   `json:"high_series"`
	FirstBall  float64         `json:"first_ball"`
	Strikes    rateJSON        `json:"strikes"`
	Spares     rateJSON        `json:"spares"`
	Opens      rateJSON        `json:"opens"`
	CleanGames rateJSON        `json:"clean_games"`
	SinglePins rateJSON        `json:"single_pins"`
	Splits     rateJSON        `json:"splits"`
	LeaveBalls int             `json:"leave_balls"`
	Leaves     []leaveJSON     `json:"leaves"`
	Scores     []bowling.Score `json:"scores"`
}

type rateJSON struct {
	Count int `json:"count"`
	Of    int `json:"of"`
	// Rate is Count divided by Of, or null if Of is 0.
	Rate *float64 `json:"rate"`
}

type leaveJSON struct {
	Pins  bowling.Leave `json:"pins"`
	Split bool          `json:"split"`
	Left  int           `json:"left"`
	Made  rateJSON      `json:"made"`
}

func newRateJSON(r bowling.Rate) rateJSON {
	if r.Of == 0 {
		return rateJSON{}
	}
	return rateJSON{Count: r.Made, Of: r.Of, Rate: new(r.Share())}
}

// newLeavesJSON returns a bowler's leaves, and the number of balls from which they were counted.
func newLeavesJSON(stats *bowling.Stats) ([]leaveJSON, int) {
	leaves, balls := stats.Leaves()
	docs := make([]leaveJSON, len(leaves))
	for i, leave := range leaves {
		docs[i] = leaveJSON{
			Pins:  leave.Leave,
			Split: leave.Leave.Split(),
			Left:  leave.Left,
			Made:  newRateJSON(leave.Spare),
		}
	}
	return docs, balls
}

func printCareersJSON(out io.Writer, careers []*bowling.Career) error {
	docs := make([]careerJSON, len(careers))
	for i, c := range careers {
		leaves, leaveBalls := newLeavesJSON(&c.Stats)
		docs[i] = careerJSON{
			Name:       text.Sanitize(c.Name),
			Rules:      c.Rules,
			Lane:       c.Lane,
			Bumpers:    c.Bumpers,
			Guided:     c.Guided,
			Games:      len(c.Scores),
			Average:    c.Average(),
			HighGame:   c.HighGame(),
			HighSeries: c.HighSeries,
			FirstBall:  c.FirstBall(),
			Strikes:    newRateJSON(c.Strikes),
			Spares:     newRateJSON(c.Spares),
			Opens:      newRateJSON(c.Opens),
			CleanGames: newRateJSON(c.Clean),
			SinglePins: newRateJSON(c.SinglePins),
			Splits:     newRateJSON(c.Splits),
			LeaveBalls: leaveBalls,
			Leaves:     leaves,
			Scores:     c.Scores,
		}
	}
	return printJSON(out, docs)
}
