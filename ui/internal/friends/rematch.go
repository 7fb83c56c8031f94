package friends

import (
	"context"
	"errors"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Reasons for refusing to ask for a rematch.
var (
	ErrNotOver     = errors.New("this game is not over")
	ErrNobodyToAsk = errors.New("the others have put this game away, so there is nobody to ask")
)

// Rematch is how an offer of another game stands, as one player sees it. Its names are users' text.
type Rematch struct {
	// Asked is set if the player has asked.
	Asked bool
	// AskedBy names the others who have asked, and WaitingFor those who have not.
	AskedBy, WaitingFor []string
}

// rematchPlayers returns the members who could play another game.
func (p *party) rematchPlayers() []int {
	var players []int
	for i, m := range p.members {
		if isTaken(p.members, i) && !m.Deleted {
			players = append(players, i)
		}
	}
	return players
}

func (p *party) askForRematch(i int) error {
	players := p.rematchPlayers()
	switch {
	case !p.status.Finished:
		return ErrNotOver
	case len(players) < 2 && HasGuests(p.members):
		return ErrNobodyToAsk
	case p.members[i].WantsRematch:
		return nil
	}
	if err := p.registry.checkPlayerLimits(p.members[i].Key); err != nil {
		return err
	}
	p.members[i].WantsRematch = true
	for _, other := range players {
		if !p.isPresent(other) && !p.members[other].WantsRematch {
			p.members[other].UnseenEnding = true // The offer waits under their Continue.
		}
	}
	p.save()
	return nil
}

// rematchIsAgreed reports whether everyone has asked for another game. A host who holds everyone's
// places speaks for everyone. Someone who resigned is not waited for, if two others remain.
func (p *party) rematchIsAgreed() bool {
	if !p.status.Finished {
		return false
	}
	var askers int
	var asked, needed table.Places
	for _, i := range p.rematchPlayers() {
		if p.members[i].WantsRematch {
			askers++
			asked |= p.placesOf(i)
		} else if !p.members[i].Resigned {
			needed |= p.placesOf(i)
		}
	}
	if asked == table.Everyone {
		return true
	}
	return needed == 0 && (askers >= 2 || askers == 1 && !HasGuests(p.members))
}

// startRematch opens the next table and moves the party to it, if that is agreed and nobody else is
// doing so. It lets go of mu while the disk is read.
func (p *party) startRematch(ctx context.Context) {
	if p.closed || p.startingRematch || !p.rematchIsAgreed() {
		return
	}
	var returning table.Places
	for i, m := range p.members {
		// A host's own places are everyone's at that keyboard, of whom some may have gone home.
		if m.WantsRematch && p.roleOf(i) != host {
			returning |= p.ownPlaces(i)
		}
	}
	finished := p.table

	p.startingRematch = true
	p.mu.Unlock()
	next, err := p.registry.openNext(context.WithoutCancel(ctx), finished, returning)
	p.mu.Lock()
	p.startingRematch = false

	if err == nil && !p.closed {
		p.followGame()
		if p.rematchIsAgreed() {
			p.moveTo(next)
			return
		}
	}
	if err == nil {
		closeUnused(next)
	} else if !p.closed {
		p.clearRematchOffers()
		p.addChat("", "Another game could not be started: "+err.Error()+".")
		p.save()
	}
}

// closeUnused closes a table that nobody has sat at.
func closeUnused(t table.Any) {
	if seat, err := t.SitAny(table.Watching); err == nil {
		seat.Leave()
	}
}

func (p *party) clearRematchOffers() {
	for i := range p.members {
		p.members[i].WantsRematch = false
	}
}

// moveTo leaves a finished game to the records, and seats everyone at the next.
func (p *party) moveTo(next Table) {
	nextMembers := make([]store.Member, len(p.members))
	for i, m := range p.members {
		if m.Resigned && m.WantsRematch {
			m.Resigned = false
		} else if m.Resigned || m.Deleted { // They have no part in the next game.
			m.Resigned = true
			m.Deleted = true
		}
		m.WantsRematch = false
		m.UnseenEnding = false
		nextMembers[i] = m
		p.members[i].UnseenEnding = false
	}
	p.clearRematchOffers()
	p.save()
	p.releaseTable()

	p.closed = false
	p.members = nextMembers
	p.useTable(next)
	next.Save()
	for i, m := range p.members {
		if m.Resigned {
			_ = next.Forfeit(p.ownPlaces(i)) // It is refused only if they are out of the game already.
		}
	}
	for _, c := range p.conns {
		_ = p.seat(c) // The party's own seat keeps the table open.
	}
	p.save()
}
