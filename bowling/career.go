package bowling

import (
	"cmp"
	"slices"
	"strings"
)

// seriesLength is the usual three games of a league night.
const seriesLength = 3

// Career is all that one bowler has bowled under one set of rules, either on the
// lane or off it.
type Career struct {
	// Name is the latest spelling.
	Name  string
	Rules Rules
	Lane  bool
	// Scores holds each finished game's scratch score, oldest first.
	Scores []Score
	// HighSeries is the best scratch total of three games in a row of one series,
	// or of the two that a short series had. It is 0 without a series.
	HighSeries Score
	Stats
}

type careerKey struct {
	name  string
	rules Rules
	lane  bool
}

// seriesSeat follows one bowler through one series.
type seriesSeat struct {
	career *Career
	series string
	seat   Seat
}

// Careers gathers the named bowlers of finished sessions, which are given oldest
// first. Retired games and computers count for nothing.
// The result is in order of name.
func Careers(sessions []*Session) []*Career {
	var careers []*Career
	byKey, series := map[careerKey]*Career{}, map[seriesSeat][]Score{}
	for _, session := range sessions {
		for i := range session.sheet.bowlers {
			b := &session.sheet.bowlers[i]
			key := careerKey{FoldName(b.Name), session.setup.Rules, session.setup.Lane}
			if key.name == "" || b.Retired || b.Computer != Person || !session.Complete() {
				continue
			}
			c := byKey[key]
			if c == nil {
				c = &Career{Rules: key.rules, Lane: key.lane}
				byKey[key], careers = c, append(careers, c)
			}
			c.Name, c.Scores = strings.TrimSpace(b.Name), append(c.Scores, b.Game.Score())
			c.Add(&b.Game)
			if at := (seriesSeat{c, session.setup.SeriesID, b.Seat}); at.series != "" {
				series[at] = append(series[at], b.Game.Score())
				c.noteSeries(series[at])
			}
		}
	}
	slices.SortStableFunc(careers, func(a, b *Career) int {
		laneLast := map[bool]int{true: 1}
		return cmp.Or(cmp.Compare(FoldName(a.Name), FoldName(b.Name)), cmp.Compare(laneLast[a.Lane], laneLast[b.Lane]), cmp.Compare(a.Rules, b.Rules))
	})
	return careers
}

// FoldName returns the same text for names that differ only in case or outer
// spaces, which are one bowler's.
func FoldName(name string) string {
	// Going through upper case joins letters with two lower cases, such as σ and ς.
	return strings.ToLower(strings.ToUpper(strings.TrimSpace(name)))
}

func (c *Career) noteSeries(scores []Score) {
	if len(scores) > 1 {
		c.HighSeries = max(c.HighSeries, total(scores[max(len(scores)-seriesLength, 0):]))
	}
}

func total(scores []Score) Score {
	var sum Score
	for _, score := range scores {
		sum += score
	}
	return sum
}

// Average returns the pins per game, rounded down.
func (c *Career) Average() Score { return total(c.Scores) / Score(max(len(c.Scores), 1)) }

// HighGame returns the best score.
func (c *Career) HighGame() Score { return slices.Max(append([]Score{0}, c.Scores...)) }
