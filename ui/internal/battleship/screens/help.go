package screens

import (
	"strings"

	"arcade/assets"
	"arcade/ui/internal/battleship/match"
)

// help returns the rules of a set-up, followed by some sections on the keys.
func help(setup match.Setup, sections ...string) string {
	rules := strings.TrimSpace(assets.BattleshipRules) + " Ships may touch.\n"
	if setup.Options.NoTouch {
		rules = strings.TrimSpace(assets.BattleshipRules) + "\n" + noTouchMeaning + ". Water that this rules out is shaded.\n"
	}
	if setup.Options.Salvo {
		rules += "Salvo: " + strings.ToLower(salvoMeaning) + ".\n"
	}
	if setup.Options.ShootAgain {
		rules += shootAgainMeaning + ".\n"
	}
	return strings.Join(append([]string{rules}, sections...), "\n")
}
