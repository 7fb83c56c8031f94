package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/store"
)

const (
	teamsApartNote = "Kept each team on a sheet of its own, with pins and no points: " +
		"a lane, match or opponent column would show who met whom"
	bowlersApartNote = "Kept bowlers apart where a date has more than ten: " +
		"a lane or match column would show who bowled together"
)

// arrange puts games on sheets, and returns the sheets oldest first. Games that share a game_id
// share a sheet. Games without one are split into nights, each night into groups that bowled
// together, and each group's games into a series of sheets.
func arrange(games []*checkedGame, notes *noteList) []sheet {
	var withID, withoutID []*checkedGame
	seen := map[string]int{}
	for _, g := range games {
		g.assignID(seen)
		if g.GameID != "" {
			withID = append(withID, g)
		} else {
			withoutID = append(withoutID, g)
		}
		if g.Date == "" {
			notes.addRow("Gave today's date to a game that had none")
		}
	}

	var sheets []sheet
	for _, group := range groupBy(withID, func(g *checkedGame) store.ID { return g.id }) {
		first := group[0]
		sheets = append(sheets, sheet{id: first.id, series: first.SeriesID, number: first.GameNumber, games: group})
	}
	for _, night := range groupByNight(withoutID) {
		for _, group := range splitNight(night, notes) {
			sheets = append(sheets, seriesSheets(group)...)
		}
	}
	slices.SortStableFunc(sheets, func(a, b sheet) int { return comparePlayed(a.games[0], b.games[0]) })
	assignNumbersAndTimes(sheets)
	return sheets
}

func comparePlayed(a, b *checkedGame) int { return a.played.At.Compare(b.played.At) }

// groupBy groups the games that have the same key. The groups are in the order in which
// their keys first appear.
func groupBy[Key comparable](games []*checkedGame, key func(*checkedGame) Key) [][]*checkedGame {
	var groups [][]*checkedGame
	indexes := map[Key]int{}
	for _, g := range games {
		k := key(g)
		i, found := indexes[k]
		if !found {
			i = len(groups)
			indexes[k] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], g)
	}
	return groups
}

// nightKey is the same for the games of one night.
type nightKey struct {
	day, league, series string
	rules               bowling.Rules
	onLane              bool
	// repeat counts the times that a bowler's game numbers have started again. Each time begins another night.
	repeat int
	// alone is the ID of a game with no date, series or number, which is a night by itself.
	alone store.ID
}

// groupByNight groups games by their nightKey. It also sets each game's repeat, and lets a
// series_game take the place of its numberLabel.
func groupByNight(games []*checkedGame) [][]*checkedGame {
	type numberedGame struct {
		night         nightKey
		bowler, label string
	}
	seen := map[numberedGame]int{}
	return groupBy(games, func(g *checkedGame) nightKey {
		if g.GameNumber > 0 {
			g.numberLabel = strconv.Itoa(g.GameNumber)
		}
		night := nightKey{
			day:    g.day(),
			league: bowling.FoldName(g.League),
			series: g.SeriesID,
			rules:  g.game.Rules(),
			onLane: g.Lane,
		}
		switch {
		case g.numberLabel != "":
			numbered := numberedGame{night: night, bowler: g.bowlerKey(), label: g.numberLabel}
			g.repeat = seen[numbered]
			seen[numbered]++
			night.repeat = g.repeat
		case night.day == "" && night.series == "":
			night.alone = g.id
		}
		return night
	})
}

// splitNight splits a night's games into groups whose bowlers shared a sheet. A group that is too
// large for a sheet is split by team, and if that is not enough, by bowler.
func splitNight(night []*checkedGame, notes *noteList) [][]*checkedGame {
	slices.SortStableFunc(night, comparePlayed)
	// A bowler stays all night in the group of their first game.
	firstMeetings := map[string]string{}
	firstMeeting := func(g *checkedGame) string {
		bowler := g.bowlerKey() + "\x00" + g.teamKey()
		if _, found := firstMeetings[bowler]; !found {
			firstMeetings[bowler] = g.meetingKey()
		}
		return firstMeetings[bowler]
	}

	var groups [][]*checkedGame
	for _, group := range groupBy(night, firstMeeting) {
		if fitsOneSheet(group) {
			groups = append(groups, group)
			continue
		}
		for _, team := range groupBy(group, (*checkedGame).teamKey) {
			if fitsOneSheet(team) && team[0].teamKey() != "" {
				notes.add(teamsApartNote)
				groups = append(groups, team)
			} else {
				notes.add(bowlersApartNote)
				groups = append(groups, groupBy(team, (*checkedGame).bowlerKey)...)
			}
		}
	}
	return groups
}

// meetingKey is the same for the games of a night that were bowled together. It goes by the best
// evidence that the file has: the two teams that met, the match or lane, or the starting time.
func (g *checkedGame) meetingKey() string {
	team := bowling.FoldName(g.TeamName)
	opponent := bowling.FoldName(g.opponent)
	switch {
	case team != "" && opponent != "":
		return min(team, opponent) + "\x00" + max(team, opponent)
	case g.pair != "":
		return g.pair
	case g.numberLabel == "" && team == "":
		return g.played.At.Format(time.TimeOnly)
	default:
		return ""
	}
}

// fitsOneSheet reports whether the games have few enough bowlers and teams for one sheet.
func fitsOneSheet(games []*checkedGame) bool {
	teams := 0
	for _, team := range groupBy(games, (*checkedGame).teamKey) {
		if team[0].teamKey() != "" {
			teams++
		}
	}
	bowlers := groupBy(games, (*checkedGame).bowlerKey)
	return len(bowlers) <= bowling.MaxPlayers && teams <= len(teamLetters)
}

// seriesSheets puts the games of a group that bowled together on a series of sheets, by their
// numbers. Without numbers, each bowler's first game goes on the first sheet, and so on.
func seriesSheets(group []*checkedGame) []sheet {
	assignTeamLetters(group)
	var bowlerKeys []string
	for _, games := range groupBy(group, (*checkedGame).bowlerKey) {
		bowlerKeys = append(bowlerKeys, games[0].bowlerKey())
		for i, g := range games {
			number := strings.TrimLeft(strings.ToLower(g.numberLabel), "game #0") // "Game #02" is "2".
			g.sheetLabel = cmp.Or(number, strconv.Itoa(i+1))
		}
	}
	series := seriesID(group[0], bowlerKeys)

	bySheet := groupBy(group, func(g *checkedGame) string { return g.sheetLabel })
	// Shorter labels come first, so that "9" is before "10".
	slices.SortStableFunc(bySheet, func(a, b []*checkedGame) int {
		labelA, labelB := a[0].sheetLabel, b[0].sheetLabel
		return cmp.Or(cmp.Compare(len(labelA), len(labelB)), cmp.Compare(labelA, labelB))
	})
	// The bowlers are in the same order on every sheet.
	seat := func(g *checkedGame) int { return slices.Index(bowlerKeys, g.bowlerKey()) }
	var sheets []sheet
	for i, games := range bySheet {
		slices.SortStableFunc(games, func(a, b *checkedGame) int { return cmp.Compare(seat(a), seat(b)) })
		sheets = append(sheets, sheet{
			id:     sheetID(series, games),
			series: series,
			number: cmp.Or(games[0].GameNumber, i+1),
			games:  games,
		})
	}
	return sheets
}

// assignTeamLetters gives the letters A and B to teams that have only a name. A third team gets no letter.
func assignTeamLetters(games []*checkedGame) {
	var free []bowling.Team
	for _, letter := range teamLetters {
		if !slices.ContainsFunc(games, func(g *checkedGame) bool { return g.Team == letter }) {
			free = append(free, letter)
		}
	}
	for _, team := range groupBy(games, (*checkedGame).teamKey) {
		if team[0].TeamName == "" {
			continue
		}
		letter := bowling.NoTeam
		for _, g := range team {
			letter = cmp.Or(letter, g.Team)
		}
		if letter == bowling.NoTeam && len(free) > 0 {
			letter = free[0]
			free = free[1:]
		}
		for _, g := range team {
			g.Team = cmp.Or(g.Team, letter)
		}
	}
}

// assignNumbersAndTimes completes sheets, which must be oldest first. Each gets its team letters,
// a number in its series if it has none, and a time later than that of the sheet before.
func assignNumbersAndTimes(sheets []sheet) {
	lastNumber := map[string]int{}
	var lastTime time.Time
	for i := range sheets {
		s := &sheets[i]
		assignTeamLetters(s.games)
		s.number = cmp.Or(s.number, lastNumber[s.series]+1)
		if s.series != "" {
			lastNumber[s.series] = s.number
		}
		// Sheets of the same time are set a microsecond apart, so that they keep the order of the file.
		s.played = s.games[0].played
		if !s.played.At.After(lastTime) {
			s.played.At = lastTime.Add(time.Microsecond).In(s.played.At.Location())
		}
		lastTime = s.played.At
	}
}
