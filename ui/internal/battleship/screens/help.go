package screens

import (
	"strings"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
)

var variantHelp = map[battleship.Variant]string{
	battleship.Classic: assets.BattleshipRules,
	battleship.Quick:   assets.QuickRules,
	battleship.Russian: assets.RussianRules,
}

// helpText returns the help page for a set-up: its rules, and then the given sections on the keys.
func helpText(setup match.Setup, sections ...string) string {
	rules := setup.Rules().Effective()
	page := strings.TrimSpace(variantHelp[setup.Options.Variant])
	if rules.NoTouch {
		page += "\n" + noTouchDescription + ". Water that this rules out is shaded.\n"
	} else {
		page += " Ships may touch.\n"
	}
	if rules.Salvo {
		page += "Salvo: " + strings.ToLower(salvoDescription) + ".\n"
	}
	if rules.ShootAgain {
		page += shootAgainDescription + ".\n"
	}
	return strings.Join(append([]string{page}, sections...), "\n")
}
