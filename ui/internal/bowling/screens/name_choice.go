package screens

import (
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// A nameChoice's value is the index of a known name, or else one of these.
const pickedNone, pickedNew = -1, -2

// nameChoice is a pair of controls for the name of a league or a team. The player picks a known
// name, or picks "New" and types a name in a field.
type nameChoice struct {
	label string
	// allowNone adds the option none.
	allowNone bool
	none      kit.Option[int]
	known     []string
	choice    *kit.Choice[int]
	newName   *kit.Field
}

func newLeagueChoice() *nameChoice {
	const hint = "A league keeps its own teams, averages and standings."
	c := &nameChoice{label: "League", allowNone: true}
	c.none = kit.Option[int]{Value: pickedNone, Label: "None", Description: hint}
	c.createControls("Its name")
	return c
}

// newTeamChoice returns the choice of a name for team A or team B.
func newTeamChoice(team bowling.Team) *nameChoice {
	c := &nameChoice{label: "Team " + string(team)}
	c.none = kit.Option[int]{Value: pickedNone, Label: "A bye", Description: "Team A bowls against its own averages."}
	c.createControls(c.label)
	return c
}

func (c *nameChoice) createControls(placeholder string) {
	c.choice = &kit.Choice[int]{}
	c.newName = kit.NewField("", placeholder, "Type its name.", optionFieldWidth)
	c.newName.MaxLength = record.MaxNameLength
	c.setNames(nil, "")
}

// setNames replaces the known names, and picks a name. A name that is not among them is put in the
// field as a new name, and "" picks "None" if that is allowed.
func (c *nameChoice) setNames(known []string, pick string) {
	const hintNameWidth = 60
	c.known = known
	var options []kit.Option[int]
	if c.allowNone {
		options = append(options, c.none)
	}
	for i, name := range known {
		options = append(options, kit.Option[int]{
			Value:       i,
			Label:       text.Name(name, optionFieldWidth-2),
			Description: text.Name(name, hintNameWidth) + ".",
		})
	}
	options = append(options, kit.Option[int]{Value: pickedNew, Label: "New", Description: "Name it on the next line."})

	picked := indexOfName(known, pick)
	if picked < 0 {
		if pick == "" && c.allowNone {
			picked = pickedNone
		} else {
			picked = pickedNew
			c.newName.Suggest(pick)
		}
	}
	c.choice.SetOptions(picked, options...)
}

// indexOfName returns the index of a name among names, or -1. It compares folded names.
func indexOfName(names []string, name string) int {
	folded := bowling.FoldName(name)
	return slices.IndexFunc(names, func(other string) bool { return bowling.FoldName(other) == folded })
}

// isPicked reports whether anything but "None" is picked. A new name may still be empty.
func (c *nameChoice) isPicked() bool { return c.choice.Value() != pickedNone }

// value returns the name that is picked or typed, or "".
func (c *nameChoice) value() string {
	picked := c.choice.Value()
	switch picked {
	case pickedNone:
		return ""
	case pickedNew:
		return cleanText(c.newName)
	default:
		return c.known[picked]
	}
}

// controls returns the controls to show. If "New" is the only option, the field stands alone.
func (c *nameChoice) controls() []labelledControl {
	switch {
	case len(c.known) == 0 && !c.allowNone:
		return []labelledControl{{c.label, c.newName}}
	case c.choice.Value() == pickedNew:
		return []labelledControl{{c.label, c.choice}, {"  Name", c.newName}}
	default:
		return []labelledControl{{c.label, c.choice}}
	}
}
