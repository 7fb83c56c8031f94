package bowling

import (
	"errors"
	"slices"
)

// Reasons for refusing a player.
var (
	ErrHandicap = errors.New("a handicap is a whole number from 0 to 300")
	ErrTeam     = errors.New("the teams are A and B")
	ErrSkill    = errors.New("a computer bowler has one of the known skills, and bowls only on the lane")
)

// Seat is a bowler's number in a game, from 0. It is their place in the order of play
// too, unless that has been changed.
type Seat int

// Team is the side that a player bowls for.
type Team string

// The teams.
const (
	NoTeam Team = ""
	TeamA  Team = "A"
	TeamB  Team = "B"
)

// Skill is how well a computer bowls.
type Skill string

// The skills. Person marks a player who is not a computer.
const (
	Person Skill = ""
	Casual Skill = "casual"
	Crab   Skill = "crab"
	Parrot Skill = "parrot"
	Heron  Skill = "heron"
	League Skill = "league"
	Shark  Skill = "shark"
	Pro    Skill = "pro"
)

// Skills returns the skills of the computer bowlers, weakest first.
func Skills() []Skill { return []Skill{Casual, Crab, Parrot, Heron, League, Shark, Pro} }

// Title returns the name of the computer bowler that has a skill.
func (s Skill) Title() string {
	return map[Skill]string{
		Casual: "Gull", Crab: "Crab", Parrot: "Parrot", Heron: "Heron",
		League: "Octopus", Shark: "Shark", Pro: "Admiral",
	}[s]
}

// Player is someone who bowls. Any name will do, even an empty or repeated one.
type Player struct {
	Name string
	// Handicap is added to the player's score in each game.
	Handicap Score
	Team     Team
	Computer Skill
	// Bumpers keep the player's ball out of the gutters. Such games count toward a separate [Career].
	Bumpers bool
	// Guided has each of the player's spares lined up for them, as Bumpers does too. Such games count
	// toward a separate [Career].
	Guided bool
	// Entering is the average that a new bowler brings from elsewhere, or 0.
	Entering Score
	// Blind is the scratch score that stands in for a player who is [Player.Absent]. It counts for the
	// team, and never for the bowler.
	Blind Score
	// Substitute marks a bowler who stands in for one of a team's regulars.
	Substitute bool
	Derived    Derived
}

// Derived says which of a player's figures are for a league to work out, and so to replace. The
// others were typed or given in a file, and stand. Blind is set only on a player who is absent.
type Derived struct {
	Handicap, Blind bool
}

// Absent reports whether the player has a blind score, even one that their league has yet to work out.
func (p Player) Absent() bool { return p.Blind > 0 || p.Derived.Blind }

// IsLinedUp reports whether the lane lines the player's shots up for them.
func (p Player) IsLinedUp() bool { return p.Guided || p.Bumpers }

func (p Player) check(lane bool) error {
	switch {
	case !p.Handicap.valid():
		return ErrHandicap
	case !p.Entering.valid() || !p.Blind.valid():
		return ErrScore
	case p.Team != NoTeam && p.Team != TeamA && p.Team != TeamB:
		return ErrTeam
	case p.Computer != Person && (!lane || !slices.Contains(Skills(), p.Computer)):
		return ErrSkill
	}
	return nil
}

// Handicap returns a percentage of the amount by which an average falls short of the basis,
// rounded down.
func Handicap(average, basis Score, percent int) Score {
	return max(basis-average, 0) * Score(percent) / 100
}
