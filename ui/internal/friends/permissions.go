package friends

import (
	"errors"
	"slices"
)

// ErrNotAllowed refuses an action that is not for someone in that role.
var ErrNotAllowed = errors.New("that is not for you to do at this table")

// role is what someone is at a table.
type role uint8

const (
	// host runs the program that the table is in. They are trusted, since their disk has the whole game.
	host role = iota
	// maker made a table on a server. Once others have taken their seats, the maker is just a player.
	maker
	player
	watcher
)

// action is something that is done at a table, and is no move of the game.
type action uint8

const (
	say action = iota
	// manageFreeSeat is seeing or withdrawing the invitation to a seat that nobody has taken, or
	// playing on without that seat. The watchers' invitation counts as one.
	manageFreeSeat
	// manageTakenSeat is the same for someone else's seat.
	manageTakenSeat
	resign
	// claim wins a game from an opponent who has been gone for [ClaimAfter].
	claim
	askForRematch
)

// permissions says who may do what.
var permissions = map[action][]role{
	say:             {host, maker, player, watcher},
	manageFreeSeat:  {host, maker},
	manageTakenSeat: {host},
	resign:          {host, maker, player},
	claim:           {host, maker, player},
	askForRematch:   {host, maker, player},
}

func (r role) may(a action) bool { return slices.Contains(permissions[a], r) }

// roleOf returns the role of whoever sits as a member.
func (p *party) roleOf(i int) role {
	switch {
	case !p.plays(i):
		return watcher
	case i > 0:
		return player
	case p.registry.onServer:
		return maker
	default:
		return host
	}
}

// mayManage reports whether one member may see and withdraw another's invitation.
func (p *party) mayManage(by, other int) bool {
	if isTaken(p.members, other) {
		return by != other && p.roleOf(by).may(manageTakenSeat)
	}
	return p.roleOf(by).may(manageFreeSeat)
}
