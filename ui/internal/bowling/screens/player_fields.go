package screens

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

const (
	nameFieldWidth   = 16
	numberFieldWidth = 4
)

var errNotANumber = errors.New("not a whole number")

// playerFields are the controls for one player, in the set-up and in the roster.
type playerFields struct {
	name, handicap *kit.Field
	team           *kit.Choice[bowling.Team]
	kind           *kit.Choice[bowlerKind]
}

// bowlerKind is who bowls a line of the sheet on the lane, and how.
type bowlerKind struct {
	skill   bowling.Skill
	bumpers bool
}

var personKinds = []kit.Option[bowlerKind]{
	{Label: "Person ", Meaning: "A person, without bumpers. Left and right show what else there is."},
	{Value: bowlerKind{bumpers: true}, Label: "Bumpers", Meaning: "A person whose ball cannot go in the gutter. Records keeps it apart."},
}

func newPlayerFields(p bowling.Player, seat bowling.Seat) *playerFields {
	handicap := ""
	if p.Handicap > 0 {
		handicap = points(p.Handicap)
	}
	const teamMeaning = "Each team's total is kept for every game."
	unnamed := bowling.Bowler{Seat: seat}
	name := kit.NewField(p.Name, unnamed.Label(), "Type a name, or leave it empty, then Enter.", nameFieldWidth)
	name.Longest = match.LongestName
	return &playerFields{
		name:     name,
		handicap: kit.NewField(handicap, "0", "Pins added to each game. What you type here wins over an average.", numberFieldWidth),
		team: kit.NewChoice(p.Team,
			kit.Option[bowling.Team]{Value: bowling.TeamA, Label: "A", Meaning: teamMeaning},
			kit.Option[bowling.Team]{Value: bowling.TeamB, Label: "B", Meaning: teamMeaning},
			kit.Option[bowling.Team]{Value: bowling.NoTeam, Label: "-", Meaning: "On neither team."}),
		kind: kit.NewChoice(bowlerKind{p.Computer, p.Bumpers}, slices.Concat(personKinds, []kit.Option[bowlerKind]{
			{Value: bowlerKind{skill: bowling.Casual}, Label: "Casual ", Meaning: "A computer that averages about 110."},
			{Value: bowlerKind{skill: bowling.League}, Label: "League ", Meaning: "A computer that averages about 175."},
			{Value: bowlerKind{skill: bowling.Pro}, Label: "Pro    ", Meaning: "A computer that averages about 210."},
		})...),
	}
}

func (p *playerFields) player() (bowling.Player, error) {
	handicap, err := numberIn(p.handicap, int(bowling.PerfectScore))
	if err != nil {
		return bowling.Player{}, bowling.ErrHandicap
	}
	return bowling.Player{
		Name: kit.Inert(p.name.Value()), Handicap: bowling.Score(handicap), Team: p.team.Value(), Computer: p.kind.Value().skill, Bumpers: p.kind.Value().bumpers,
	}, nil
}

// numberIn reads a number from 0 to most. An empty field means what it shows.
func numberIn(field *kit.Field, most int) (int, error) {
	text := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(field.Value()), "%"))
	if text == "" {
		text = field.Placeholder
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0, errNotANumber
	}
	return n, nil
}
