package screens

import (
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

type handicapSource uint8

const (
	noHandicap handicapSource = iota
	typedHandicap
	averagedHandicap
)

type gameKind uint8

const (
	keepingScore gameKind = iota
	bowlingOnLane
	practising
)

// options are the controls of the set-up that concern everyone.
type options struct {
	game     *kit.Choice[gameKind]
	oil      *kit.Choice[lane.Pattern]
	rules    *kit.Choice[bowling.Rules]
	handicap *kit.Choice[handicapSource]
	terms    termFields
	league   *nameChoice
	sides    [2]*nameChoice
	teams    *kit.Choice[bool]
}

func newOptions(last match.Lineup) options {
	source, terms := noHandicap, newTermFields()
	if slices.ContainsFunc(last.Players, func(p match.Player) bool { return p.Handicap > 0 }) {
		source = typedHandicap
	}
	switch {
	case last.LeagueInfo.League != "":
		terms.offer(last.LeagueInfo.Terms)
	case last.Averaging != nil:
		source = averagedHandicap
		terms[league.Basis].Suggest(formatScore(last.Averaging.Basis))
		terms[league.Percent].Suggest(strconv.Itoa(last.Averaging.Percent))
	}
	game := keepingScore
	if last.Lane {
		game = bowlingOnLane
	}
	return options{
		oil: kit.NewChoice(last.Oil,
			kit.Option[lane.Pattern]{Value: lane.House, Label: "House", Description: "Dry outside and heavy in the middle, so it forgives a miss."},
			kit.Option[lane.Pattern]{Value: lane.Sport, Label: "Sport", Description: "Flat, so a miss stays a miss, and it wears fast."}),
		game: kit.NewChoice(game,
			kit.Option[gameKind]{Value: keepingScore, Label: "Keep score", Description: "Write down a real game, one key a ball."},
			kit.Option[gameKind]{Value: bowlingOnLane, Label: "Bowl", Description: "Throw the ball yourself, on a lane, against people or computers."},
			kit.Option[gameKind]{Value: practising, Label: "Practice", Description: "The first player bowls at ten leaves, or any. It counts toward no average."}),
		rules: newRulesChoice(last.Rules),
		handicap: kit.NewChoice(source,
			kit.Option[handicapSource]{Value: noHandicap, Label: "Off", Description: "Everyone bowls scratch."},
			kit.Option[handicapSource]{Value: typedHandicap, Label: "Typed in", Description: "Type each bowler's handicap beside the name, or keep their last."},
			kit.Option[handicapSource]{Value: averagedHandicap, Label: "From average", Description: "From each bowler's stored average. A new bowler can enter with one."}),
		terms: terms, league: newLeagueChoice(),
		sides: [2]*nameChoice{newNameChoice("Team A", "", "Team A", false), newNameChoice("Team B", "", "Team B", false)},
		teams: kit.NewSwitch(slices.ContainsFunc(last.Players, func(p match.Player) bool { return p.Team != bowling.NoTeam }),
			"Two teams, with a total for each game."),
	}
}

func (o *options) onLane() bool { return o.game.Value() != keepingScore }

func (o *options) inLeague() bool { return !o.onLane() && o.league.picked() }

func (o *options) teamed() bool { return o.inLeague() || o.teams.Value() }

func (o *options) handicapped() bool { return o.inLeague() || o.handicap.Value() != noHandicap }

func (o *options) averaged() bool { return o.inLeague() || o.handicap.Value() == averagedHandicap }

func (o *options) shown() []labelledControl {
	game, rules := labelledControl{"Game", o.game}, labelledControl{"Rules", o.rules}
	formula := []labelledControl{{"Basis", o.terms[league.Basis]}, {"Percent", o.terms[league.Percent]}}
	usual := []labelledControl{rules, {"Teams", o.teams}, {"Handicap", o.handicap}}
	if o.averaged() {
		usual = append(usual, formula...)
	}
	switch {
	case o.game.Value() == practising:
		return []labelledControl{game, {"Oil", o.oil}}
	case o.onLane():
		return append([]labelledControl{game, {"Oil", o.oil}}, usual...)
	case !o.inLeague():
		return slices.Concat([]labelledControl{game}, o.league.shown(), usual)
	default:
		return slices.Concat([]labelledControl{game}, o.league.shown(), o.sides[0].shown(), o.sides[1].shown(), []labelledControl{rules}, formula,
			[]labelledControl{{"Game pts", o.terms[league.GamePoints]}, {"Night pts", o.terms[league.SeriesPoints]}, {"Penalty", o.terms[league.BlindPenalty]}})
	}
}

func newRulesChoice(rules bowling.Rules) *kit.Choice[bowling.Rules] {
	return kit.NewChoice(rules,
		kit.Option[bowling.Rules]{Value: bowling.Traditional, Label: "Traditional", Description: "A strike adds the next two balls, and a spare the next one."},
		kit.Option[bowling.Rules]{Value: bowling.CurrentFrame, Label: "Current-frame", Description: "A strike is 30, a spare 10 plus its first ball. No fill balls."},
		kit.Option[bowling.Rules]{Value: bowling.NoTap, Label: "No-tap", Description: "Nine pins with the first ball count as a strike."})
}

func newLeagueChoice() *nameChoice {
	return newNameChoice("League", "A league keeps its own teams, averages and standings.", "Its name", true)
}
