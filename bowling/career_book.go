package bowling

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// CareerBook gathers careers one game at a time, oldest first, so that a history
// need never be in memory whole. Unnamed bowlers, retired games, blind scores and
// computers count for nothing. The zero value is empty.
type CareerBook struct {
	careers map[careerKey]*Career
	// seriesNumbers numbers the series, since the book keeps a run for every bowler of each.
	seriesNumbers map[string]int32
	recent        map[seriesKey]recentScores
}

type careerKey struct {
	name          string
	rules         Rules
	lane, bumpers bool
}

// seriesKey follows one bowler through one series.
type seriesKey struct {
	career *Career
	series int32
	// namesake tells apart two bowlers of one name on a sheet.
	namesake int8
}

// recentScores is a bowler's latest two scores in a series. With one more they make the
// three games of a league night.
type recentScores struct {
	before, latest int16
}

// Add counts a session, if it is complete.
func (b *CareerBook) Add(session *Session) {
	if !session.Complete() {
		return
	}
	card := session.Card()
	for seat := range Seat(len(card.Players)) {
		if career := b.addScore(card, seat); career != nil {
			career.Add(&session.sheet.bowlers[seat].Game)
		}
	}
}

// AddCard counts a finished game toward scores and series, and toward no figure
// that needs its balls.
func (b *CareerBook) AddCard(card Card) {
	for seat := range Seat(min(len(card.Players), len(card.Results))) {
		b.addScore(card, seat)
	}
}

// addScore returns the career that a seat's score went to, or nil if it counts for none.
func (b *CareerBook) addScore(card Card, seat Seat) *Career {
	player, result := card.Players[seat], card.Results[seat]
	key := careerKey{FoldName(player.Name), card.Rules, card.Lane, player.Bumpers}
	if key.name == "" || result.Retired || player.Computer != Person || player.Blind > 0 {
		return nil
	}
	if b.careers == nil {
		b.careers, b.seriesNumbers, b.recent = map[careerKey]*Career{}, map[string]int32{}, map[seriesKey]recentScores{}
	}
	career := b.careers[key]
	if career == nil {
		career = &Career{Rules: key.rules, Lane: key.lane, Bumpers: key.bumpers}
		b.careers[key] = career
	}
	career.Name, career.Scores = strings.TrimSpace(player.Name), append(career.Scores, result.Scratch)
	career.entering = cmp.Or(player.Entering, career.entering)
	if card.SeriesID != "" {
		at := seriesKey{career: career, series: b.seriesNumber(card.SeriesID)}
		for _, other := range card.Players[:seat] {
			if strings.EqualFold(strings.TrimSpace(other.Name), career.Name) {
				at.namesake++
			}
		}
		b.addToSeries(at, result.Scratch)
	}
	return career
}

func (b *CareerBook) seriesNumber(series string) int32 {
	number, known := b.seriesNumbers[series]
	if !known {
		number = int32(len(b.seriesNumbers))
		b.seriesNumbers[series] = number
	}
	return number
}

func (b *CareerBook) addToSeries(at seriesKey, score Score) {
	earlier, begun := b.recent[at]
	if begun {
		at.career.HighSeries = max(at.career.HighSeries, Score(earlier.before+earlier.latest)+score)
	}
	b.recent[at] = recentScores{before: earlier.latest, latest: int16(score)}
}

// Careers returns the careers so far, in order of name.
func (b *CareerBook) Careers() []*Career {
	last := map[bool]int{true: 1}
	return slices.SortedFunc(maps.Values(b.careers), func(a, b *Career) int {
		return cmp.Or(cmp.Compare(FoldName(a.Name), FoldName(b.Name)), cmp.Compare(last[a.Lane], last[b.Lane]),
			cmp.Compare(last[a.Bumpers], last[b.Bumpers]), cmp.Compare(a.Rules, b.Rules))
	})
}
