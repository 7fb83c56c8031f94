package screens

import (
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

// The sides in a game against the computer.
const (
	player   = battleship.First
	computer = battleship.Second
)

// match is a game in play, with the right to save it.
type match struct {
	store.Battle
	host *host.Host
	slot *store.Slot
}

func (m *match) save() { m.slot.Save(m.Battle) }

// exit returns the screen that follows a match: none, which is the menu.
func (m *match) exit() kit.Screen {
	m.slot.Close()
	return nil
}

func (m *match) rules() battleship.Rules { return battleship.Rules(m.Rules) }

// status words the header: the opponent, any options, and how far the game is.
func status(b store.Battle, progress string) string {
	parts := []string{opponentName(b.BattleSetup)}
	if b.Rules != (store.Rules{}) {
		parts = append(parts, shortRules(b.Rules))
	}
	if b.Assisted {
		parts = append(parts, "assisted")
	}
	return strings.Join(append(parts, progress), " · ")
}

// shortRules names the options in at most 19 cells.
func shortRules(rules store.Rules) string {
	return strings.NewReplacer("shoot again", "again", "no touching", "apart").Replace(battleship.Rules(rules).String())
}

func opponentName(setup store.BattleSetup) string {
	if setup.TwoPlayers {
		return "Two players"
	}
	return kit.Capital(setup.Level.String())
}

// turnNumber counts a side's turns, the one to come included.
func turnNumber(game *battleship.Game, side battleship.Side) int {
	number := 1
	for _, turn := range game.Turns() {
		if turn.Side == side {
			number++
		}
	}
	return number
}
