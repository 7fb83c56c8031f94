package table

import "arcade/ui/internal/store"

// HostPlan is a game for friends that has yet to be opened. A screen passes it on unread.
type HostPlan struct {
	Kind store.Kind
	// About says in a few words how the game is played.
	About string
	// Host and Friends are the places of each seat.
	Host    Places
	Friends []Places
	// HostName is set if the game has one for the host already.
	HostName string
	// Open makes the table, in the store that is to keep it.
	Open func(*store.Store) (Shared, error)
}
