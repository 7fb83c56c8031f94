package ui

import (
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// askToDelete words the question. A game that is shared on a server cannot be brought back.
func (a *Arcade) askToDelete(verb string, game store.Entry) kit.Notice {
	if game.Store() == a.store {
		return kit.Notice{Text: verb + " this game? Press Y if so.", Color: kit.Gold}
	}
	return kit.Notice{Text: verb + " this game for good? Press Y if so.", Color: kit.Gold}
}

// deleted removes a game, and says how that went. One that is shared on a server stays
// for its other players.
func (a *Arcade) deleted(game store.Entry) kit.Notice {
	if game.Store() == a.store {
		return outcome(a.store.Delete(game), "It is gone. U brings it back.")
	}
	return outcome(a.house.hall.Visit(a.host.Context(), game.ID, a.roomFor(game.Kind).Reopen, func(at table.Shared) error {
		at.Forget(a.host.Key)
		return nil
	}), "")
}

func (a *Arcade) undelete() kit.Notice { return outcome(a.store.Undelete(), "The game is back.") }

func outcome(err error, success string) kit.Notice {
	if err != nil {
		return kit.ErrorNotice(err)
	}
	return kit.Notice{Text: success, Color: kit.Muted}
}
