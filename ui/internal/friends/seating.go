package friends

import (
	"errors"
	"slices"
	"time"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
	"arcade/ui/internal/text"
)

// Reasons for refusing a seat.
var (
	ErrBadInvitation = errors.New("that invitation is mistyped, or no longer good")
	ErrOthersSeat    = errors.New("that seat is held by another SSH key, and only that key opens it")
	ErrNoFreeSeat    = errors.New("that table has no free seat")
	ErrCrowded       = errors.New("that table has all the watchers it can take")
	ErrNameTaken     = errors.New("someone at this table has that name")
)

// Reasons for losing a seat.
var (
	ErrTakenOver = errors.New("your seat was taken over by a newer connection")
	ErrWithdrawn = errors.New("the host has withdrawn your invitation")
	ErrDismissed = errors.New("the host is playing on without you")
	ErrCalledOff = errors.New("that game has been called off")
	ErrResigned  = errors.New("you have resigned that game")
)

const maxWatchers = 50

// Ticket is what someone has to show for a seat.
type Ticket struct {
	// Host asks for the first seat. It is only for the program that has just made the table, or
	// that hosts it.
	Host bool
	// Code is an invitation, and Password is that of its seat, if the seat has one.
	Code, Password string
	// Key is the player's on a server. It finds the seat that they hold, and is put on one that they take.
	Key string
	// Play and Watch ask for a seat that is open to all. With both, a seat that plays comes first.
	Play, Watch bool
}

// memberFor returns the member that a ticket is good for.
func (p *party) memberFor(ticket Ticket) (int, error) {
	find := func(matches func(store.Member) bool) int { return slices.IndexFunc(p.members, matches) }
	invited := find(func(m store.Member) bool { return ticket.Code != "" && m.Code == ticket.Code })
	own := find(func(m store.Member) bool { return ticket.Key != "" && m.Key == ticket.Key })
	switch {
	case ticket.Host:
		return 0, nil
	case ticket.Code != "" && invited < 0:
		return 0, ErrBadInvitation
	case invited >= 0 && isWatchers(p.members[invited]):
		return invited, nil
	case own >= 0: // One key never holds two seats, whichever invitation it brings.
		return own, nil
	case invited >= 0 && p.members[invited].Key != "":
		return 0, ErrOthersSeat
	case invited >= 0:
		return invited, p.checkPassword(invited, ticket.Password)
	}
	for i, m := range p.members {
		if ticket.Play && m.Open && !isWatchers(m) && !p.isPresent(i) {
			return i, nil
		}
	}
	if watchers := find(isWatchers); ticket.Watch && watchers >= 0 && p.members[watchers].Open {
		return watchers, nil
	}
	return 0, ErrNoFreeSeat
}

// join connects whoever has a ticket. It takes their seat from anyone who has it now.
func (p *party) join(ticket Ticket) (*Conn, error) {
	i, err := p.memberFor(ticket)
	if err != nil {
		return nil, err
	}
	if isWatchers(p.members[i]) && len(p.watcherNames()) >= maxWatchers {
		return nil, ErrCrowded
	}
	c := &Conn{party: p, member: i, key: ticket.Key, invited: ticket.Code != "", name: p.members[i].Name}
	if err := p.seat(c); err != nil {
		return nil, err
	}
	if !isWatchers(p.members[i]) {
		p.disconnect(i, ErrTakenOver)
	}
	p.conns = append(p.conns, c)

	if isTaken(p.members, i) {
		before := p.members[i]
		p.secureSeat(c)
		c.missedChat = p.catchUpOnChat(i)
		c.reportGuesses()
		if !p.status.Finished { // The visit counts from now, since the server may not live to see its end.
			p.members[i].LastSeen = time.Now()
		}
		if p.members[i] != before {
			p.save()
		}
	}
	p.followGame()
	p.announce()
	return c, nil
}

// seat gives a connection the table seat that is due to it now, in place of any that it had.
func (p *party) seat(c *Conn) error {
	places := table.Watching
	if p.plays(c.member) {
		places = p.placesOf(c.member)
	}
	seat, err := p.table.SitAny(places)
	if err != nil {
		return err
	}
	if c.seat != nil {
		c.seat.Leave()
	}
	c.seat = seat
	return nil
}

// secureSeat keeps everyone else from a seat on a server, and above all whoever made the table and
// so has seen its invitation. A player with a key holds the seat by that key. One without holds it
// by a password or, if they were sent no line to come back by, by a new one that only they are shown.
func (p *party) secureSeat(c *Conn) {
	m := &p.members[c.member]
	m.Open = false
	switch {
	case !p.registry.onServer:
	case c.key != "":
		m.Key = c.key
	case c.passwordHash != "":
		m.PasswordHash = c.passwordHash
	case m.Key == "" && !m.OwnCode && !c.invited:
		m.Code = NewCode()
		m.OwnCode = true
		c.hasNewCode = true
	}
}

// setName names a connection. For a player who has just come, that takes the seat.
func (p *party) setName(c *Conn, name string) error {
	for i, m := range p.members {
		if i != c.member && m.Name != "" && text.LookAlike(m.Name, name) {
			return ErrNameTaken
		}
	}
	for place, label := range p.status.Names { // One keyboard may have several players.
		isOthers := p.ownPlaces(c.member)&table.Only(table.Place(place)) == 0
		if isOthers && text.LookAlike(label, name) {
			return ErrNameTaken
		}
	}
	if isWatchers(p.members[c.member]) {
		c.name = name
		p.announce()
		return nil
	}
	isNew := !isTaken(p.members, c.member)
	if isNew {
		if err := p.registry.checkPlayerLimits(c.key); err != nil {
			return err
		}
	}
	if err := p.table.SetName(table.Places(p.members[c.member].Places), name); err != nil {
		return err
	}
	c.name = name
	p.members[c.member].Name = name
	if isNew {
		p.members[c.member].UnseenEnding = true
		p.members[c.member].LastSeen = time.Now()
		p.secureSeat(c)
		c.missedChat = p.catchUpOnChat(c.member)
	}
	p.followGame()
	p.save()
	if !isNew {
		return nil
	}
	return p.seat(c)
}

func (p *party) watcherNames() []string {
	var names []string
	for _, c := range p.conns {
		if isWatchers(p.members[c.member]) {
			names = append(names, c.name)
		}
	}
	return names
}

// disconnect turns away everyone who sits as a member.
func (p *party) disconnect(i int, reason error) {
	for _, c := range slices.Clone(p.conns) {
		if c.member == i {
			p.remove(c, reason)
		}
	}
}

func (p *party) remove(c *Conn, reason error) {
	c.lost = reason
	c.seat.Leave()
	p.conns = slices.DeleteFunc(p.conns, func(other *Conn) bool { return other == c })
	p.changed.Broadcast()
}

// leave ends a connection by its own wish, and closes the party after the last.
func (p *party) leave(c *Conn) {
	p.followGame() // Whoever leaves a game that has just ended has seen it end.
	p.remove(c, table.ErrLeft)
	m := &p.members[c.member]
	switch {
	case !isTaken(p.members, c.member):
		p.announce()
	case !p.status.Finished:
		m.LastSeen = time.Now()
		p.save()
	case m.WantsRematch && !p.registry.onServer:
		m.WantsRematch = false // A hosted table has no Continue for the next game to wait under.
		p.save()
	default:
		p.announce()
	}
	p.closeIfEmpty()
}

// withdraw turns a member away, and gives their seat a new invitation.
func (p *party) withdraw(i int) {
	p.disconnect(i, ErrWithdrawn)
	p.members[i] = store.Member{Places: p.members[i].Places, Code: NewCode()}
	p.save()
}

// dismiss turns a member away for good, and has the game go on without their seat.
func (p *party) dismiss(i int) error {
	if err := p.table.PlayOnWithout(p.placesOf(i)); err != nil {
		return err
	}
	p.disconnect(i, ErrDismissed)
	p.members = slices.Delete(p.members, i, i+1)
	for _, c := range p.conns {
		if c.member > i {
			c.member--
		}
	}
	p.followGame()
	p.save()
	return nil
}
