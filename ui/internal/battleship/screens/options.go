package screens

import (
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	salvoDescription      = "A shot for each ship afloat, answered together"
	shootAgainDescription = "A hit earns another turn"
	noTouchDescription    = "Ships may not touch, even at the corners"
)

var variantChoices = []kit.Option[battleship.Variant]{
	{Value: battleship.Classic, Label: "Classic", Description: "Five ships on 10×10"},
	{Value: battleship.Quick, Label: "Quick  ", Description: "Four ships on 7×7, for a two-minute game"},
	{Value: battleship.Russian, Label: "Russian", Description: "Ten ships on 10×10, down to one cell long"},
}

// options is the part of the set-up screen that chooses the rules.
type options struct {
	variant                    *kit.Choice[battleship.Variant]
	salvo, shootAgain, noTouch *kit.Choice[bool]
}

func newOptions(last match.Options) options {
	return options{
		variant:    kit.NewChoice(last.Variant, variantChoices...),
		salvo:      kit.NewSwitch(last.Salvo, salvoDescription),
		shootAgain: kit.NewSwitch(last.ShootAgain && !last.Salvo, shootAgainDescription),
		noTouch:    kit.NewSwitch(last.NoTouch, noTouchDescription),
	}
}

// fixed reports whether the chosen variant has rules of its own, and so leaves none to choose.
func (o options) fixed() bool {
	plain := battleship.Rules{Variant: o.variant.Value()}
	return plain.Effective() != plain
}

func (o options) value() match.Options {
	if o.fixed() {
		return match.Options{Variant: o.variant.Value()}
	}
	return match.Options{
		Variant:    o.variant.Value(),
		Salvo:      o.salvo.Value(),
		ShootAgain: o.shootAgain.Value(),
		NoTouch:    o.noTouch.Value(),
	}
}

func (o options) rows() [][]kit.Control {
	if o.fixed() {
		return [][]kit.Control{{o.variant}}
	}
	return [][]kit.Control{{o.variant}, {o.salvo}, {o.shootAgain}, {o.noTouch}}
}

// keepExclusive turns Salvo off when Shoot again is turned on, and the other way round. With both
// on, the first player mostly wins before the second has fired.
func (o options) keepExclusive(changed kit.Control) {
	if o.salvo.Value() && o.shootAgain.Value() {
		o.salvo.Set(changed == o.salvo)
		o.shootAgain.Set(changed != o.salvo)
	}
}

func (o options) view(t *kit.Theme, form *kit.Form) kit.Block {
	const labelWidth, controlWidth = 13, 24
	option := func(label string, c kit.Control) kit.Block {
		control := form.Labelled(t, label, labelWidth, c).Widen(controlWidth, kit.Start)
		return withDescription(t, control, c.Hint())
	}
	if o.fixed() {
		noControl := kit.Text(text.Spaces(controlWidth))
		return kit.Stack(kit.Start,
			option("Variant", o.variant),
			withDescription(t, noControl, noTouchDescription),
			withDescription(t, noControl, shootAgainDescription),
			kit.Gap(1))
	}
	return kit.Stack(kit.Start,
		option("Variant", o.variant),
		option("Salvo", o.salvo),
		option("Shoot again", o.shootAgain),
		option("No touching", o.noTouch))
}
