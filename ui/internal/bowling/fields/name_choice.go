package fields

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// ErrLeagueName refuses a new league that has no name.
var ErrLeagueName = errors.New("give the league a name")

// A NameChoice's value is the index of a known name, or else one of these.
const (
	PickedNone = -1
	PickedNew  = -2
)

// NameChoice is a pair of controls for the name of a league or a team. The player picks a known
// name, or picks "New" and types a name in a field.
type NameChoice struct {
	*kit.Choice[int]
	NewName *kit.Field
	// AllowNone adds the option none.
	AllowNone bool
	none      kit.Option[int]
	label     string
	known     []string
}

// NewLeagueChoice returns the choice of one of some leagues, a new one, or none.
func NewLeagueChoice(known []string, pick string) *NameChoice {
	c := newNameChoice("League", "Its name", "None", "A league keeps its own teams, averages and standings.")
	c.AllowNone = true
	c.SetNames(known, pick)
	return c
}

// NewTeamChoice returns the choice of a name for team A or team B.
func NewTeamChoice(team bowling.Team) *NameChoice {
	label := "Team " + string(team)
	c := newNameChoice(label, label, "A bye", "Team A bowls against its own averages.")
	c.SetNames(nil, "")
	return c
}

func newNameChoice(label, placeholder, noneLabel, noneHint string) *NameChoice {
	c := &NameChoice{Choice: &kit.Choice[int]{}, NewName: NewName("", "Type its name.", OptionWidth), label: label}
	c.NewName.Placeholder = placeholder
	c.none = kit.Option[int]{Value: PickedNone, Label: noneLabel, Description: noneHint}
	return c
}

// SetNames replaces the known names, and picks a name. A name that is not among them is put in the
// field as a new name, and "" picks "None" if that is allowed.
func (c *NameChoice) SetNames(known []string, pick string) {
	const hintNameWidth = 60
	c.known = known
	var options []kit.Option[int]
	if c.AllowNone {
		options = append(options, c.none)
	}
	for i, name := range known {
		options = append(options, kit.Option[int]{
			Value:       i,
			Label:       text.Name(name, OptionWidth-2),
			Description: text.Name(name, hintNameWidth) + ".",
		})
	}
	const newHint = "Name it on the next line."
	options = append(options, kit.Option[int]{Value: PickedNew, Label: "New", Description: newHint, Next: c.NewName})

	picked := IndexOfName(known, pick)
	if picked < 0 && (pick != "" || !c.AllowNone) {
		picked = PickedNew
		c.NewName.Suggest(pick)
	}
	c.SetOptions(picked, options...)
}

// IndexOfName returns the index of a name among names, or -1. It compares folded names.
func IndexOfName(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return bowling.SameName(other, name) })
}

// IsPicked reports whether anything but "None" is picked. A new name may still be empty.
func (c *NameChoice) IsPicked() bool { return c.Value() != PickedNone }

// Name returns the name that is picked or typed, or "".
func (c *NameChoice) Name() string {
	switch c.Value() {
	case PickedNone:
		return ""
	case PickedNew:
		return c.NewName.Text()
	}
	return c.known[c.Value()]
}

// CheckLeague returns an error if a new league is picked, and has no name.
func (c *NameChoice) CheckLeague() error {
	if c.IsPicked() && c.Name() == "" {
		return kit.Invalid(c.NewName, ErrLeagueName)
	}
	return nil
}

// Rows returns the rows to show. If "New" is the only option, the field stands alone.
func (c *NameChoice) Rows() []kit.FormRow {
	choice := kit.Labelled(c.label, c.Choice)
	switch {
	case len(c.known) == 0 && !c.AllowNone:
		return []kit.FormRow{kit.Labelled(c.label, c.NewName)}
	case c.Value() == PickedNew:
		return []kit.FormRow{choice, kit.Labelled("  Name", c.NewName)}
	}
	return []kit.FormRow{choice}
}
