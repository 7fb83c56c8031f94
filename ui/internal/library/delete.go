package library

import (
	"context"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

// UndeleteKey brings back the game that was deleted last, in the menu and in Records.
var UndeleteKey = kit.Bind("u", "undo a deletion", "u")

// DeleteQuestion asks the player to confirm [Library.Delete], with a verb such as "Discard".
func (l *Library) DeleteQuestion(verb string, entry store.Entry) kit.Notice {
	if entry.Store() == l.Store {
		return kit.Notice{Text: verb + " this game? Press Y if so.", Color: kit.Gold}
	}
	return kit.Notice{Text: verb + " this game for good? Press Y if so.", Color: kit.Gold}
}

// Delete removes a game, and says how that went. A game that is shared on a server stays for its
// other players, and cannot be brought back.
func (l *Library) Delete(ctx context.Context, entry store.Entry) kit.Notice {
	if entry.Store() == l.Store {
		return outcome(l.Store.Delete(entry), "It is gone. U brings it back.")
	}
	return outcome(l.Friends.Forget(ctx, entry), "")
}

// Undelete brings back the game that was deleted last, and says how that went.
func (l *Library) Undelete() kit.Notice { return outcome(l.Store.Undelete(), "The game is back.") }

func outcome(err error, success string) kit.Notice {
	if err != nil {
		return kit.ErrorNotice(err)
	}
	return kit.Notice{Text: success, Color: kit.Muted}
}
