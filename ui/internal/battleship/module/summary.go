package module

import (
	"cmp"
	"fmt"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// summary implements [game.Summary]: it puts a stored game into words for the lists.
type summary struct {
	match.Summary
}

// Summarise implements game.Module.
func (m Module) Summarise(entry store.Entry, stored store.Game) game.Summary {
	places := friends.PlacesOf(entry, m.Env.Key)
	return summary{Summary: match.Summarise(stored, places)}
}

func (s summary) Game() string { return kit.If(s.Daily == "", screens.Title, screens.DailyTitle) }

func (s summary) Who() string {
	if s.Extra {
		return "Another sea: " + s.Difficulty.String()
	}
	if s.Daily != "" {
		return s.Daily.Time().Format("Monday 2 Jan 2006")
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
	switch {
	case s.PlayerToMove && s.Phase != match.Over:
		return "your turn"
	case s.Phase == match.Placing:
		return "placing ships"
	case s.Phase == match.Firing && s.Daily != "":
		return screens.DescribeMisses(s.Misses)
	case s.Phase == match.Firing:
		return fmt.Sprintf("turn %d", s.Turn)
	case s.Assisted:
		return s.describeOutcome() + ", " + screens.AssistedName(s.Setup)
	default:
		return s.describeOutcome()
	}
}

// describeOutcome says how a finished game ended.
func (s summary) describeOutcome() string {
	switch {
	case s.SharesKeyboard() && s.Won():
		return displayName(s.Player) + " won"
	case s.SharesKeyboard():
		return displayName(s.Opponent) + " won"
	case s.Resigned && s.Won():
		return "Won: they resigned"
	case s.Resigned:
		return "Resigned"
	case s.Difficulty > 0:
		return "Sunk, " + screens.DescribeMisses(s.Misses)
	case s.Grade.Par > 0:
		return fmt.Sprintf("%d shots, par %.1f", s.Shots, s.Grade.Par)
	case s.Won():
		return fmt.Sprintf("Won in %d", s.Shots)
	default:
		return "Lost"
	}
}

func (s summary) SearchText() string { return s.Who() + " " + s.Progress() }

func (summary) Group() string { return "" }

func (summary) Set() string { return "" }

// describeOpponent names the player's opponent, or both players if they share the keyboard.
func describeOpponent(setup match.Setup, player, opponent string) string {
	switch {
	case setup.Friend:
		return displayName(opponent)
	case setup.TwoPlayers:
		return displayName(player) + " v " + displayName(opponent)
	default:
		return screens.OpponentName(setup)
	}
}

// displayName makes a stored name safe to draw. An empty name becomes "a friend".
func displayName(name string) string {
	return cmp.Or(text.Name(name, friends.MaxNameLength), "a friend")
}
