package screens

import (
	"errors"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	errBasis   = errors.New("the basis is a score from 0 to 300")
	errPercent = errors.New("the percentage is a whole number from 0 to 100")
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
	game           *kit.Choice[gameKind]
	oil            *kit.Choice[lane.Pattern]
	rules          *kit.Choice[bowling.Rules]
	handicap       *kit.Choice[handicapSource]
	basis, percent *kit.Field
	teams          *kit.Choice[bool]
}

func newOptions(last match.Lineup) options {
	source, basis, percent := noHandicap, "", ""
	if slices.ContainsFunc(last.Players, func(p match.Player) bool { return p.Handicap > 0 }) {
		source = typedHandicap
	}
	if last.Averaging != nil {
		source, basis, percent = averagedHandicap, points(last.Averaging.Basis), strconv.Itoa(last.Averaging.Percent)
	}
	game := keepingScore
	if last.Lane {
		game = bowlingOnLane
	}
	const formula = "A handicap is the percentage of what the average falls short of the basis."
	return options{
		oil: kit.NewChoice(last.Oil,
			kit.Option[lane.Pattern]{Value: lane.House, Label: "House", Meaning: "Dry outside and heavy in the middle, so it forgives a miss."},
			kit.Option[lane.Pattern]{Value: lane.Sport, Label: "Sport", Meaning: "Flat, so a miss stays a miss, and it wears fast."}),
		game: kit.NewChoice(game,
			kit.Option[gameKind]{Value: keepingScore, Label: "Keep score", Meaning: "Write down a real game, one key a ball."},
			kit.Option[gameKind]{Value: bowlingOnLane, Label: "Bowl", Meaning: "Throw the ball yourself, on a lane, against people or computers."},
			kit.Option[gameKind]{Value: practising, Label: "Practice", Meaning: "The first player bowls at ten leaves, or any. It counts toward no average."}),
		rules: kit.NewChoice(last.Rules,
			kit.Option[bowling.Rules]{Value: bowling.Traditional, Label: "Traditional", Meaning: "A strike adds the next two balls, and a spare the next one."},
			kit.Option[bowling.Rules]{Value: bowling.CurrentFrame, Label: "Current-frame", Meaning: "A strike is 30, a spare 10 plus its first ball. No fill balls."},
			kit.Option[bowling.Rules]{Value: bowling.NoTap, Label: "No-tap", Meaning: "Nine pins with the first ball count as a strike."}),
		handicap: kit.NewChoice(source,
			kit.Option[handicapSource]{Value: noHandicap, Label: "Off", Meaning: "Everyone bowls scratch."},
			kit.Option[handicapSource]{Value: typedHandicap, Label: "Typed in", Meaning: "Type each bowler's handicap beside the name."},
			kit.Option[handicapSource]{Value: averagedHandicap, Label: "From average", Meaning: "From each bowler's stored average. Without one it is 0, or what you type."}),
		basis:   kit.NewField(basis, "220", formula, numberFieldWidth),
		percent: kit.NewField(percent, "90", formula, numberFieldWidth),
		teams: kit.NewSwitch(slices.ContainsFunc(last.Players, func(p match.Player) bool { return p.Team != bowling.NoTeam }),
			"Two teams, with a total for each game."),
	}
}

func (o options) onLane() bool { return o.game.Value() != keepingScore }

// labelled is a control with the words before it.
type labelled struct {
	label   string
	control kit.Control
}

func (o options) shown() []labelled {
	shown := []labelled{{"Game", o.game}}
	if o.onLane() {
		shown = append(shown, labelled{"Oil", o.oil})
	}
	if o.game.Value() == practising {
		return shown
	}
	shown = append(shown, labelled{"Rules", o.rules}, labelled{"Teams", o.teams}, labelled{"Handicap", o.handicap})
	if o.handicap.Value() == averagedHandicap {
		shown = append(shown, labelled{"Basis", o.basis}, labelled{"Percent", o.percent})
	}
	return shown
}

// averaging returns nil unless handicaps come from averages.
func (o options) averaging() (*match.Averaging, kit.Control, error) {
	if o.handicap.Value() != averagedHandicap {
		return nil, nil, nil
	}
	basis, err := numberIn(o.basis, int(bowling.PerfectScore))
	if err != nil {
		return nil, o.basis, errBasis
	}
	percent, err := numberIn(o.percent, 100)
	if err != nil {
		return nil, o.percent, errPercent
	}
	return &match.Averaging{Basis: bowling.Score(basis), Percent: percent}, nil, nil
}
