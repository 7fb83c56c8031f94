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

const (
	teamsApartNote = "Kept each team on a sheet of its own, with pins and no points: " +
		"a lane, match or opponent column would show who met whom"
	tooManyNote = "Kept each team on a sheet of its own, with pins and no points, " +
		"where a game has more than ten bowlers"
	bowlersApartNote = "Kept bowlers apart where a date has more than ten: " +
		"a lane or match column would show who bowled together"
)

// arrange puts games on sheets, and returns the sheets oldest first. Games that share a game_id
// share a sheet. Games without one are split into nights, each night into groups that bowled
// together, and each group's games into a series of sheets.
func arrange(games []*checkedGame, notes *noteList) []*sheet {
	var withID, withoutID []*checkedGame
	seen := map[string]int{}
	for _, g := range games {
		g.assignID(seen)
		switch {
		case g.GameID != "":
			withID = append(withID, g)
		case !isBye(g.TeamName) || g.League == "":
			withoutID = append(withoutID, g)
		}
		if g.Date == "" && g.hasScore() {
			notes.addRow("Gave today's date to a game that had none")
		}
		if g.dayUnknown && g.hasScore() {
			notes.addRow("Dated a game that had no day to the start of its year or month")
		}
	}

	var sheets []*sheet
	for _, group := range lists.GroupBy(withID, func(g *checkedGame) store.ID { return g.id }) {
		first := group[0]
		assignTeamLetters(group)
		s := &sheet{id: first.id, series: first.SeriesID, number: first.GameNumber, games: group}
		s.fixture = fixtureOf(group, nil)
		sheets = append(sheets, s)
	}
	numberGames(withoutID)
	nights := groupByNight(withoutID)
	sizes := lineupSizes(nights)
	for _, night := range nights {
		for _, group := range splitNight(night, notes) {
			var forfeits []string
			if slices.ContainsFunc(group, (*checkedGame).isTeamLine) {
				group, forfeits = settleLineups(group, sizes[bowling.FoldName(group[0].League)], notes)
			}
			sheets = append(sheets, seriesSheets(group, forfeits)...)
		}
	}
	slices.SortStableFunc(sheets, func(a, b *sheet) int { return comparePlayed(a.games[0], b.games[0]) })
	assignNumbersAndTimes(sheets)
	return sheets
}

// isBye reports whether a team's name says that there is no team.
func isBye(team string) bool { return strings.EqualFold(team, "bye") }

func comparePlayed(a, b *checkedGame) int { return a.played.At.Compare(b.played.At) }

// numberGames reads each game's number in its night from its label, as in "2" or "Game #02". A file
// may count from 0. If its numbers run on from date to date, they give only the order.
func numberGames(games []*checkedGame) {
	type numberedGame struct {
		bowler string
		number int
	}
	dayOf := map[numberedGame]string{}
	firstDays := map[string]string{}
	numbers := map[*checkedGame]int{}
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
			g.number = number + 1 - lowest
		}
	}
}

// nightKey is the same for the games of one night.
type nightKey struct {
	// day is "" if the night is known by its week, since a team may bowl its half of a match early.
	day, league, series string
	week                int
	second              bool
	rules               bowling.Rules
	onLane              bool
	// repeat counts the times that a bowler's game numbers have started again. Each time begins another night.
	repeat int
	// alone is the ID of a game with no date, series, week or number, which is a night by itself.
	alone store.ID
}

// groupByNight groups games by their nightKey, oldest first, and gives each the label of its sheet.
// Without numbers, each bowler's first game goes on the first sheet, and so on.
func groupByNight(games []*checkedGame) [][]*checkedGame {
	type numberedGame struct {
		night       nightKey
		line, label string
	}
	seen := map[numberedGame]int{}
	nights := lists.GroupBy(games, func(g *checkedGame) nightKey {
		night := nightKey{
			day:    g.day(),
			league: bowling.FoldName(g.League),
			series: g.SeriesID,
			week:   g.Fixture.Week,
			second: g.Fixture.Second,
			rules:  g.game.Rules(),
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
		for _, line := range lists.GroupBy(night, (*checkedGame).lineKey) {
			for i, g := range line {
				g.sheetLabel = cmp.Or(strings.ToLower(g.numberLabel), strconv.Itoa(i+1))
			}
		}
	}
	return nights
}

func (g *checkedGame) label() string { return g.sheetLabel }

// splitNight splits a night's games into groups whose bowlers shared a sheet. A group that is too
// large for a sheet is split by date, then by team, and if that is not enough, by bowler.
func splitNight(night []*checkedGame, notes *noteList) [][]*checkedGame {
	// A team, or a bowler who has none, stays all night in the group of their first game.
	firstMeetings := map[string]string{}
	firstMeeting := func(g *checkedGame) string {
		who := g.lineKey()
		if g.isTeamLine() && g.opponent == "" {
			who = g.teamKey() + "\x00" + g.day()
		}
		if _, found := firstMeetings[who]; !found {
			firstMeetings[who] = g.meetingKey()
		}
		return firstMeetings[who]
	}

	var groups [][]*checkedGame
	for _, meeting := range lists.GroupBy(night, firstMeeting) {
		if fitsOneSheet(meeting) {
			groups = append(groups, meeting)
			continue
		}
		for _, group := range lists.GroupBy(meeting, (*checkedGame).day) {
			if fitsOneSheet(group) {
				groups = append(groups, group)
			} else {
				groups = append(groups, splitByTeam(group, notes)...)
			}
		}
	}
	return groups
}

func splitByTeam(group []*checkedGame, notes *noteList) [][]*checkedGame {
	var groups [][]*checkedGame
	teams := lists.GroupBy(group, (*checkedGame).teamKey)
	for i, team := range teams {
		switch {
		case !fitsOneSheet(team) || team[0].teamKey() == "":
			notes.add(bowlersApartNote)
			groups = append(groups, lists.GroupBy(team, (*checkedGame).lineKey)...)
			continue
		case len(teams) == 2:
			notes.add(tooManyNote)
			for _, g := range team {
				g.opponent = teams[1-i][0].TeamName // The team is not on a bye.
			}
		default:
			notes.add(teamsApartNote)
		}
		groups = append(groups, team)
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

// fitsOneSheet reports whether the games have few enough teams, and few enough bowlers in each game,
// for a series of sheets.
func fitsOneSheet(games []*checkedGame) bool {
	teams := 0
	for _, team := range lists.GroupBy(games, (*checkedGame).teamKey) {
		if team[0].teamKey() != "" {
			teams++
		}
	}
	for _, game := range lists.GroupBy(games, (*checkedGame).label) {
		if lists.Count(game, (*checkedGame).holdsPlace) > bowling.MaxPlayers {
			return false
		}
	}
	const teamsInMatch = 2
	return teams <= teamsInMatch
}

// seriesSheets puts the games of a group that bowled together on a series of sheets, by their labels.
func seriesSheets(group []*checkedGame, forfeits []string) []*sheet {
	if len(group) == 0 {
		return nil
	}
	assignTeamLetters(group)
	fixture := fixtureOf(group, forfeits)
	var bowlerKeys []string
	seats := map[string]int{}
	for seat, line := range lists.GroupBy(group, (*checkedGame).lineKey) {
		bowlerKeys = append(bowlerKeys, line[0].bowlerKey())
		seats[line[0].lineKey()] = seat
	}
	series := seriesID(group[0], bowlerKeys)

	bySheet := lists.GroupBy(group, (*checkedGame).label)
	// Shorter labels come first, so that "9" is before "10".
	slices.SortStableFunc(bySheet, func(a, b []*checkedGame) int {
		labelA, labelB := a[0].sheetLabel, b[0].sheetLabel
		return cmp.Or(cmp.Compare(len(labelA), len(labelB)), cmp.Compare(labelA, labelB))
	})
	// Numbers that no night could reach are some other count, and give only the order.
	keepsNumbers := !slices.ContainsFunc(group, func(g *checkedGame) bool {
		return g.number == 0 || (g.GameNumber == 0 && g.number > max(len(bySheet), league.MaxGames))
	})
	var sheets []*sheet
	for i, games := range bySheet {
		// The bowlers are in the same order on every sheet.
		slices.SortStableFunc(games, func(a, b *checkedGame) int { return seats[a.lineKey()] - seats[b.lineKey()] })
		for _, g := range games {
			if !keepsNumbers {
				g.number = 0
			}
		}
		number := cmp.Or(games[0].number, i+1)
		id := sheetID(series, games)
		sheets = append(sheets, &sheet{id: id, series: series, number: number, fixture: fixture, games: games})
	}
	return sheets
}

// assignTeamLetters gives the letters A and B to teams that have only a name. A third team gets no letter.
func assignTeamLetters(games []*checkedGame) {
	var free []bowling.Team
	for _, letter := range league.Sides() {
		if !slices.ContainsFunc(games, func(g *checkedGame) bool { return g.Team == letter }) {
			free = append(free, letter)
		}
	}
	for _, team := range lists.GroupBy(games, (*checkedGame).teamKey) {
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

// assignNumbersAndTimes completes sheets, which must be oldest first. Each gets a number in its
// series if it has none, and a time later than that of the sheet before.
func assignNumbersAndTimes(sheets []*sheet) {
	lastNumber := map[string]int{}
	var lastTime time.Time
	for _, s := range sheets {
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
