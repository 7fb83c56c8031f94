package friends

import (
	"context"
	"errors"
	"unicode/utf8"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Limits on what one person can make the others see, in characters.
const (
	MaxNameLength = 20
	MaxChatLength = 60
)

// Reasons for refusing a name or a line of chat.
var (
	ErrTooLong  = errors.New("that is too long")
	ErrHasAName = errors.New("you have a name at this table already")
)

// Conn is one person's connection to the party at a table. It is safe for use by many goroutines,
// and only Next waits for anything.
type Conn struct {
	party *party
	// key is the person's on a server, if they have one.
	key string
	// invited is set if the person came by an invitation.
	invited bool

	// The party's mu guards these.
	member int
	name   string
	seat   table.AnySeat
	// shown is the latest published version of the party that the connection has been given.
	shown      int
	missedChat []ChatLine
	hasNewCode bool
	// passwordHash is of the password that the person has chosen for their seat, if any.
	passwordHash string
	// lost is why the connection has ended, and nil until it has.
	lost error
}

// Kind returns the kind of game that is played.
func (c *Conn) Kind() store.Kind { return c.party.kind }

// Roster returns the party as it is now, or why the connection has ended.
func (c *Conn) Roster() (roster Roster, err error) {
	err = c.do(func(*party) error {
		roster = c.roster()
		return nil
	})
	return roster, err
}

// Next waits for a roster newer than any that the connection has been given. It returns an error
// once the connection has ended. Whichever connection is waiting when a rematch is agreed opens
// the next table, so that nobody's screen waits for the disk.
func (c *Conn) Next(ctx context.Context) (Roster, error) {
	p := c.party
	p.mu.Lock()
	defer p.mu.Unlock()
	for {
		p.startRematch(ctx)
		if c.lost != nil {
			return Roster{}, c.lost
		}
		if c.shown < p.published {
			return c.roster(), nil
		}
		if err := p.changed.Wait(ctx, &p.mu); err != nil {
			return Roster{}, err
		}
	}
}

// Leave ends the connection, and gives its seat up. It is safe at any time, and more than once.
func (c *Conn) Leave() {
	c.party.mu.Lock()
	defer c.party.mu.Unlock()
	if c.lost == nil {
		c.party.leave(c)
	}
}

// do runs an action with the party locked and up to date, unless the connection has ended.
func (c *Conn) do(action func(p *party) error) error {
	p := c.party
	p.mu.Lock()
	defer p.mu.Unlock()
	if c.lost != nil {
		return c.lost
	}
	p.followGame()
	return action(p)
}

// SetName gives the connection its name, once. Until a player has one, they only watch.
func (c *Conn) SetName(name string) error {
	return c.do(func(p *party) error {
		switch {
		case c.name != "":
			return ErrHasAName
		case utf8.RuneCountInString(name) > MaxNameLength:
			return ErrTooLong
		case c.needsPassword():
			return ErrNeedsPassword
		}
		return p.setName(c, name)
	})
}

// Say adds a line to the chat.
func (c *Conn) Say(text string) error {
	return c.do(func(p *party) error {
		switch {
		case !p.roleOf(c.member).may(say) || c.name == "":
			return ErrNotAllowed
		case utf8.RuneCountInString(text) > MaxChatLength:
			return ErrTooLong
		}
		p.addChat(c.displayName(), text)
		p.save()
		return nil
	})
}

// Withdraw turns away whoever has one of the [Roster.Seats], and gives it a new invitation.
func (c *Conn) Withdraw(seat int) error {
	return c.do(func(p *party) error {
		if !c.mayWithdraw(seat) {
			return ErrNotAllowed
		}
		p.withdraw(seat)
		return nil
	})
}

// Dismiss turns away whoever has one of the [Roster.Seats] for good, and the game goes on without it.
func (c *Conn) Dismiss(seat int) error {
	return c.do(func(p *party) error {
		if !c.mayDismiss(seat) {
			return ErrNotAllowed
		}
		return p.dismiss(seat)
	})
}

// mayWithdraw leaves the players of a finished game as they are, since it is in their records.
func (c *Conn) mayWithdraw(i int) bool {
	p := c.party
	if i < 0 || i >= len(p.members) || !p.mayManage(c.member, i) {
		return false
	}
	return isWatchers(p.members[i]) || !p.status.Finished
}

func (c *Conn) mayDismiss(i int) bool { return c.mayWithdraw(i) && !isWatchers(c.party.members[i]) }

// Claim wins the game from whoever has one of the [Roster.Seats], if they have been gone long enough.
func (c *Conn) Claim(seat int) error {
	return c.do(func(p *party) error {
		if seat < 0 || seat >= len(p.members) {
			return ErrNotAllowed
		}
		return p.claim(c.member, seat)
	})
}

// AskForRematch offers another game, which starts once everyone has asked for it.
func (c *Conn) AskForRematch() error {
	return c.do(func(p *party) error {
		if !p.roleOf(c.member).may(askForRematch) {
			return ErrNotAllowed
		}
		return p.askForRematch(c.member)
	})
}

// SetAddress notes where a host listens, so that the invitations work again after a Continue.
func (c *Conn) SetAddress(address string) error {
	return c.do(func(p *party) error {
		if p.roleOf(c.member) != host {
			return ErrNotAllowed
		}
		p.members[0].Address = address
		p.save()
		return nil
	})
}

// History returns where the earlier games of the same players are: a store, and the IDs to keep
// to, or nil for all of it.
func (c *Conn) History() (*store.Store, []store.ID) {
	p := c.party
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.registry.store, p.registry.scopeOf(p.table.Slot().ID())
}
