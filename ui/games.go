package ui

import (
	"fmt"
	"slices"

	battleshipui "arcade/ui/internal/battleship/screens"
	bowlingui "arcade/ui/internal/bowling/screens"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

// games is every game in the program, in the menu's order.
var games = []host.Game{battleshipui.Game, bowlingui.Game}

func gameOf(stored store.Game) host.Game {
	return games[slices.IndexFunc(games, func(g host.Game) bool { return g.Kind == stored.Kind() })]
}

func resume(h *host.Host, id store.ID) (kit.Screen, error) {
	slot, entry, err := h.Store.Claim(id)
	if err != nil {
		return nil, err
	}
	return gameOf(entry.Game).Resume(h, slot, entry.Game), nil
}

// Continue reopens the latest unfinished game of a kind.
func Continue(h *host.Host, kind store.Kind) (kit.Screen, error) {
	saves := h.Store.Unfinished()
	for _, entry := range slices.Backward(saves.Entries) {
		if entry.Game.Kind() == kind {
			return resume(h, entry.ID)
		}
	}
	err := fmt.Errorf("there is no unfinished game of %s to continue", kind)
	for _, problem := range saves.Problems {
		err = fmt.Errorf("%w; %w", err, problem)
	}
	return nil, err
}
