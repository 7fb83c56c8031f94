package friends

import (
	"cmp"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// These functions read a game's members, whether the game is open or only listed.

func isWatchers(m store.Member) bool { return table.Places(m.Places) == table.Watching }

// isTaken reports whether a seat is someone's. The first always is, and another is once a player
// has given their name at it. The watchers' entry never is.
func isTaken(members []store.Member, i int) bool {
	m := members[i]
	return i == 0 || m.Name != "" || m.Key != ""
}

// playerID tells one player on a server from another: by their key, or else by their invitation.
func playerID(m store.Member) string { return cmp.Or(m.Key, m.Code) }

// hasEnded reports whether a game is over for one of its players.
func hasEnded(m store.Member, finished bool) bool { return finished || m.Resigned }

func isPlaying(m store.Member, finished bool) bool { return !hasEnded(m, finished) }

// HasGuests reports whether anyone but the maker has taken a seat.
func HasGuests(members []store.Member) bool {
	for i := 1; i < len(members); i++ {
		if isTaken(members, i) {
			return true
		}
	}
	return false
}

// PlacesOf returns the places that the player with a key has in a stored game. A host on their own
// machine has no key. In a game with no party, the player has every place.
func PlacesOf(entry store.Entry, key string) table.Places {
	for _, m := range entry.Members {
		if m.Key == key {
			return table.Places(m.Places)
		}
	}
	return table.Everyone
}

// Ending is how a listed game stands for one of its players.
type Ending uint8

// The endings. The last two are those of a game that waits under Continue only to be seen.
const (
	NotEnded Ending = iota
	Ended
	RematchOffered
)

// EndingFor returns how a stored game stands for the player with a key.
func EndingFor(entry store.Entry, key string) Ending {
	ending := NotEnded
	offered := false
	for _, m := range entry.Members {
		if m.Key == key && key != "" && hasEnded(m, entry.Finished) {
			ending = Ended
		}
		offered = offered || m.WantsRematch && m.Key != key
	}
	if ending == Ended && offered {
		return RematchOffered
	}
	return ending
}
