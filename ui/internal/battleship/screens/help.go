package screens

import (
	"strings"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
)

var fleetHelp = map[battleship.Variant]string{
	battleship.Classic: assets.BattleshipRules, battleship.Quick: assets.QuickRules, battleship.Russian: assets.RussianRules,
}

// helpText returns the rules of a set-up, followed by some sections on the keys.
func helpText(setup match.Setup, sections ...string) string {
	if setup.Daily != "" {
		return assets.DailyHelp
	}
	rules, text := setup.Rules().Effective(), strings.TrimSpace(fleetHelp[setup.Options.Variant])
	if rules.NoTouch {
		text += "\n" + noTouchDescription + ". Water that this rules out is shaded.\n"
	} else {
		text += " Ships may touch.\n"
	}
	if rules.Salvo {
		text += "Salvo: " + strings.ToLower(salvoDescription) + ".\n"
	}
	if rules.ShootAgain {
		text += shootAgainDescription + ".\n"
	}
	return strings.Join(append([]string{text}, sections...), "\n")
}
