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
	// seriesNumbers gives each series ID a small number. That keeps the keys of recent
	// small, since recent has an entry for every bowler of every series.
	seriesNumbers map[string]int32
	recent        map[seriesKey]recentScores
}

type careerKey struct {
	name                  string
	rules                 Rules
	lane, bumpers, guided bool
}

// seriesKey identifies one bowler in one series.
type seriesKey struct {
	career *Career
	series int32
	// namesake tells apart two bowlers of one name on a sheet.
	namesake int8
}

// recentScores is a bowler's latest two scores in a series. With one more score they make the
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

// AddCard counts a finished game toward scores and series. A card has no balls, so it
// adds nothing to a career's [Stats].
func (b *CareerBook) AddCard(card Card) {
	for seat := range Seat(min(len(card.Players), len(card.Results))) {
		b.addScore(card, seat)
	}
}

// addScore adds a seat's score to its bowler's career, and returns the career. It returns
// nil if the score counts toward no career.
func (b *CareerBook) addScore(card Card, seat Seat) *Career {
	player := card.Players[seat]
	result := card.Results[seat]
	key := careerKey{
		name:    FoldName(player.Name),
		rules:   card.Rules,
		lane:    card.Lane,
		bumpers: player.Bumpers,
		guided:  player.Guided && !player.Bumpers,
	}
	if key.name == "" || result.Retired || player.Computer != Person || player.Absent() {
		return nil
	}
	if b.careers == nil {
		b.careers = map[careerKey]*Career{}
		b.seriesNumbers = map[string]int32{}
		b.recent = map[seriesKey]recentScores{}
	}
	career := b.careers[key]
	if career == nil {
		career = &Career{Rules: key.rules, Lane: key.lane, Bumpers: key.bumpers, Guided: key.guided}
		b.careers[key] = career
	}
	career.Name = strings.TrimSpace(player.Name)
	career.Scores = append(career.Scores, result.Scratch)
	career.entering = cmp.Or(player.Entering, career.entering)
	if card.SeriesID != "" {
		inSeries := seriesKey{career: career, series: b.seriesNumber(card.SeriesID)}
		for _, other := range card.Players[:seat] {
			if strings.EqualFold(strings.TrimSpace(other.Name), career.Name) {
				inSeries.namesake++
			}
		}
		b.addToSeries(inSeries, result.Scratch)
	}
	return career
}

func (b *CareerBook) seriesNumber(id string) int32 {
	number, known := b.seriesNumbers[id]
	if !known {
		number = int32(len(b.seriesNumbers))
		b.seriesNumbers[id] = number
	}
	return number
}

// addToSeries records a bowler's next score in a series. From the second game on, it
// updates the career's HighSeries.
func (b *CareerBook) addToSeries(key seriesKey, score Score) {
	earlier, begun := b.recent[key]
	if begun {
		total := Score(earlier.before+earlier.latest) + score
		key.career.HighSeries = max(key.career.HighSeries, total)
	}
	b.recent[key] = recentScores{before: earlier.latest, latest: int16(score)}
}

// Careers returns the careers so far, in order of name.
func (b *CareerBook) Careers() []*Career {
	return slices.SortedFunc(maps.Values(b.careers), func(a, b *Career) int {
		return cmp.Or(
			cmp.Compare(FoldName(a.Name), FoldName(b.Name)),
			compareBools(a.Lane, b.Lane),
			compareBools(a.Bumpers, b.Bumpers),
			compareBools(a.Guided, b.Guided),
			cmp.Compare(a.Rules, b.Rules),
		)
	})
}

// compareBools orders false before true.
func compareBools(a, b bool) int {
	if a == b {
		return 0
	}
	if b {
		return -1
	}
	return 1
}
