package hosting

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// leftSeat is how a guest left a table.
type leftSeat struct {
	roster friends.Roster
	// lost is why the seat was taken away, or nil if the guest chose to go.
	lost error
}

func (v *Visit) noteLeft(last friends.Roster, lost error) {
	v.lastSeat.Store(&leftSeat{roster: last, lost: lost})
}

// LastWords returns what to leave on the guest's terminal once their program has been closed, or "".
// The context is the one that the program ran under, and ownErr is why the guest's own games could
// not be saved. It may wait for the disk, since it claims nothing to be saved that is not.
func (v *Visit) LastWords(ctx context.Context, ownErr error) string {
	seat := v.lastSeat.Load()
	if ownErr != nil {
		v.server.config.Log.Error("not saved", "key", v.Key, "why", ownErr.Error())
	}
	if v.SeatOnly && seat != nil && seat.lost != nil {
		return text.Sentence(seat.lost)
	}

	reason := context.Cause(ctx)
	if errors.Is(reason, context.Canceled) {
		reason = nil
	}
	var opening string
	switch {
	case reason != nil:
		opening = text.Sentence(reason) + " "
	case v.SeatOnly:
		opening = "You have left the game. "
	}

	saveErr := ownErr
	if seat != nil {
		saveErr = cmp.Or(saveErr, v.server.registry.Store().Flush())
	}
	switch {
	case saveErr != nil:
		return opening + "The latest moves are not saved: " + text.Sanitize(store.Cause(saveErr)) + "."
	case v.Key == "" && seat != nil && v.canReturnTo(seat.roster):
		return opening + v.howToReturn(seat.roster, reason)
	case opening == "" || v.server.invitedOnly || v.SeatOnly && seat != nil && seat.roster.Finished:
		return strings.TrimSpace(opening)
	case v.Key == "":
		return opening + "Nothing is kept for someone without an SSH key."
	}
	return opening + "Every move has been saved."
}

// canReturnTo reports whether a guest with no key has a line that will still lead to an unfinished game.
func (v *Visit) canReturnTo(roster friends.Roster) bool {
	if roster.Finished || roster.Name == "" || !roster.IsKept {
		return false
	}
	return roster.Seats[roster.Me].Code != ""
}

func (v *Visit) howToReturn(roster friends.Roster, reason error) string {
	switch {
	case errors.Is(reason, errHostLeft):
		return "The same line works again once they continue the game."
	case v.server.invitedOnly:
		return "The same line brings you back."
	case roster.HasPassword:
		return "The same line brings you back, with your password."
	}
	options, destination := v.server.Endpoint.Command(text.Sanitize(roster.Seats[roster.Me].Code), 0)
	return "This line brings you back:\n" + options + " " + destination
}
