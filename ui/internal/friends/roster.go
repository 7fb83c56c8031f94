package friends

import (
	"time"

	"arcade/ui/internal/table"
)

// Roster is a party as one connection may know it. It has nobody's key, and no invitation but
// those that the connection may use or hand out. Its names and chat are users' text.
type Roster struct {
	// Version puts rosters in order.
	Version int
	// Seats has the watchers' entry last.
	Seats []RosterSeat
	// Me is the connection's own entry in Seats.
	Me int
	// Name is the connection's, and "" until it has given one.
	Name     string
	Watchers []string
	// IsHost is set for the one whose program the table is in, so that nobody can stay without them.
	IsHost bool
	// IsWatcher is set for someone who plays no part in the game.
	IsWatcher bool
	// HasNewCode is set if the connection has just been given an invitation of its own to return by.
	HasNewCode bool
	// NeedsPassword is set until the connection has chosen the password that its seat must have.
	NeedsPassword bool
	HasPassword   bool
	// IsKept is set if the game will still be there once everyone has left.
	IsKept bool

	Chat []ChatLine
	// MissedChat is what had been said since the player was last here, when they came back.
	MissedChat []ChatLine

	// TableSeat is the connection's seat. It changes when a player has given their name, and in a rematch.
	TableSeat table.AnySeat
	Finished  bool
	Rematch   Rematch
	// StartingRematch is set from when a rematch is agreed until TableSeat is at the next table.
	StartingRematch bool
	// Unsaved says why the latest changes are not on disk, if they are not.
	Unsaved string
}

// RosterSeat is one seat in a [Roster].
type RosterSeat struct {
	// Name is what the game's screens call the seat, even while nobody has taken it.
	Name string
	// ForWatchers is set on the one entry that all watchers share.
	ForWatchers bool
	Taken       bool
	Present     bool
	Resigned    bool
	// Open is set if anyone on the server may take the seat.
	Open bool
	// Code is the invitation, or "" if it is not the connection's to know.
	Code string
	// CanWithdraw and CanDismiss say what the connection may do about the seat.
	CanWithdraw, CanDismiss bool
	// ClaimableFrom is when the game can be claimed from this seat, if the game is waiting for it.
	ClaimableFrom time.Time
}

// roster needs the party's mu to be held.
func (c *Conn) roster() Roster {
	p := c.party
	c.shown = p.published
	r := Roster{
		Version:         p.version,
		Me:              c.member,
		Watchers:        p.watcherNames(),
		IsHost:          p.roleOf(c.member) == host,
		IsWatcher:       p.roleOf(c.member) == watcher,
		HasNewCode:      c.hasNewCode,
		NeedsPassword:   c.needsPassword(),
		HasPassword:     p.members[c.member].PasswordHash != "",
		IsKept:          p.isWorthKeeping(),
		Chat:            p.publishedChat,
		MissedChat:      c.missedChat,
		TableSeat:       c.seat,
		Finished:        p.status.Finished,
		Rematch:         c.rematch(),
		StartingRematch: p.rematchIsAgreed(),
		Unsaved:         p.unsaved,
	}
	if c.name != "" {
		r.Name = c.displayName()
	}
	for i := range p.members {
		r.Seats = append(r.Seats, c.rosterSeat(i))
	}
	return r
}

// displayName returns a watcher's own name, or what the game calls a player.
func (c *Conn) displayName() string {
	if isWatchers(c.party.members[c.member]) {
		return c.name
	}
	return c.party.nameOf(c.member)
}

func (c *Conn) rosterSeat(i int) RosterSeat {
	p := c.party
	m := p.members[i]
	seat := RosterSeat{
		ForWatchers:   isWatchers(m),
		Taken:         isTaken(p.members, i),
		Present:       p.isPresent(i),
		Resigned:      m.Resigned,
		Open:          m.Open,
		CanWithdraw:   c.mayWithdraw(i),
		CanDismiss:    c.mayDismiss(i),
		ClaimableFrom: p.claimableFrom(c.member, i),
	}
	if !seat.ForWatchers {
		seat.Name = p.nameOf(i)
	}
	// A player with a key has Continue to come back by, and needs no invitation.
	isOwn := i == c.member && m.Key == "" && (seat.Taken || seat.ForWatchers)
	if isOwn || p.mayManage(c.member, i) {
		seat.Code = m.Code
	}
	return seat
}

func (c *Conn) rematch() Rematch {
	p := c.party
	var offer Rematch
	for _, i := range p.rematchPlayers() {
		switch {
		case i == c.member:
			offer.Asked = p.members[i].WantsRematch
		case p.members[i].WantsRematch:
			offer.AskedBy = append(offer.AskedBy, p.nameOf(i))
		default:
			offer.WaitingFor = append(offer.WaitingFor, p.nameOf(i))
		}
	}
	return offer
}
