package friends

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"arcade/ui/internal/store"
)

// ClaimAfter is how long a game must have waited for an absent player before their opponent may
// claim it. It leaves room for a move a day and a short holiday.
const ClaimAfter = 7 * 24 * time.Hour

// ErrTooSoonToClaim refuses a claim.
var ErrTooSoonToClaim = errors.New("a game can be claimed only once it has waited seven days for someone who is away")

// discard takes a game out of a player's Continue. While it is being played, that is a resignation.
func (p *party) discard(i int) error {
	switch {
	case hasEnded(p.members[i], p.status.Finished):
		p.members[i].UnseenEnding = false
	case !p.roleOf(i).may(resign):
		return ErrNotAllowed
	case !HasGuests(p.members):
		p.callOff()
	default:
		if err := p.forfeit(i, p.nameOf(i)+" has resigned."); err != nil {
			return err
		}
		p.members[i].UnseenEnding = false
	}
	p.save()
	return nil
}

// callOff ends a game that nobody came to. It has no result, and is not kept.
func (p *party) callOff() {
	for i := range p.members {
		p.disconnect(i, ErrCalledOff)
		p.members[i].Deleted = true
	}
}

// forfeit has a member give the game up, and tells everyone in a line of chat.
func (p *party) forfeit(i int, news string) error {
	leaving := []int{i}
	for other, m := range p.members {
		// Only the first member can invite anyone, so the seats still free go with theirs.
		if i == 0 && !isWatchers(m) && !isTaken(p.members, other) {
			leaving = append(leaving, other)
		}
	}
	places := p.placesOf(i)
	for _, other := range leaving {
		places |= p.placesOf(other)
	}
	if err := p.table.Forfeit(places); err != nil {
		return err
	}
	p.disconnect(i, ErrResigned)
	p.members[i].Resigned = true
	for _, free := range leaving[1:] {
		p.disconnect(free, ErrWithdrawn)
		p.members[free] = store.Member{Places: p.members[free].Places, Resigned: true}
	}
	p.addChat("", news)
	p.followGame()
	return nil
}

// forget takes a finished game out of one player's Records, and nobody else's.
func (p *party) forget(i int) error {
	if !p.status.Finished {
		return store.ErrChanged
	}
	p.members[i].Deleted = true
	p.members[i].UnseenEnding = false
	p.members[i].WantsRematch = false
	p.save()
	return nil
}

// claimableFrom returns when one member may claim the game from another. It returns the zero time
// if the game is not waiting for that other, or is waiting for the claimant too.
func (p *party) claimableFrom(by, other int) time.Time {
	isAwaited := func(i int) bool { return p.status.Awaited&p.ownPlaces(i) != 0 }
	if p.status.Finished || !p.roleOf(by).may(claim) || isAwaited(by) {
		return time.Time{}
	}
	if !p.plays(other) || p.isPresent(other) || !isAwaited(other) {
		return time.Time{}
	}
	lastSign := slices.MaxFunc([]time.Time{p.members[other].LastSeen, p.table.Slot().Played()}, time.Time.Compare)
	return lastSign.Add(ClaimAfter)
}

func (p *party) claim(by, other int) error {
	from := p.claimableFrom(by, other)
	if from.IsZero() || time.Now().Before(from) {
		return ErrTooSoonToClaim
	}
	news := p.nameOf(by) + " has claimed the game, since " + p.nameOf(other) + " was away for seven days."
	if err := p.forfeit(other, news); err != nil {
		return err
	}
	p.save()
	return nil
}

// nameOf returns what a member is called on every screen, even before they have given a name.
func (p *party) nameOf(i int) string {
	return cmp.Or(p.label(i), p.members[i].Name, "The host")
}
