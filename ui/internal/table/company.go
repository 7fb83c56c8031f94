package table

import (
	"errors"
	"slices"

	"arcade/ui/internal/store"
)

// Limits on what one player can make the others see, in characters.
const (
	MaxNameLength = 20
	MaxChatLength = 60
)

// Reasons why a seat is refused, or lost.
var (
	ErrNoSeat    = errors.New("that invitation is not, or no longer, good")
	ErrTakenOver = errors.New("your seat was taken over by a newer connection")
	ErrWithdrawn = errors.New("the host has withdrawn your invitation")
	ErrDismissed = errors.New("the host is playing on without you")
	ErrNameTaken = errors.New("someone at this table has that name")
	ErrNotHost   = errors.New("only the host can do that")
	ErrTooLong   = errors.New("that is too long")
	ErrCrowded   = errors.New("that table has all the watchers it can take")
)

const mostWatchers = 50

// Member is one seat of a company. The first is the host's.
type Member = store.Member

// Multiplayer is a game that can be played from several keyboards.
type Multiplayer interface {
	// Invite says which places are played from other keyboards than the host's.
	Invite(remote Places)
	// Welcome gives a name to whoever holds some places, or says why not.
	Welcome(by Places, name string) error
	// PlayOnWithout has the game go on although some places have been left.
	PlayOnWithout(Places) error
	// Sequel returns a new slot, once, after a move has turned the game into the next.
	Sequel() *store.Slot
}

// Unordered marks a move that is as good whatever other seats have done since its view,
// such as placing one's own ships. It is still refused if it is repeated.
type Unordered interface{ Unordered() }

// Ticket is a claim to a seat. The first of its fields that finds one does.
type Ticket struct {
	Code string
	Host bool
	// Key is the player's on a server. It finds a seat that they have had, and is noted on
	// one that they take.
	Key string
	// Play and Watch ask for a seat that is open to all.
	Play, Watch bool
}

// Status is what a table tells whoever keeps track of it.
type Status struct {
	ID      store.ID
	Members []Member
	// Finished is set once the game is, and Closed once everyone has left.
	Finished, Closed bool
}

// Shared is a table, whatever its game.
type Shared interface {
	// SetMembers gives the table a company, or with none given takes up its stored one. It
	// reports each change to keeper, which must not call the table, and which says whether the
	// game is still worth its file.
	SetMembers(members []Member, keeper func(Status) (keep bool))
	// Forget takes a player's key off their seat.
	Forget(key string)
}

// ChatLine is a line of chat. Its text is a user's.
type ChatLine struct {
	// Number counts the remarks at the table, from 1.
	Number     int
	From, Text string
}

// Roster is who is at a table, as one seat may know it.
type Roster struct {
	// Members have no keys, and no codes but the seat's own unless it is the host's.
	Members []Member
	// Present says of each member whether they are connected.
	Present  []bool
	Watchers []string
	// Me is the seat's member, and Name is empty until it has been given one.
	Me   int
	Name string
	Said ChatLine
	// Unsaved says why the latest moves are not on disk, if they are not.
	Unsaved string
}

// party is the state of a table that has one.
type party struct {
	members []Member
	keeper  func(Status) bool
	said    ChatLine
	// saves counts those asked for, and tried is the latest that the disk has had.
	saves, tried int
	unsaved      string
}

// SetMembers implements Shared.
func (t *Table[Move, View]) SetMembers(members []Member, keeper func(Status) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.company = &party{members: slices.Clone(t.slot.Party()), keeper: keeper}
	if members != nil {
		t.company.members = members
		t.regroup()
		return
	}
	t.game.(Multiplayer).Invite(remotePlaces(t.company.members))
	t.report()
}

func remotePlaces(members []Member) (remote Places) {
	for _, m := range members[min(1, len(members)):] {
		remote |= Places(m.Places)
	}
	return remote
}

// regroup follows a change in the members.
func (t *Table[Move, View]) regroup() {
	t.game.(Multiplayer).Invite(remotePlaces(t.company.members))
	t.save()
	t.tell()
}

func (t *Table[Move, View]) report() (keep bool) {
	return t.company.keeper(Status{t.slot.ID(), slices.Clone(t.company.members), t.game.Record().Finished(), t.ended != nil})
}

// saveShared lets other seats see a change once the disk has had it, or has refused it.
func (t *Table[Move, View]) saveShared() {
	c := t.company
	if sequel := t.game.(Multiplayer).Sequel(); sequel != nil {
		if !c.keeper(Status{ID: t.slot.ID(), Members: slices.Clone(c.members), Finished: true, Closed: true}) {
			t.slot.Discard()
		}
		t.slot.Close()
		t.slot = sequel
	}
	c.saves++
	save := c.saves
	t.slot.SaveShared(t.game.Record(), slices.Clone(c.members), func(err error) {
		t.mu.Lock()
		defer t.mu.Unlock()
		c.tried = max(c.tried, save)
		if why := store.Cause(err); why != c.unsaved {
			c.unsaved = why
			t.edition++
		}
		t.wake()
	})
	t.report()
}

// Join takes the seat that a ticket is good for, from anyone who has it now.
func (t *Table[Move, View]) Join(ticket Ticket) (*Seat[Move, View], error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ended != nil {
		return nil, t.ended
	}
	defer t.closeIfEmpty()
	at := t.memberFor(ticket)
	if at < 0 {
		return nil, ErrNoSeat
	}
	member := &t.company.members[at]
	seat := t.newSeat(Places(member.Places))
	seat.member, seat.name = at, member.Name
	if seat.places == Watching && len(t.seats) >= len(t.company.members)+mostWatchers {
		return nil, ErrCrowded
	}
	if seat.places != Watching {
		t.unseat(at, ErrTakenOver)
	}
	t.seats = append(t.seats, seat)
	if seat.places != Watching && (member.Open || ticket.Key != "" && member.Key != ticket.Key) {
		member.Key, member.Open = ticket.Key, false
		t.save()
	}
	t.tell()
	return seat, nil
}

func (t *Table[Move, View]) memberFor(ticket Ticket) int {
	find := func(matches func(Member) bool) int { return slices.IndexFunc(t.company.members, matches) }
	switch own := find(func(m Member) bool { return ticket.Key != "" && m.Key == ticket.Key }); {
	case ticket.Code != "":
		return find(func(m Member) bool { return m.Code == ticket.Code })
	case ticket.Host:
		return 0
	case own >= 0:
		return own
	default:
		return find(func(m Member) bool { return m.Open && (ticket.Play && m.Places != 0 || ticket.Watch && m.Places == 0) })
	}
}

// unseat turns away everyone who sits as a member.
func (t *Table[Move, View]) unseat(member int, why error) {
	t.seats = slices.DeleteFunc(t.seats, func(s *Seat[Move, View]) bool {
		if s.member == member {
			s.lost = why
		}
		return s.member == member
	})
}

// Forget implements Shared.
func (t *Table[Move, View]) Forget(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ended != nil {
		return
	}
	for i, m := range t.company.members {
		if m.Key == key {
			t.company.members[i].Key = ""
		}
	}
	t.regroup()
	t.closeIfEmpty()
}

func (s *Seat[Move, View]) company() *Roster {
	c := s.table.company
	if c == nil {
		return nil
	}
	seen := &Roster{Members: slices.Clone(c.members), Present: make([]bool, len(c.members)), Me: s.member, Name: s.name, Said: c.said, Unsaved: c.unsaved}
	for i := range seen.Members {
		seen.Members[i].Key = ""
		if s.member != 0 && s.member != i {
			seen.Members[i].Code = ""
		}
	}
	for _, other := range s.table.seats {
		seen.Present[other.member] = true
		if other.places == Watching {
			seen.Watchers = append(seen.Watchers, other.name)
		}
	}
	return seen
}
