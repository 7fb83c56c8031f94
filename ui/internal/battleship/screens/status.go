package screens

import (
	"strings"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// headerStatus returns the header's status: the opponent, any options, and how far the game is.
func headerStatus(v *match.View, progress string) string {
	var parts []string
	if !v.Friend { // The header names a friend already.
		parts = append(parts, OpponentName(v.Setup))
	}
	if v.Options != (match.Options{}) {
		parts = append(parts, RulesName(v.Setup))
	}
	if v.Assisted {
		parts = append(parts, AssistedName(v.Setup))
	}
	parts = append(parts, progress)
	return strings.Join(parts, " · ")
}

// describeTurn says whose turn it is, or returns "" once the game is over.
func describeTurn(v *match.View) string {
	switch {
	case v.Phase == match.Over:
		return ""
	case v.Wait == match.NoWait && v.Role != match.Watcher:
		return kit.YourTurn
	default:
		return wordsFor(v)[v.Due].name + "'s turn"
	}
}

// RulesName returns a short name for a set-up's variant and options.
func RulesName(setup match.Setup) string {
	replacer := strings.NewReplacer(
		"salvo, shoot again, no touching", "all three options",
		"russian", "Russian",
	)
	return replacer.Replace(setup.Rules().String())
}

// OpponentName returns the name of the rival, or of the kind of game if it has none.
func OpponentName(setup match.Setup) string {
	switch {
	case setup.TwoPlayers:
		return "Two players"
	case setup.Extra:
		return "Another sea"
	case setup.Daily != "":
		return DailyTitle
	default:
		return setup.Rival().String()
	}
}

// AssistedName returns the label of an assisted game, which counts for less in the records.
func AssistedName(setup match.Setup) string {
	if setup.Daily != "" {
		return "second try"
	}
	return "assisted"
}
