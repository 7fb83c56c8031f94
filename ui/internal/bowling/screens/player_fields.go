package screens

import (
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/text"
)

const (
	nameFieldWidth = 16

	teamHint  = "Each team's total is kept for every game."
	blindHint = "Absent: the team gets their average less the penalty, plus handicap."
)

// playerFields are the controls for one player, on the set-up screen and in the bowler form.
type playerFields struct {
	name, average, handicap *kit.Field
	team                    *kit.Choice[teamRole]
	kind                    *kit.Choice[bowlerKind]
}

// teamRole is a bowler's team, and whether the bowler is absent and so gets a blind score.
type teamRole struct {
	team  bowling.Team
	blind bool
}

var (
	noTeamOption = kit.Option[teamRole]{Label: "-", Description: "On neither team."}

	teamOptions = []kit.Option[teamRole]{
		{Value: teamRole{team: bowling.TeamA}, Label: "A", Description: teamHint},
		{Value: teamRole{team: bowling.TeamB}, Label: "B", Description: teamHint},
		noTeamOption,
	}
	teamOptionsWithBlinds = []kit.Option[teamRole]{
		{Value: teamRole{team: bowling.TeamA, blind: true}, Label: "A absent", Description: blindHint},
		{
			Value:       teamRole{team: bowling.TeamA},
			Label:       "A",
			Description: teamHint + " Left marks the bowler absent.",
		},
		{
			Value:       teamRole{team: bowling.TeamB},
			Label:       "B",
			Description: teamHint + " Right marks the bowler absent.",
		},
		{Value: teamRole{team: bowling.TeamB, blind: true}, Label: "B absent", Description: blindHint},
		noTeamOption,
	}
)

// bowlerKind says who throws a bowler's balls on the lane: a person, perhaps with some help, or a
// computer of some skill.
type bowlerKind struct {
	skill           bowling.Skill
	bumpers, guided bool
}

var personOptions = []kit.Option[bowlerKind]{
	{Label: "Person ", Description: "A person who aims. Left and right show what else there is."},
	{
		Value:       bowlerKind{guided: true},
		Label:       "Guided ",
		Description: "A person whose shots are lined up for them. Records keeps it apart.",
	},
	{
		Value:       bowlerKind{bumpers: true},
		Label:       "Bumpers",
		Description: "Guided, and the ball cannot go in the gutter. Records keeps it apart.",
	},
}

// bowlerOptions returns the options for a person, and then one for each rival.
func bowlerOptions() []kit.Option[bowlerKind] {
	options := slices.Clone(personOptions)
	for rival := range rivals.Count {
		options = append(options, kit.Option[bowlerKind]{
			Value:       bowlerKind{skill: bowling.Skills()[rival]},
			Label:       kit.Fit(rival.String(), len("Bumpers"), kit.Start),
			Description: rival.Character().About[rivals.OnLane],
		})
	}
	return options
}

func newPlayerFields(p bowling.Player) *playerFields {
	const handicapHint = "Pins added to each game. What you type here wins over an average."
	name := fields.NewName(p.Name, "Type a name, or leave it empty, then Enter.", nameFieldWidth)
	handicap := ""
	if p.Handicap > 0 && !p.Derived.Handicap {
		handicap = fmt.Sprint(p.Handicap)
	}
	kind := bowlerKind{skill: p.Computer, bumpers: p.Bumpers, guided: p.Guided && !p.Bumpers}
	return &playerFields{
		name:     name,
		average:  fields.NewEntering(0),
		handicap: kit.NewField(handicap, "0", handicapHint, fields.NumberWidth),
		team:     kit.NewChoice(teamRole{team: p.Team}, teamOptions...),
		kind:     kit.NewChoice(kind, bowlerOptions()...),
	}
}

// allowBlind adds the options for an absent bowler to the choice of team, or takes them away.
func (p *playerFields) allowBlind(allow bool) {
	role := p.team.Value()
	if allow {
		p.team.SetOptions(role, teamOptionsWithBlinds...)
	} else {
		p.team.SetOptions(teamRole{team: role.team}, teamOptions...)
	}
}

// player returns the player that the fields describe. If the handicap is invalid it returns an
// error, along with the rest of the player.
func (p *playerFields) player() (bowling.Player, error) {
	player := bowling.Player{
		Name:     text.Sanitize(p.name.Value()),
		Team:     p.team.Value().team,
		Computer: p.kind.Value().skill,
		Bumpers:  p.kind.Value().bumpers,
		Guided:   p.kind.Value().guided,
	}
	var err error
	player.Handicap, err = fields.Score(p.handicap, bowling.ErrHandicap)
	return player, err
}
