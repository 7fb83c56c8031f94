package library

import (
	"context"
	"fmt"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

// discarding is what taking a game out of Continue amounts to.
type discarding uint8

const (
	// deleting is for a game that is nobody else's.
	deleting discarding = iota
	resigning
	// callingOff is for a table on a server that nobody has come to.
	callingOff
	// puttingAway is for a shared game that has ended, and that stays in Records.
	puttingAway
)

func (l *Library) discardingOf(entry store.Entry) discarding {
	switch {
	case friends.EndingFor(entry, l.Env.Key) != friends.NotEnded:
		return puttingAway
	case friends.HasGuests(entry.Members):
		return resigning
	case l.IsShared(entry):
		return callingOff
	}
	return deleting
}

// DiscardQuestion returns the words that ask the player to confirm [Library.Discard], and their button's.
func (l *Library) DiscardQuestion(entry store.Entry) (question, label string) {
	switch l.discardingOf(entry) {
	case resigning:
		return "Discarding a game with friends is resigning it, for good.", "Resign"
	case callingOff:
		return "Call this game off, for good? If someone joins first, you resign.", "Call it off"
	case puttingAway:
		return "Take this game out of Continue? Its result stays.", "Put it away"
	}
	return "Discard this game?", "Discard"
}

// Discard takes a game out of Continue, and says how that went.
func (l *Library) Discard(ctx context.Context, save game.Listed) kit.Notice {
	entry := save.Entry
	switch l.discardingOf(entry) {
	case deleting:
		return l.Delete(ctx, Deletion{Noun: "game", Who: save.Summary.Who(), Entries: []store.Entry{entry}})
	case resigning:
		return outcome(l.Friends.Discard(ctx, entry), "You are out of that game. Its result goes in Records.")
	}
	return outcome(l.Friends.Discard(ctx, entry), "")
}

// Deletion is stored games that are deleted as one.
type Deletion struct {
	// Noun says what they are together, such as "match", and Who says who played.
	Noun, Who string
	Entries   []store.Entry
}

// DeleteQuestion asks the player to confirm [Library.Delete].
func (l *Library) DeleteQuestion(d Deletion) string {
	if l.IsShared(d.Entries[0]) {
		return "Delete this game from your Records, for good?"
	}
	return fmt.Sprintf("Delete this %s?", d.Noun)
}

// Delete takes games out, and says how that went. A game that is shared on a server is given alone. It
// stays in its other players' Records, and cannot be brought back.
func (l *Library) Delete(ctx context.Context, d Deletion) kit.Notice {
	if l.IsShared(d.Entries[0]) {
		return outcome(l.Friends.Forget(ctx, d.Entries[0]), "")
	}
	kept, err := l.Store.Delete(fmt.Sprintf(`the deletion of the %s "%.40s"`, d.Noun, d.Who), d.Entries...)
	words := fmt.Sprintf("The %s is deleted. U brings it back", d.Noun)
	if !kept {
		words += ", but only until you quit, since the disk has no room for a copy"
	}
	return outcome(err, words+".")
}

func outcome(err error, success string) kit.Notice {
	if err != nil {
		return kit.ErrorNotice(err)
	}
	return kit.Notice{Text: success, Color: kit.Muted}
}
