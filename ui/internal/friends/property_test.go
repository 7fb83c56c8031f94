package friends_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
)

var seeds = flag.Int("seeds", 6, "how many random servers to run")

// user is one person on a server, who may have several connections and will try anything.
type user struct {
	name, key string
	conns     []*friends.Conn
	// codes is every invitation that the user has ever been shown or sent.
	codes []string
	// records is the finished games that the user has had, and has not deleted.
	records map[store.ID]bool
}

// crowd has users act at random on one server.
type crowd struct {
	*fixture
	rng   *rand.Rand
	users []*user
	// games is every game that there has been.
	games []store.ID
	// placedBy has the user who placed each fleet.
	placedBy map[string]*user
	// done counts the actions that were not refused, by name.
	done map[string]int
}

func TestNobodySeesAnothersShipsOrLosesAFinishedGame(t *testing.T) {
	done := map[string]int{}
	for seed := range uint64(*seeds) {
		onServer(t, func(f *fixture) {
			c := &crowd{fixture: f, rng: rand.New(rand.NewPCG(seed, 0)), placedBy: map[string]*user{}, done: done}
			for i, key := range []string{"key0", "key1", "key2", "", ""} {
				c.users = append(c.users, &user{name: fmt.Sprint("User", i), key: key, records: map[store.ID]bool{}})
			}
			for step := range 1000 {
				action := c.act(pick(c.rng, c.users))
				synctest.Wait()
				for _, u := range c.users {
					if problem := c.check(u); problem != "" {
						f.t.Fatalf("seed %d, step %d, after %q: %s %s", seed, step, action, u.name, problem)
					}
				}
			}
		})
	}
	for _, action := range actions {
		if done[action.name] == 0 {
			t.Errorf("nobody ever managed to %s", action.name)
		}
	}
	t.Log(done)
}

func pick[Item any](rng *rand.Rand, items []Item) Item {
	var none Item
	if len(items) == 0 {
		return none
	}
	return items[rng.IntN(len(items))]
}

// actions are what a user may try. Those that need a connection are given one of the user's.
var actions = []struct {
	name      string
	weight    int
	needsConn bool
	try       func(c *crowd, u *user, conn *friends.Conn) error
}{
	{"make a table", 3, false, (*crowd).makeTable},
	{"use an invitation", 15, false, func(c *crowd, u *user, _ *friends.Conn) error {
		recent := u.codes[max(len(u.codes)-6, 0):]
		return c.keep(u)(c.tryInvitation(pick(c.rng, recent), c.keyOrNone(u)))
	}},
	{"join from a list", 15, false, func(c *crowd, u *user, _ *friends.Conn) error {
		return c.keep(u)(c.tryJoin(c.someGame(u), friends.Ticket{Key: c.keyOrNone(u), Play: true, Watch: true}))
	}},
	{"give a name", 40, true, func(_ *crowd, u *user, conn *friends.Conn) error {
		_ = conn.SetPassword(password)
		return conn.SetName(u.name)
	}},
	{"leave", 20, true, func(_ *crowd, _ *user, conn *friends.Conn) error {
		conn.Leave()
		return nil
	}},
	{"move", 120, true, (*crowd).move},
	{"resign", 15, true, func(c *crowd, _ *user, conn *friends.Conn) error { return c.tryMove(conn, match.Resign{}) }},
	{"withdraw", 10, true, func(c *crowd, _ *user, conn *friends.Conn) error { return conn.Withdraw(c.rng.IntN(4)) }},
	{"dismiss", 8, true, func(c *crowd, _ *user, conn *friends.Conn) error { return conn.Dismiss(c.rng.IntN(4)) }},
	{"claim", 10, true, func(c *crowd, _ *user, conn *friends.Conn) error {
		time.Sleep(friends.ClaimAfter + time.Second)
		return conn.Claim(c.rng.IntN(2))
	}},
	{"ask for a rematch", 40, true, func(_ *crowd, _ *user, conn *friends.Conn) error {
		defer catchUp(conn)
		return conn.AskForRematch()
	}},
	{"discard", 2, false, func(c *crowd, u *user, _ *friends.Conn) error {
		return c.Discard(c.t.Context(), c.someGame(u), friends.Ticket{Key: u.key}, c.open)
	}},
	{"delete from Records", 4, false, func(c *crowd, u *user, _ *friends.Conn) error {
		id := c.someGame(u)
		err := c.Forget(c.t.Context(), id, friends.Ticket{Key: u.key}, c.open)
		if err == nil {
			delete(u.records, id)
		}
		return err
	}},
	{"outlast the server", 1, false, func(c *crowd, _ *user, _ *friends.Conn) error {
		for _, u := range c.users {
			for _, conn := range u.conns {
				conn.Leave()
			}
		}
		c.restart()
		return nil
	}},
}

// act has a user try one action, and returns its name.
func (c *crowd) act(u *user) string {
	var weighted []int
	for i, action := range actions {
		if !action.needsConn || len(u.conns) > 0 {
			weighted = append(weighted, slices.Repeat([]int{i}, action.weight)...)
		}
	}
	action := actions[pick(c.rng, weighted)]
	if action.try(c, u, pick(c.rng, u.conns)) == nil {
		c.done[action.name]++
	}
	return action.name
}

// keyOrNone has a user sometimes come without their key, to pass for someone else.
func (c *crowd) keyOrNone(u *user) string { return pick(c.rng, []string{u.key, u.key, u.key, ""}) }

// someGame returns one of the latest games, which need not be the user's.
func (c *crowd) someGame(u *user) store.ID {
	games := slices.Concat(c.games[max(len(c.games)-3, 0):], c.UnderContinue(u.key), c.InRecords(u.key))
	// An ID is partly random, so the order of making is what lets a seed repeat a run.
	slices.SortFunc(games, func(a, b store.ID) int { return slices.Index(c.games, a) - slices.Index(c.games, b) })
	return pick(c.rng, games)
}

// keep returns a function that adds a connection to a user's, if there is one.
func (*crowd) keep(u *user) func(*friends.Conn, error) error {
	return func(conn *friends.Conn, err error) error {
		if err == nil {
			u.conns = append(u.conns, conn)
		}
		return err
	}
}

// makeTable makes one, and sends its invitations to everyone.
func (c *crowd) makeTable(u *user, _ *friends.Conn) error {
	conn, err := c.tryCreate(u.key, c.rng.IntN(2) == 0)
	if err != nil {
		return err
	}
	seats := c.roster(conn).Seats
	for _, other := range c.users {
		other.codes = append(other.codes, seats[secondSeat].Code, seats[watchersSeat].Code)
	}
	id, _ := c.Invited(seats[watchersSeat].Code)
	c.games = append(c.games, id)
	return c.keep(u)(conn, nil)
}

func (c *crowd) move(u *user, conn *friends.Conn) error {
	if c.view(conn).Phase != match.Placing {
		return c.fire(conn)
	}
	if err := c.tryMove(conn, match.Shuffle{}); err != nil {
		return err
	}
	view := c.view(conn)
	c.placedBy[describeFleet(view.Fleets[view.Side])] = u
	return c.tryMove(conn, match.Ready{})
}

// describeFleet tells fleets apart: two that are placed at random are next to never the same.
func describeFleet(fleet battleship.Fleet) string { return fmt.Sprint(fleet) }

// check notes all that a user can now see, and returns what is wrong with that, or "".
func (c *crowd) check(u *user) string {
	u.conns = slices.DeleteFunc(u.conns, func(conn *friends.Conn) bool {
		_, lost := conn.Roster()
		return lost != nil
	})
	for _, conn := range u.conns {
		for _, seat := range c.roster(conn).Seats {
			if seat.Code != "" && !slices.Contains(u.codes, seat.Code) {
				u.codes = append(u.codes, seat.Code)
			}
		}
		view := c.view(conn)
		for _, fleet := range view.Fleets {
			if len(fleet) > 0 && view.Phase != match.Over && c.placedBy[describeFleet(fleet)] != u {
				return "sees a fleet that is not theirs"
			}
		}
	}

	inRecords := c.InRecords(u.key)
	for id := range u.records {
		if !slices.Contains(inRecords, id) {
			return "has lost a finished game"
		}
	}
	for _, id := range inRecords {
		u.records[id] = true
	}
	if len(inRecords) == 0 {
		return ""
	}
	query := store.Query{Stage: store.Finished, IDs: inRecords}
	stored, _ := store.List(c.t.Context(), c.Store(), query, store.NoSummary)
	if len(stored.Games) != len(inRecords) {
		return "has a finished game that is not stored"
	}
	return ""
}
