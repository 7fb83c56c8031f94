package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/store"
)

// groupBy keeps the order in which each key first came.
func groupBy[Key comparable](games []*checkedGame, key func(*checkedGame) Key) [][]*checkedGame {
	var groups [][]*checkedGame
	index := map[Key]int{}
	for _, c := range games {
		k := key(c)
		if _, known := index[k]; !known {
			index[k], groups = len(groups), append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], c)
	}
	return groups
}

func (c *checkedGame) bowlerKey() string { return bowling.FoldName(c.Player) }

func (c *checkedGame) teamKey() string { return cmp.Or(bowling.FoldName(c.TeamName), string(c.Team)) }

// day is "" for a game without a date. It is the day as written, so that it is the same in every zone.
func (c *checkedGame) day() string {
	if c.Date == "" {
		return ""
	}
	return c.played.At.Format(time.DateOnly)
}

// arrange puts games on sheets, oldest first: by their game_id, or else as the file shows
// who bowled together.
func arrange(games []*checkedGame, notes *noteList) []sheet {
	var identified, others []*checkedGame
	seen := map[string]int{}
	for _, c := range games {
		c.assignID(seen)
		if c.GameID != "" {
			identified = append(identified, c)
		} else {
			others = append(others, c)
		}
		if c.Date == "" {
			notes.addRow("Gave today's date to a game that had none")
		}
	}
	var sheets []sheet
	for _, on := range groupBy(identified, func(c *checkedGame) store.ID { return c.id }) {
		sheets = append(sheets, sheet{id: on[0].id, series: on[0].SeriesID, number: on[0].GameNumber, games: on})
	}
	for _, night := range groupByNight(others) {
		for _, party := range splitNight(night, notes) {
			sheets = append(sheets, seriesSheets(party)...)
		}
	}
	slices.SortStableFunc(sheets, func(a, b sheet) int { return a.games[0].played.At.Compare(b.games[0].played.At) })
	assignNumbersAndTimes(sheets)
	return sheets
}

// assignID names a game the same way at every import. Without a game_id the name comes
// from what was bowled, and from how often the file has notes so before, since the same
// game can be bowled twice.
func (c *checkedGame) assignID(seen map[string]int) {
	id := c.GameID
	switch {
	case len(id) <= 64 && strings.HasPrefix(id, "bowling-") && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == "":
		c.id = store.ID(id)
	case id != "":
		c.id = match.ImportID(id)
	default:
		when, marks := "", c.game.String()
		if c.Date != "" {
			when = c.played.At.Format(time.DateTime)
		}
		if c.game.TotalOnly() {
			marks = fmt.Sprint("total ", c.game.Score())
		}
		content := fmt.Sprint([]string{c.bowlerKey(), when, c.game.Rules().String(), marks})
		seen[content]++
		c.id = match.ImportID(content, strconv.Itoa(seen[content]))
	}
}

// groupByNight groups the games of one date and kind. A game with neither a date nor a number stands alone.
func groupByNight(games []*checkedGame) [][]*checkedGame {
	type night struct {
		day, league, series string
		rules               bowling.Rules
		onLane              bool
		// round counts the times that a bowler's numbers have started again.
		round int
		alone store.ID
	}
	type numbered struct {
		night
		name, label string
	}
	rounds := map[numbered]int{}
	return groupBy(games, func(c *checkedGame) night {
		if c.GameNumber > 0 {
			c.numberLabel = strconv.Itoa(c.GameNumber)
		}
		n := night{day: c.day(), league: bowling.FoldName(c.League), series: c.SeriesID, rules: c.game.Rules(), onLane: c.Lane}
		switch game := (numbered{n, c.bowlerKey(), c.numberLabel}); {
		case c.numberLabel != "":
			n.round, c.repeat = rounds[game], rounds[game]
			rounds[game]++
		case n.day == "" && n.series == "":
			n.alone = c.id
		}
		return n
	})
}

// splitNight splits a night into those who shared a sheet.
func splitNight(night []*checkedGame, notes *noteList) (parties [][]*checkedGame) {
	slices.SortStableFunc(night, func(a, b *checkedGame) int { return a.played.At.Compare(b.played.At) })
	meetings := map[string]string{}
	meeting := func(c *checkedGame) string {
		who := c.bowlerKey() + "\x00" + c.teamKey()
		if _, known := meetings[who]; !known { // A bowler stays with those they began with.
			meetings[who] = c.meetingKey()
		}
		return meetings[who]
	}
	for _, party := range groupBy(night, meeting) {
		if fitsOneSheet(party) {
			parties = append(parties, party)
			continue
		}
		for _, team := range groupBy(party, (*checkedGame).teamKey) {
			if fitsOneSheet(team) && team[0].teamKey() != "" {
				notes.add("Kept each team on a sheet of its own, with pins and no points: a lane, match or opponent column would show who met whom")
				parties = append(parties, team)
			} else {
				notes.add("Kept bowlers apart where a date has more than ten: a lane or match column would show who bowled together")
				parties = append(parties, groupBy(team, (*checkedGame).bowlerKey)...)
			}
		}
	}
	return parties
}

// meetingKey is the same for the bowlers of a night who began together.
func (c *checkedGame) meetingKey() string {
	switch own, other := bowling.FoldName(c.TeamName), bowling.FoldName(c.opponent); {
	case own != "" && other != "":
		return min(own, other) + "\x00" + max(own, other)
	case c.pair != "":
		return c.pair
	case c.numberLabel == "" && own == "":
		return c.played.At.Format(time.TimeOnly)
	default:
		return ""
	}
}

func fitsOneSheet(party []*checkedGame) bool {
	teams := slices.DeleteFunc(groupBy(party, (*checkedGame).teamKey), func(team []*checkedGame) bool { return team[0].teamKey() == "" })
	return len(groupBy(party, (*checkedGame).bowlerKey)) <= bowling.MaxPlayers && len(teams) <= 2
}

// seriesSheets puts a party's games on sheets by their numbers, or else each bowler's first on the first.
func seriesSheets(party []*checkedGame) []sheet {
	assignTeamLetters(party)
	var names []string
	for _, bowler := range groupBy(party, (*checkedGame).bowlerKey) {
		names = append(names, bowler[0].bowlerKey())
		for i, c := range bowler {
			c.sheetLabel = cmp.Or(strings.TrimLeft(strings.ToLower(c.numberLabel), "game #0"), strconv.Itoa(i+1))
		}
	}
	first, series := party[0], party[0].SeriesID
	if series == "" && (first.Date != "" || first.numberLabel != "") {
		parts := append(slices.Sorted(slices.Values(names)), first.day()+" 00:00:00")
		if first.repeat > 0 || first.game.Rules() != bowling.Traditional {
			parts = append(parts, strconv.Itoa(first.repeat), first.game.Rules().String())
		}
		if first.Date == "" { // Nothing else tells one undated night from another.
			parts = append(parts, string(first.id))
		}
		series = string(match.ImportID(parts...))
	}
	turns := groupBy(party, func(c *checkedGame) string { return c.sheetLabel })
	slices.SortStableFunc(turns, func(a, b []*checkedGame) int {
		return cmp.Or(cmp.Compare(len(a[0].sheetLabel), len(b[0].sheetLabel)), cmp.Compare(a[0].sheetLabel, b[0].sheetLabel))
	})
	var sheets []sheet
	for i, on := range turns {
		slices.SortStableFunc(on, func(a, b *checkedGame) int {
			return cmp.Compare(slices.Index(names, a.bowlerKey()), slices.Index(names, b.bowlerKey()))
		})
		sheets = append(sheets, sheet{id: sheetID(series, on), series: series, number: cmp.Or(on[0].GameNumber, i+1), games: on})
	}
	return sheets
}

// sheetID does not depend on the scores where the file numbers its games, so that one
// which has been edited is known again.
func sheetID(series string, on []*checkedGame) store.ID {
	switch first := on[0]; {
	case first.numberLabel != "" && first.SeriesID == "":
		return match.ImportID(series, first.sheetLabel, bowling.FoldName(first.League))
	case len(on) == 1:
		return first.id
	}
	var ids []string
	for _, c := range on {
		ids = append(ids, string(c.id))
	}
	return match.ImportID(slices.Sorted(slices.Values(ids))...)
}

// assignTeamLetters makes A and B of the teams that have only a name. A third is left without.
func assignTeamLetters(games []*checkedGame) {
	free := slices.DeleteFunc([]bowling.Team{bowling.TeamA, bowling.TeamB}, func(team bowling.Team) bool {
		return slices.ContainsFunc(games, func(c *checkedGame) bool { return c.Team == team })
	})
	for _, team := range groupBy(games, (*checkedGame).teamKey) {
		if team[0].TeamName == "" {
			continue
		}
		letter := bowling.NoTeam
		for _, c := range team {
			letter = cmp.Or(letter, c.Team)
		}
		if letter == bowling.NoTeam && len(free) > 0 {
			letter, free = free[0], free[1:]
		}
		for _, c := range team {
			c.Team = cmp.Or(c.Team, letter)
		}
	}
}
