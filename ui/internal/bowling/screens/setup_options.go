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

// handicapSource says where the bowlers' handicaps come from.
type handicapSource uint8

const (
	noHandicap handicapSource = iota
	typedHandicap
	handicapFromAverage
)

// gameKind says whether a game is written on a sheet, bowled on the lane, or practice on the lane.
type gameKind uint8

const (
	keepingScore gameKind = iota
	bowlingOnLane
	practising
)

var (
	gameOptions = []kit.Option[gameKind]{
		{Value: keepingScore, Label: "Keep score", Description: "Write down a real game, one key a ball."},
		{
			Value:       bowlingOnLane,
			Label:       "Bowl",
			Description: "Throw the ball yourself, on a lane, against people or computers.",
		},
		{
			Value:       practising,
			Label:       "Practice",
			Description: "The first player practises spares. It counts toward no average.",
		},
	}
	oilOptions = []kit.Option[lane.Pattern]{
		{Value: lane.House, Label: "House", Description: "Dry outside and heavy in the middle, so it forgives a miss."},
		{Value: lane.Sport, Label: "Sport", Description: "Flat, so a miss stays a miss, and it wears fast."},
	}
	rulesOptions = []kit.Option[bowling.Rules]{
		{
			Value:       bowling.Traditional,
			Label:       "Traditional",
			Description: "A strike adds the next two balls, and a spare the next one.",
		},
		{
			Value:       bowling.CurrentFrame,
			Label:       "Current-frame",
			Description: "A strike is 30, a spare 10 plus its first ball. No fill balls.",
		},
		{Value: bowling.NoTap, Label: "No-tap", Description: "Nine pins with the first ball count as a strike."},
	}
	handicapOptions = []kit.Option[handicapSource]{
		{Value: noHandicap, Label: "Off", Description: "Nobody gets extra pins."},
		{
			Value:       typedHandicap,
			Label:       "Typed in",
			Description: "Type each bowler's handicap beside the name, or keep their last.",
		},
		{
			Value:       handicapFromAverage,
			Label:       "From average",
			Description: "From each bowler's stored average. A new bowler can enter with one.",
		},
	}
)

// setupOptions are the controls of the set-up screen that concern the whole game.
type setupOptions struct {
	game     *kit.Choice[gameKind]
	oil      *kit.Choice[lane.Pattern]
	rules    *kit.Choice[bowling.Rules]
	handicap *kit.Choice[handicapSource]
	terms    termFields
	league   *nameChoice
	// teamNames names A and B in a league. teams turns teams on outside a league.
	teamNames [2]*nameChoice
	teams     *kit.Choice[bool]
}

// newSetupOptions returns the controls, set from a line-up. The names of the league and the teams
// are left for the caller to set, since they depend on the directory.
func newSetupOptions(lineup match.Lineup) setupOptions {
	kind := keepingScore
	if lineup.Lane {
		kind = bowlingOnLane
	}
	source := noHandicap
	if slices.ContainsFunc(lineup.Players, func(p match.Player) bool { return p.Handicap > 0 }) {
		source = typedHandicap
	}
	terms := newTermFields()
	switch {
	case lineup.LeagueInfo.League != "":
		terms.suggest(lineup.LeagueInfo.Terms)
	case lineup.AverageTerms != nil:
		source = handicapFromAverage
		terms[league.Basis].Suggest(formatScore(lineup.AverageTerms.Basis))
		terms[league.Percent].Suggest(strconv.Itoa(lineup.AverageTerms.Percent))
	}
	hasTeams := slices.ContainsFunc(lineup.Players, func(p match.Player) bool { return p.Team != bowling.NoTeam })
	return setupOptions{
		game:      kit.NewChoice(kind, gameOptions...),
		oil:       kit.NewChoice(lineup.Oil, oilOptions...),
		rules:     kit.NewChoice(lineup.Rules, rulesOptions...),
		handicap:  kit.NewChoice(source, handicapOptions...),
		terms:     terms,
		league:    newLeagueChoice(),
		teamNames: [2]*nameChoice{newTeamChoice(bowling.TeamA), newTeamChoice(bowling.TeamB)},
		teams:     kit.NewSwitch(hasTeams, "Two teams, with a total for each game."),
	}
}

func (o *setupOptions) onLane() bool { return o.game.Value() != keepingScore }

func (o *setupOptions) inLeague() bool { return !o.onLane() && o.league.isPicked() }

func (o *setupOptions) usesTeams() bool { return o.inLeague() || o.teams.Value() }

func (o *setupOptions) usesHandicaps() bool { return o.inLeague() || o.handicap.Value() != noHandicap }

func (o *setupOptions) usesAverages() bool {
	return o.inLeague() || o.handicap.Value() == handicapFromAverage
}

// controls returns the controls that apply to the kind of game that is chosen.
func (o *setupOptions) controls() []labelledControl {
	controls := []labelledControl{{"Game", o.game}}
	if o.onLane() {
		controls = append(controls, labelledControl{"Oil", o.oil})
	} else {
		controls = append(controls, o.league.controls()...)
	}
	if o.game.Value() == practising {
		return controls
	}

	if o.inLeague() {
		controls = append(controls, o.teamNames[0].controls()...)
		controls = append(controls, o.teamNames[1].controls()...)
		return append(controls,
			labelledControl{"Rules", o.rules},
			labelledControl{"Basis", o.terms[league.Basis]},
			labelledControl{"Percent", o.terms[league.Percent]},
			labelledControl{"Game win", o.terms[league.GamePoints]},
			labelledControl{"Night win", o.terms[league.SeriesPoints]},
			labelledControl{"Penalty", o.terms[league.BlindPenalty]})
	}

	controls = append(controls,
		labelledControl{"Rules", o.rules},
		labelledControl{"Teams", o.teams},
		labelledControl{"Handicap", o.handicap})
	if o.usesAverages() {
		controls = append(controls,
			labelledControl{"Basis", o.terms[league.Basis]},
			labelledControl{"Percent", o.terms[league.Percent]})
	}
	return controls
}
