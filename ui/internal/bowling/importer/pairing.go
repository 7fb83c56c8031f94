package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/lists"
)

const (
	teamsApartNote = "Kept each team on a sheet of its own, with pins and no points: " +
		"a lane, match or opponent column would show who met whom"
	tooManyNote = "Kept each team on a sheet of its own, with pins and no points, " +
		"where a game has more than ten bowlers"
	bowlersApartNote = "Kept bowlers apart where a date has more than ten: " +
		"a lane or match column would show who bowled together"
	byeAdvice = "For a bye, write Bye in a column Opponent"
)

// teamsInMatch is how many teams can share a sheet.
const teamsInMatch = 2

// isBye reports whether a team's name says that there is no team.
func isBye(team string) bool { return strings.EqualFold(team, "bye") }

// checkNights refuses a league's row that lacks the week or the team which others of its date have,
// since it would be parted from its match. It also refuses several weeks that have no dates.
func checkNights(games []*Game) error {
	games = lists.Filter(games, func(g *Game) bool { return g.League != "" && g.GameID == "" })
	for _, night := range lists.GroupBy(games, func(g *Game) string { return bowling.FoldName(g.League) + g.day() }) {
		withWeek := lists.Prefer(night, func(g *Game) bool { return g.Fixture.Week > 0 })[0]
		withTeam := lists.Prefer(night, (*Game).isTeamLine)[0]
		for _, g := range night {
			switch {
			case g.Fixture.Week == 0 && withWeek.Fixture.Week > 0:
				return fmt.Errorf("%s: it has no week, though %s has", g.Position, withWeek.Position)
			case !g.isTeamLine() && withTeam.isTeamLine():
				return fmt.Errorf("%s: it has no team, though %s has", g.Position, withTeam.Position)
			case g.Date == "" && g.hasScore() && g.Fixture.Week != withWeek.Fixture.Week:
				return fmt.Errorf("%s: each week needs its date, since averages go by the date", g.Position)
			}
		}
	}
	return nil
}

// splitNight splits a night's games into groups whose bowlers shared a sheet. A group that is too
// large for a sheet is split by date, then by team, and if that is not enough, by bowler.
func splitNight(night []*Game, bad *badRows, notes *noteList) ([][]*Game, error) {
	// A team, or a bowler who has none, stays all night in the first meeting that their rows give.
	who := func(g *Game) string {
		if g.isTeamLine() {
			return g.teamKey()
		}
		return g.lineKey()
	}
	meetings := map[string]string{}
	for _, g := range night {
		meetings[who(g)] = cmp.Or(meetings[who(g)], g.meetingKey())
	}

	var groups [][]*Game
	for _, meeting := range lists.GroupBy(night, func(g *Game) string { return meetings[who(g)] }) {
		if fitsOneSheet(meeting) {
			groups = append(groups, meeting)
		} else {
			groups = append(groups, lists.GroupBy(meeting, (*Game).day)...)
		}
	}
	if night[0].isTeamLine() {
		if err := checkPairings(night, groups, bad); err != nil {
			return nil, err
		}
	}

	var fitting [][]*Game
	for _, group := range groups {
		group = lists.Filter(group, func(g *Game) bool { return !g.isTeamLine() || !isBye(g.TeamName) })
		if !fitsOneSheet(group) {
			fitting = append(fitting, splitByTeam(group, notes)...)
		} else if group != nil {
			fitting = append(fitting, group)
		}
	}
	return fitting, nil
}

// checkPairings refuses the row that keeps a league's night from being matches of two teams and at most
// one bye, which could otherwise give a team points for nothing. If the night has more than two teams
// and nothing to pair them by, it marks each as unpaired.
func checkPairings(night []*Game, groups [][]*Game, bad *badRows) error {
	saysWhoMet := slices.ContainsFunc(night, func(g *Game) bool { return g.pair+g.opponent != "" })
	if !saysWhoMet && len(teamsOf(night)) > teamsInMatch {
		for _, g := range night {
			g.Fixture.Unpaired = true
		}
		return nil
	}
	var onBye *Game
	firstRows := map[string]*Game{}
	for _, group := range groups {
		teams := teamsOf(group)
		if len(teams) > teamsInMatch {
			return crowdedError(teams)
		}
		first := group[0]
		for _, name := range []string{first.TeamName, teams[len(teams)-1][0].TeamName, first.opponent} {
			key := bowling.FoldName(name)
			if other := firstRows[key]; other != nil && other != first && name != "" && !isBye(name) {
				return fmt.Errorf("%s: %.40q is in another match on %s", first.Position, name, other.Position)
			}
			firstRows[key] = first
		}
		switch {
		case len(teams) == teamsInMatch || first.opponent != "" || !anyScore(group):
		case first.repeat > 0:
			return fmt.Errorf("%s: %.40q has this game twice", first.Position, first.Player)
		case onBye != nil:
			return fmt.Errorf("%s: %.40q has no opponent, and nor has %.40q on %s. %s",
				first.Position, first.TeamName, onBye.TeamName, onBye.Position, byeAdvice)
		case bad.pairs[first.pair]:
			return fmt.Errorf("%s: %.40q has no opponent, unless in a row that was skipped. %s",
				first.Position, first.TeamName, byeAdvice)
		default:
			onBye = first
		}
	}
	return nil
}

// crowdedError blames the last of the teams that have the fewest rows, as the likeliest to be a slip.
func crowdedError(teams [][]*Game) error {
	names := lists.Map(teams, func(team []*Game) string { return team[0].TeamName })
	slices.Reverse(teams)
	blamed := slices.MinFunc(teams, func(a, b []*Game) int { return len(a) - len(b) })
	return fmt.Errorf("%s: %d teams are in one match or on one pair of lanes: %.40q",
		blamed[0].Position, len(teams), names)
}

func teamsOf(games []*Game) [][]*Game {
	return lists.GroupBy(lists.Filter(games, func(g *Game) bool { return g.teamKey() != "" }), (*Game).teamKey)
}

func splitByTeam(group []*Game, notes *noteList) [][]*Game {
	var groups [][]*Game
	teams := lists.GroupBy(group, (*Game).teamKey)
	for i, team := range teams {
		for _, g := range team {
			g.Fixture.Unpaired = g.isTeamLine()
			if len(teams) == teamsInMatch {
				g.opponent = teams[1-i][0].TeamName
			}
		}
		switch {
		case !fitsOneSheet(team) || team[0].teamKey() == "":
			notes.add(bowlersApartNote)
			groups = append(groups, lists.GroupBy(team, (*Game).lineKey)...)
			continue
		case len(teams) == teamsInMatch:
			notes.add(tooManyNote)
		default:
			notes.add(teamsApartNote)
		}
		groups = append(groups, team)
	}
	return groups
}

// meetingKey is the same for the games of a night that were bowled together. It goes by the best
// evidence that the file has: the two teams that met, the match or lane, or the starting time.
func (g *Game) meetingKey() string {
	team := bowling.FoldName(g.TeamName)
	opponent := bowling.FoldName(g.opponent)
	switch {
	case team != "" && opponent != "":
		return min(team, opponent) + "\x00" + max(team, opponent)
	case g.pair != "":
		return g.pair
	case g.numberLabel == "" && team == "":
		return g.Played.At.Format(time.TimeOnly)
	default:
		return ""
	}
}

// fitsOneSheet reports whether the games have few enough teams, and few enough bowlers in each game,
// for a series of sheets.
func fitsOneSheet(games []*Game) bool {
	isCrowded := func(game []*Game) bool { return lists.Count(game, (*Game).holdsPlace) > bowling.MaxPlayers }
	return len(teamsOf(games)) <= teamsInMatch && !slices.ContainsFunc(lists.GroupBy(games, (*Game).label), isCrowded)
}
