package table

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Command is something that a seat does in its company, which is no move of the game.
type Command interface{ errand() }

type (
	// Introduce gives the seat a name.
	Introduce string
	// Say is a line of chat.
	Say string
	// Withdraw is the host's. It turns a member away, and gives their seat a new code.
	Withdraw struct {
		Member int
		Code   string
	}
	// Dismiss is the host's. It turns a member away for good, and the game goes on.
	Dismiss int
	// Listen is the host's, and notes where the invitations lead.
	Listen string
)

func (Introduce) errand() {}
func (Say) errand()       {}
func (Withdraw) errand()  {}
func (Dismiss) errand()   {}
func (Listen) errand()    {}

// Run carries out an errand.
func (s *Seat[Move, View]) Run(errand Command) error {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if err := s.gone(); err != nil {
		return err
	}
	return s.run(errand)
}

func (s *Seat[Move, View]) run(errand Command) error {
	t, c := s.table, s.table.company
	guest := func(member int) bool { return s.member == 0 && member > 0 && member < len(c.members) }
	switch e := errand.(type) {
	case Say:
		if utf8.RuneCountInString(string(e)) > MaxChatLength {
			return ErrTooLong
		}
		c.said = ChatLine{c.said.Number + 1, s.name, string(e)}
		t.tell()
		return nil
	case Introduce:
		if utf8.RuneCountInString(string(e)) > MaxNameLength {
			return ErrTooLong
		}
		if slices.ContainsFunc(c.members, func(m Member) bool { return strings.EqualFold(m.Name, string(e)) }) {
			return ErrNameTaken
		}
		if s.places == Watching {
			s.name = string(e)
			t.tell()
			return nil
		}
		if err := t.game.(Multiplayer).Welcome(s.places, string(e)); err != nil {
			return err
		}
		s.name, c.members[s.member].Name = string(e), string(e)
	case Listen:
		if s.member != 0 {
			return ErrNotHost
		}
		c.members[0].Address = string(e)
	case Withdraw:
		if !guest(e.Member) {
			return ErrNotHost
		}
		t.unseat(e.Member, ErrWithdrawn)
		c.members[e.Member] = Member{Places: c.members[e.Member].Places, Code: e.Code}
	case Dismiss:
		if !guest(int(e)) || c.members[e].Places == 0 {
			return ErrNotHost
		}
		if err := t.game.(Multiplayer).PlayOnWithout(Places(c.members[e].Places)); err != nil {
			return err
		}
		t.unseat(int(e), ErrDismissed)
		c.members = slices.Delete(c.members, int(e), int(e)+1)
		for _, other := range t.seats {
			if other.member > int(e) {
				other.member--
			}
		}
	}
	t.revision++
	t.regroup()
	return nil
}
