package screens

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	nameFieldWidth   = 16
	numberFieldWidth = 4
)

const enteringMeaning = "A new bowler's entering average sets their handicap until three games are in."

var (
	errNotANumber = errors.New("not a whole number")
	errAverage    = errors.New("an average is a whole number from 0 to 300")
)

// playerFields are the controls for one player, in the set-up and in the roster.
type playerFields struct {
	name, average, handicap *kit.Field
	team                    *kit.Choice[teamPlace]
	kind                    *kit.Choice[bowlerKind]
}

// teamPlace is a bowler's team, and whether they are there to bowl for it.
type teamPlace struct {
	team  bowling.Team
	blind bool
}

const (
	teamMeaning  = "Each team's total is kept for every game."
	blindMeaning = "Absent: the team gets their average less the penalty, plus handicap."
)

var (
	teamPlaces = []kit.Option[teamPlace]{
		{Value: teamPlace{team: bowling.TeamA}, Label: "A", Description: teamMeaning},
		{Value: teamPlace{team: bowling.TeamB}, Label: "B", Description: teamMeaning},
		{Label: "-", Description: "On neither team."},
	}
	blindPlaces = []kit.Option[teamPlace]{
		{Value: teamPlace{bowling.TeamA, true}, Label: "A blind", Description: blindMeaning},
		{Value: teamPlace{team: bowling.TeamA}, Label: "A", Description: teamMeaning + " Left makes an absent bowler blind."},
		{Value: teamPlace{team: bowling.TeamB}, Label: "B", Description: teamMeaning + " Right makes an absent bowler blind."},
		{Value: teamPlace{bowling.TeamB, true}, Label: "B blind", Description: blindMeaning},
		teamPlaces[2],
	}
)

// bowlerKind is who bowls a line of the sheet on the lane, and how.
type bowlerKind struct {
	skill   bowling.Skill
	bumpers bool
}

var personKinds = []kit.Option[bowlerKind]{
	{Label: "Person ", Description: "A person, without bumpers. Left and right show what else there is."},
	{Value: bowlerKind{bumpers: true}, Label: "Bumpers", Description: "A person whose ball cannot go in the gutter. Records keeps it apart."},
}

func newPlayerFields(p bowling.Player) *playerFields {
	handicap := ""
	if p.Handicap > 0 {
		handicap = formatScore(p.Handicap)
	}
	name := kit.NewField(p.Name, "", "Type a name, or leave it empty, then Enter.", nameFieldWidth)
	name.MaxLength = match.MaxNameLength
	return &playerFields{
		name:     name,
		average:  kit.NewField("", "-", enteringMeaning, numberFieldWidth),
		handicap: kit.NewField(handicap, "0", "Pins added to each game. What you type here wins over an average.", numberFieldWidth),
		team:     kit.NewChoice(teamPlace{team: p.Team}, teamPlaces...),
		kind: kit.NewChoice(bowlerKind{p.Computer, p.Bumpers}, slices.Concat(personKinds, []kit.Option[bowlerKind]{
			{Value: bowlerKind{skill: bowling.Casual}, Label: "Casual ", Description: "A computer that averages about 110."},
			{Value: bowlerKind{skill: bowling.League}, Label: "League ", Description: "A computer that averages about 175."},
			{Value: bowlerKind{skill: bowling.Pro}, Label: "Pro    ", Description: "A computer that averages about 210."},
		})...),
	}
}

// offerBlind says whether the bowler may be absent.
func (p *playerFields) offerBlind(may bool) {
	if may {
		p.team.SetOptions(p.team.Value(), blindPlaces...)
	} else {
		p.team.SetOptions(teamPlace{team: p.team.Value().team}, teamPlaces...)
	}
}

// player returns the rest even if the handicap is wrong.
func (p *playerFields) player() (bowling.Player, error) {
	handicap, err := numberIn(p.handicap, int(bowling.PerfectScore))
	if err != nil {
		err = bowling.ErrHandicap
	}
	return bowling.Player{
		Name: text.Sanitize(p.name.Value()), Handicap: bowling.Score(handicap), Team: p.team.Value().team, Computer: p.kind.Value().skill, Bumpers: p.kind.Value().bumpers,
	}, err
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
