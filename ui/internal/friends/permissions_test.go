package friends_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/friends"
)

// person is someone at a battle, in one of the roles.
type person struct {
	*friends.Conn
	ticket friends.Ticket
	// opponent has opponentSeat. For a watcher that is Bo.
	opponent     *friends.Conn
	opponentSeat int
}

// eachRole runs a test for each role, at a battle of its own.
func eachRole(t *testing.T, test func(f *fixture, b battle, role string, p person)) {
	t.Helper()
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		test(f, b, "host", person{b.ann, friends.Ticket{Host: true}, b.bo, secondSeat})
	})
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		test(f, b, "maker", person{b.ann, friends.Ticket{Key: annsKey}, b.bo, secondSeat})
	})
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		test(f, b, "player", person{b.bo, friends.Ticket{Code: b.bosCode}, b.ann, firstSeat})
	})
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		test(f, b, "player", person{b.bo, friends.Ticket{Key: bosKey}, b.ann, firstSeat})
	})
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		test(f, b, "watcher", person{b.cy, friends.Ticket{Code: b.watchersCode}, b.bo, secondSeat})
	})
}

func TestWhoMayDoWhat(t *testing.T) {
	for _, row := range []struct {
		action  string
		allowed string
		try     func(f *fixture, b battle, p person) error
	}{
		{"say", "host maker player watcher", func(_ *fixture, _ battle, p person) error {
			return p.Say("Hello")
		}},
		{"withdraw a free seat's invitation", "host maker", func(_ *fixture, _ battle, p person) error {
			return p.Withdraw(watchersSeat)
		}},
		{"withdraw a taken seat's invitation", "host", func(_ *fixture, _ battle, p person) error {
			return p.Withdraw(p.opponentSeat)
		}},
		{"play on without a taken seat", "host", func(_ *fixture, _ battle, p person) error {
			return p.Dismiss(p.opponentSeat)
		}},
		{"resign", "host maker player", func(f *fixture, b battle, p person) error {
			return f.Discard(f.t.Context(), b.id, p.ticket, f.open)
		}},
		{"claim", "host maker player", func(f *fixture, b battle, p person) error {
			for _, conn := range []*friends.Conn{b.ann, b.bo} {
				if conn != p.opponent {
					f.placeFleets(conn)
				}
			}
			p.opponent.Leave()
			time.Sleep(friends.ClaimAfter + time.Second)
			return p.Claim(p.opponentSeat)
		}},
		{"ask for a rematch", "host maker player", func(f *fixture, b battle, p person) error {
			f.finish(b)
			return p.AskForRematch()
		}},
		{"set the address", "host", func(_ *fixture, _ battle, p person) error {
			return p.SetAddress("127.0.0.1:2222")
		}},
	} {
		t.Run(row.action, func(t *testing.T) {
			eachRole(t, func(f *fixture, b battle, role string, p person) {
				err := row.try(f, b, p)
				if want := slices.Contains(strings.Fields(row.allowed), role); want != (err == nil) {
					f.t.Errorf("the %s got %v, and it is for: %s", role, err, row.allowed)
				}
			})
		})
	}
}

func TestRosterHasNoKeyAndNoOtherSeatsInvitation(t *testing.T) {
	// Each string has a letter for each seat: y if its invitation is shown.
	want := map[string][]string{
		"host":    {"-yy"},
		"maker":   {"--y"},
		"player":  {"-y-", "---"}, // Only a player with no key needs their own.
		"watcher": {"--y"},
	}
	eachRole(t, func(f *fixture, _ battle, role string, p person) {
		roster := f.roster(p.Conn)
		var shown string
		for _, seat := range roster.Seats {
			if seat.Code == "" {
				shown += "-"
			} else {
				shown += "y"
			}
		}
		if shown != want[role][0] {
			f.t.Errorf("the %s is shown %s, want %s", role, shown, want[role][0])
		}
		want[role] = want[role][1:]

		roster.TableSeat = nil
		if all := fmt.Sprintf("%+v", roster); strings.Contains(all, annsKey) || strings.Contains(all, bosKey) {
			f.t.Errorf("the %s is shown a key: %s", role, all)
		}
	})
}
