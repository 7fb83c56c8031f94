package screens

import (
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	optionFieldWidth = 15
	// These stand beside the indexes of the names that are known.
	pickedNone, pickedNew = -1, -2
)

// nameChoice chooses a league or a team by a name that is known, or by a new one.
type nameChoice struct {
	label, meaning string
	// mayBeNone offers no name at all.
	mayBeNone bool
	known     []string
	choice    *kit.Choice[int]
	name      *kit.Field
}

func newNameChoice(label, meaning, placeholder string, mayBeNone bool) *nameChoice {
	p := &nameChoice{
		label: label, meaning: meaning, mayBeNone: mayBeNone,
		choice: &kit.Choice[int]{}, name: kit.NewField("", placeholder, "Type its name.", optionFieldWidth),
	}
	p.name.MaxLength = match.MaxNameLength
	p.offer(nil, "")
	return p
}

// offer picks a name, which is new unless it is among those known.
func (p *nameChoice) offer(known []string, name string) {
	var options []kit.Option[int]
	if p.mayBeNone {
		options = append(options, kit.Option[int]{Value: pickedNone, Label: "None", Description: p.meaning})
	}
	for i, name := range known {
		options = append(options, kit.Option[int]{Value: i, Label: text.Name(name, optionFieldWidth-2), Description: text.Name(name, 60) + "."})
	}
	picked := slices.IndexFunc(known, func(k string) bool { return bowling.FoldName(k) == bowling.FoldName(name) })
	if picked < 0 && (name != "" || !p.mayBeNone) {
		picked = pickedNew
		p.name.Suggest(name)
	}
	p.known = known
	p.choice.SetOptions(picked, append(options, kit.Option[int]{Value: pickedNew, Label: "New", Description: "Name it on the next line."})...)
}

func (p *nameChoice) picked() bool { return p.choice.Value() != pickedNone }

func (p *nameChoice) value() string {
	switch i := p.choice.Value(); i {
	case pickedNone:
		return ""
	case pickedNew:
		return strings.TrimSpace(text.Sanitize(p.name.Value()))
	default:
		return p.known[i]
	}
}

func (p *nameChoice) shown() []labelledControl {
	switch {
	case len(p.known) == 0 && !p.mayBeNone:
		return []labelledControl{{p.label, p.name}}
	case p.choice.Value() == pickedNew:
		return []labelledControl{{p.label, p.choice}, {"  Name", p.name}}
	default:
		return []labelledControl{{p.label, p.choice}}
	}
}
