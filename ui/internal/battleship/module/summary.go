package module

import (
	"cmp"
	"fmt"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

type summary struct {
	match.Summary
}

// Summarise implements game.Module.
func (m Module) Summarise(entry store.Entry, game store.Game) game.Summary {
	return summary{match.Summarise(game, friends.PlacesOf(entry, m.Env.Key))}
}

func (s summary) Who() string {
	if s.Daily != "" {
		return screens.DailyTitle + ", " + s.Daily.Time().Format("2 Jan 2006")
	}
	who := describeOpponent(s.Setup, s.Player, s.Opponent)
	if !s.SharesKeyboard() {
		who = "You v " + who
	}
	if s.Options != (match.Options{}) {
		who += ", " + screens.RulesName(s.Setup)
	}
	return who
}

func (s summary) Progress() string {
	outcome := "Lost"
	switch {
	case s.PlayerToMove && s.Phase != match.Over:
		return "your turn"
	case s.Phase == match.Placing:
		return "placing ships"
	case s.Phase == match.Firing && s.Daily != "":
		return fmt.Sprintf("shot %d", s.Turn)
	case s.Phase == match.Firing:
		return fmt.Sprintf("turn %d", s.Turn)
	case s.SharesKeyboard() && s.Won():
		outcome = displayName(s.Player) + " won"
	case s.SharesKeyboard():
		outcome = displayName(s.Opponent) + " won"
	case s.Resigned && s.Won():
		outcome = "Won: they resigned"
	case s.Resigned:
		outcome = "Resigned"
	case s.Grade.Par > 0:
		outcome = fmt.Sprintf("%d shots, par %.1f", s.Shots, s.Grade.Par)
	case s.Won():
		outcome = fmt.Sprintf("Won in %d", s.Shots)
	}
	if s.Assisted {
		outcome += ", " + screens.AssistedName(s.Setup)
	}
	return outcome
}

func (s summary) SearchText() string { return s.Who() + " " + s.Progress() }

func (summary) Group() string { return "" }

// describeOpponent names the other side, or both if they share the keyboard.
func describeOpponent(setup match.Setup, player, rival string) string {
	switch {
	case setup.Friend:
		return displayName(rival)
	case setup.TwoPlayers:
		return displayName(player) + " v " + displayName(rival)
	default:
		return screens.OpponentName(setup)
	}
}

func displayName(content string) string {
	return cmp.Or(text.Name(content, friends.MaxNameLength), "a friend")
}
