package screens

import (
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const (
	salvoDescription      = "A shot for each ship afloat, answered together"
	shootAgainDescription = "A hit earns another turn"
	noTouchDescription    = "Ships may not touch, even at the corners"
)

var variantChoices = []kit.Option[battleship.Variant]{
	{Value: battleship.Classic, Label: "Classic", Description: "Five ships on 10×10"},
	{Value: battleship.Quick, Label: "Quick  ", Description: "Four ships on 7×7, for a two-minute game"},
	{Value: battleship.Russian, Label: "Russian", Description: "Ten ships that never touch. A hit earns another turn"},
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

// rows returns the rows to show. It first turns Salvo off if Shoot again has been turned on, and the
// other way round: with both on, the first player mostly wins before the second has fired.
func (o options) rows(changed kit.Control) []kit.FormRow {
	if o.salvo.Value() && o.shootAgain.Value() {
		o.salvo.Set(changed == o.salvo)
		o.shootAgain.Set(changed != o.salvo)
	}
	rows := []kit.FormRow{kit.Labelled("Variant", o.variant)}
	if o.fixed() {
		return rows
	}
	return append(rows,
		kit.Labelled("Salvo", o.salvo),
		kit.Labelled("Shoot again", o.shootAgain),
		kit.Labelled("No touching", o.noTouch))
}
