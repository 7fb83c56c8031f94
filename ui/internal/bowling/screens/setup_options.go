package screens

import (
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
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

const handicapFormula = "A handicap is the percentage of what the average falls short of the basis."

func newTermField(term league.Term) *kit.Field {
	return kit.NewField("", strconv.Itoa(league.Usual().Get(term)), termWords[term].hint, numberFieldWidth)
}

// setupOptions are the controls of the set-up screen that concern the whole game.
type setupOptions struct {
	game     *kit.Choice[gameKind]
	oil      *kit.Choice[lane.Pattern]
	rules    *kit.Choice[bowling.Rules]
	handicap *kit.Choice[handicapSource]
	// basis, percent and teams are for a game outside any league.
	basis, percent *kit.Field
	teams          *kit.Choice[bool]

	league *nameChoice
	// teamNames names A and B in a league.
	teamNames  [2]*nameChoice
	week       weekFields
	openLeague *kit.Button
}

// newSetupOptions returns the controls, set from a line-up. The names of the league and the teams
// are left for the caller to set, since they depend on the directory.
func newSetupOptions(lineup match.Lineup) setupOptions {
	kind := keepingScore
	if lineup.Lane {
		kind = bowlingOnLane
	}
	source := noHandicap
	if slices.ContainsFunc(lineup.Players, func(p record.Player) bool { return p.Handicap > 0 }) {
		source = typedHandicap
	}
	basis, percent := newTermField(league.Basis), newTermField(league.Percent)
	if terms := lineup.FromAverage; terms != nil {
		source = handicapFromAverage
		basis.Suggest(strconv.Itoa(terms.Basis))
		percent.Suggest(strconv.Itoa(terms.Percent))
	}
	hasTeams := slices.ContainsFunc(lineup.Players, func(p record.Player) bool { return p.Team != bowling.NoTeam })
	return setupOptions{
		game:     kit.NewChoice(kind, gameOptions...),
		oil:      kit.NewChoice(lineup.Oil, oilOptions...),
		rules:    kit.NewChoice(lineup.Rules, rulesOptions...),
		handicap: kit.NewChoice(source, handicapOptions...),
		basis:    basis,
		percent:  percent,
		week:     newWeekFields(),
		openLeague: &kit.Button{
			Label:       "Totals, teams, terms",
			Description: "Type a match in as totals, see the standings, and change the league's teams and terms.",
		},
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

// parseHandicapTerms returns the terms that give handicaps outside a league, or else the invalid
// control and its error.
func (o *setupOptions) parseHandicapTerms() (terms league.Terms, invalid kit.Control, err error) {
	if terms.Basis, err = parseTerm(o.basis, league.Basis); err != nil {
		return terms, o.basis, err
	}
	terms.Percent, err = parseTerm(o.percent, league.Percent)
	return terms, o.percent, err
}

// controls returns the controls that apply to the kind of game that is chosen, other than a league night's own.
func (o *setupOptions) controls() []labelledControl {
	controls := []labelledControl{{"Game", o.game}}
	if o.onLane() {
		controls = append(controls, labelledControl{"Oil", o.oil})
	} else {
		controls = append(controls, o.league.controls()...)
	}
	if o.game.Value() == practising || o.inLeague() {
		return controls
	}
	controls = append(controls,
		labelledControl{"Rules", o.rules},
		labelledControl{"Teams", o.teams},
		labelledControl{"Handicap", o.handicap})
	if o.usesAverages() {
		controls = append(controls,
			labelledControl{"Basis", o.basis},
			labelledControl{"Percent", o.percent})
	}
	return controls
}
