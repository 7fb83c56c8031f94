package screens

import (
	"cmp"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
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
	// basis, percent and teams are for a game outside any league.
	basis, percent *kit.Field
	teams          *kit.Choice[bool]

	league *fields.NameChoice
	// teamNames names A and B in a league.
	teamNames  [2]*fields.NameChoice
	week       fields.Week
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
	basis := fields.NewTerm(league.Basis, league.Usual().Basis)
	percent := fields.NewTerm(league.Percent, league.Usual().Percent)
	if terms := lineup.FromAverage; terms != nil {
		source = handicapFromAverage
		basis.Suggest(strconv.Itoa(terms.Basis))
		percent.Suggest(strconv.Itoa(terms.Percent))
	}
	hasTeams := slices.ContainsFunc(lineup.Players, func(p record.Player) bool { return p.Team != bowling.NoTeam })
	return setupOptions{
		game:     kit.NewChoice(kind, gameOptions...),
		oil:      kit.NewChoice(lineup.Oil, oilOptions...),
		rules:    kit.NewChoice(lineup.Rules, fields.Rules...),
		handicap: kit.NewChoice(source, handicapOptions...),
		basis:    basis,
		percent:  percent,
		week:     fields.NewWeek(false),
		openLeague: &kit.Button{
			Label:       "Totals, teams, terms",
			Description: "Type a match in as totals, see the standings, and change the league's teams and terms.",
		},
		league:    fields.NewLeagueChoice(nil, ""),
		teamNames: [2]*fields.NameChoice{fields.NewTeamChoice(bowling.TeamA), fields.NewTeamChoice(bowling.TeamB)},
		teams:     kit.NewSwitch(hasTeams, "Two teams, with a total for each game."),
	}
}

func (o *setupOptions) onLane() bool { return o.game.Value() != keepingScore }

func (o *setupOptions) inLeague() bool { return !o.onLane() && o.league.IsPicked() }

func (o *setupOptions) usesTeams() bool { return o.inLeague() || o.teams.Value() }

func (o *setupOptions) usesHandicaps() bool { return o.inLeague() || o.handicap.Value() != noHandicap }

func (o *setupOptions) usesAverages() bool {
	return o.inLeague() || o.handicap.Value() == handicapFromAverage
}

// parseHandicapTerms returns the terms that give handicaps outside a league.
func (o *setupOptions) parseHandicapTerms() (league.Terms, error) {
	basis, basisErr := fields.Term(o.basis, league.Basis)
	percent, percentErr := fields.Term(o.percent, league.Percent)
	return league.Terms{Basis: basis, Percent: percent}, cmp.Or(basisErr, percentErr)
}

// controls returns the controls that apply to the kind of game that is chosen, other than a league night's own.
func (o *setupOptions) controls() []kit.FormRow {
	controls := []kit.FormRow{kit.Labelled("Game", o.game)}
	if o.onLane() {
		controls = append(controls, kit.Labelled("Oil", o.oil))
	} else {
		controls = append(controls, o.league.Rows()...)
	}
	if o.game.Value() == practising || o.inLeague() {
		return controls
	}
	controls = append(controls,
		kit.Labelled("Rules", o.rules),
		kit.Labelled("Teams", o.teams),
		kit.Labelled("Handicap", o.handicap))
	if o.usesAverages() {
		controls = append(controls,
			kit.Labelled("Basis", o.basis),
			kit.Labelled("Percent", o.percent))
	}
	return controls
}
