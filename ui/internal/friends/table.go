package friends

import (
	"context"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Table is a table whose game can be played from several keyboards.
type Table interface {
	table.Any
	// SetRemote says, before anyone is seated, which places are others' than the first member's.
	SetRemote(remote table.Places)
	Status() Status
	// SetName gives a name to whoever holds some places, or says why not. It is no move.
	SetName(places table.Places, name string) error
	// Forfeit has some places give the game up.
	Forfeit(places table.Places) error
	// PlayOnWithout has the game go on although some places have been left.
	PlayOnWithout(places table.Places) error
	// Next opens the table of the game that follows this finished one. It may read the games in
	// scope, or any if that is nil. The returning places play in it even if they left this one.
	Next(ctx context.Context, scope []store.ID, returning table.Places) (Table, error)
}

// Status is what a party needs to know of its game.
type Status struct {
	Finished bool
	// Awaited is the places that the game cannot go on without.
	Awaited table.Places
	// Names has what each place is called on the game's screens, or "" if no person plays it.
	Names []string
}

// Describer is a stored game that can say in a few words how it is played, for a list of tables.
type Describer interface {
	Describe() string
}

// HostPlan is a game for friends that has yet to be opened. A set-up screen passes it on unread.
type HostPlan struct {
	Kind store.Kind
	// About is what the game's [Describer] will say.
	About string
	// Host and Friends are the places of each seat.
	Host    table.Places
	Friends []table.Places
	// HostName is set if the game has a name for the host already.
	HostName string
	// Open makes the table, in the store that is to keep the game.
	Open func(*store.Store) (Table, error)
}
