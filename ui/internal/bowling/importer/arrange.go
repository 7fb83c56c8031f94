package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// arrange puts games on sheets, and returns the sheets oldest first. Games that share a game_id
// share a sheet. Games without one are split into nights, each night into groups that bowled
// together, and each group's games into a series of sheets.
func arrange(games []*Game, bad *badRows, notes *noteList) ([]*Sheet, error) {
	var withID, withoutID []*Game
	seen := map[string]int{}
	for _, g := range games {
		g.id = g.newID(seen)
		if g.GameID != "" {
			withID = append(withID, g)
		} else {
			withoutID = append(withoutID, g)
		}
		if g.Date == "" && g.hasScore() {
			notes.addRow("Gave today's date to a game that had none")
		}
		if g.dayUnknown && g.hasScore() {
			notes.addRow("Dated a game that had no day to the start of its year or month")
		}
	}

	var sheets []*Sheet
	for _, group := range lists.GroupBy(withID, func(g *Game) store.ID { return g.id }) {
		first := group[0]
		assignTeamLetters(group)
		s := &Sheet{ID: first.id, Series: first.SeriesID, Number: first.GameNumber, Games: group}
		s.LeagueInfo = leagueInfoOf(group, nil)
		sheets = append(sheets, s)
	}
	numberGames(withoutID)
	nights := groupByNight(withoutID)
	sizes := lineupSizes(nights)
	for _, night := range nights {
		groups, err := splitNight(night, bad, notes)
		if err != nil {
			return nil, err
		}
		for _, group := range groups {
			var forfeits []string
			if group[0].isTeamLine() {
				group, forfeits = settleLineups(group, sizes[bowling.FoldName(group[0].League)], notes)
			}
			sheets = append(sheets, seriesSheets(group, forfeits)...)
		}
	}
	sheets = lists.Filter(sheets, func(s *Sheet) bool {
		err := s.check()
		for _, g := range s.Games {
			if err != nil {
				bad.add(g, err)
			}
		}
		return err == nil
	})
	slices.SortStableFunc(sheets, func(a, b *Sheet) int { return comparePlayed(a.Games[0], b.Games[0]) })
	assignNumbersAndTimes(sheets)
	return sheets, nil
}

func comparePlayed(a, b *Game) int { return a.Played.At.Compare(b.Played.At) }

// numberGames reads each game's number in its night from its label, as in "2" or "Game #02". A file
// may count from 0. If its numbers run on from date to date, they give only the order.
func numberGames(games []*Game) {
	type numberedGame struct {
		bowler string
		number int
	}
	dayOf := map[numberedGame]string{}
	firstDays := map[string]string{}
	numbers := map[*Game]int{}
	lowest, severalDays, startsAgain := 1, false, false
	for _, g := range games {
		if g.GameNumber > 0 {
			g.numberLabel = strconv.Itoa(g.GameNumber)
		}
		digits := strings.TrimLeft(strings.ToLower(g.numberLabel), "game #")
		number, err := wholeNumber(digits)
		if digits == "" || err != nil || number < 0 {
			continue
		}
		numbers[g] = number
		lowest = min(lowest, number)
		bowler := g.bowlerKey()
		firstDays[bowler] = cmp.Or(firstDays[bowler], g.day())
		severalDays = severalDays || firstDays[bowler] != g.day()
		day, seen := dayOf[numberedGame{bowler, number}]
		startsAgain = startsAgain || (seen && day != g.day())
		dayOf[numberedGame{bowler, number}] = g.day()
	}
	for g, number := range numbers {
		g.numberLabel = strconv.Itoa(number + 1 - lowest)
		if startsAgain || !severalDays || g.GameNumber > 0 {
			g.Number = number + 1 - lowest
		}
	}
}

// nightKey is the same for the games of one night.
type nightKey struct {
	// day is "" if the night is known by its week, since a team may bowl its half of a match early.
	day, league, series string
	week                int
	second              bool
	rules               string
	onLane              bool
	// repeat counts the times that a bowler's game numbers have started again. Each time begins another night.
	repeat int
	// alone is the ID of a game with no date, series, week or number, which is a night by itself.
	alone store.ID
}

// groupByNight groups games by their nightKey, oldest first, and gives each the label of its sheet.
// Without numbers, each bowler's first game goes on the first sheet, and so on.
func groupByNight(games []*Game) [][]*Game {
	type numberedGame struct {
		night       nightKey
		line, label string
	}
	seen := map[numberedGame]int{}
	nights := lists.GroupBy(games, func(g *Game) nightKey {
		night := nightKey{
			day:    g.day(),
			league: bowling.FoldName(g.League),
			series: g.SeriesID,
			week:   g.Fixture.Week,
			second: g.Fixture.Second,
			rules:  g.Rules,
			onLane: g.Lane,
		}
		if night.week > 0 && g.isTeamLine() {
			night.day = ""
		}
		if g.numberLabel == "" {
			if !g.hasDay() && night.series == "" && night.week == 0 {
				night.alone = g.id
			}
			return night
		}
		numbered := numberedGame{night: night, line: g.lineKey(), label: g.numberLabel}
		if g.vacant { // A team may have several.
			numbered.line += g.meetingKey() + g.day()
			g.vacancy = seen[numbered]
		} else {
			g.repeat = seen[numbered]
		}
		seen[numbered]++
		night.repeat = g.repeat
		return night
	})
	for _, night := range nights {
		slices.SortStableFunc(night, comparePlayed)
		for _, line := range lists.GroupBy(night, (*Game).lineKey) {
			for i, g := range line {
				g.sheetLabel = cmp.Or(strings.ToLower(g.numberLabel), strconv.Itoa(i+1))
			}
		}
	}
	return nights
}

func (g *Game) label() string { return g.sheetLabel }

// seriesSheets puts the games of a group that bowled together on a series of sheets, by their labels.
func seriesSheets(group []*Game, forfeits []string) []*Sheet {
	if len(group) == 0 {
		return nil
	}
	assignTeamLetters(group)
	info := leagueInfoOf(group, forfeits)
	lines := lists.GroupBy(group, (*Game).lineKey)
	series := seriesID(group[0], lists.Map(lines, func(line []*Game) string { return line[0].bowlerKey() }))

	// Going line by line puts the bowlers in the same order on every sheet.
	bySheet := lists.GroupBy(slices.Concat(lines...), (*Game).label)
	// Shorter labels come first, so that "9" is before "10".
	slices.SortStableFunc(bySheet, func(a, b []*Game) int {
		labelA, labelB := a[0].sheetLabel, b[0].sheetLabel
		return cmp.Or(cmp.Compare(len(labelA), len(labelB)), cmp.Compare(labelA, labelB))
	})
	// Numbers that no night could reach are some other count, and give only the order.
	keepsNumbers := !slices.ContainsFunc(group, func(g *Game) bool {
		return g.Number == 0 || (g.GameNumber == 0 && g.Number > max(len(bySheet), league.MaxGames))
	})
	var sheets []*Sheet
	for i, games := range bySheet {
		for _, g := range games {
			if !keepsNumbers {
				g.Number = 0
			}
		}
		number := cmp.Or(games[0].Number, i+1)
		id := sheetID(series, games)
		sheets = append(sheets, &Sheet{ID: id, Series: series, Number: number, LeagueInfo: info, Games: games})
	}
	return sheets
}

// assignTeamLetters gives the letters A and B to teams that have only a name. A third team gets no letter.
func assignTeamLetters(games []*Game) {
	letterOf := func(g *Game) bowling.Team { return g.Team }
	for _, team := range teamsOf(games) {
		letter := cmp.Or(lists.Map(team, letterOf)...)
		for _, side := range league.Sides() {
			if !slices.Contains(lists.Map(games, letterOf), side) {
				letter = cmp.Or(letter, side)
			}
		}
		for _, g := range team {
			g.Team = cmp.Or(g.Team, letter)
		}
	}
}

// assignNumbersAndTimes completes sheets, which must be oldest first. Each gets a number in its
// series if it has none, and a time later than that of the sheet before.
func assignNumbersAndTimes(sheets []*Sheet) {
	lastNumber := map[string]int{}
	var lastTime time.Time
	for _, s := range sheets {
		s.Number = cmp.Or(s.Number, lastNumber[s.Series]+1)
		if s.Series != "" {
			lastNumber[s.Series] = s.Number
		}
		// Sheets of the same time are set a microsecond apart, so that they keep the order of the file.
		s.Played = s.Games[0].Played
		if !s.Played.At.After(lastTime) {
			s.Played.At = lastTime.Add(time.Microsecond).In(s.Played.At.Location())
		}
		lastTime = s.Played.At
	}
}
