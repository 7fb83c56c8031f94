package friends_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// The keys of two players on a server.
const (
	annsKey = "anns-key"
	bosKey  = "bos-key"
)

// The rows of a battle's roster.
const (
	firstSeat = iota
	secondSeat
	watchersSeat
)

// fixture is a registry of real battles, in a store that is only in memory.
type fixture struct {
	*friends.Registry
	t     *testing.T
	lobby *match.Lobby
}

// onServer runs a test with a server's registry, on synctest's clock.
func onServer(t *testing.T, test func(f *fixture)) {
	t.Helper()
	hosted(t, func(f *fixture) {
		f.restart()
		test(f)
	})
}

// hosted runs a test with a host's registry, on synctest's clock.
func hosted(t *testing.T, test func(f *fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := store.InMemory(time.UTC, match.Codec)
		t.Cleanup(func() { _ = s.Close() })
		lobby := match.NewLobby(s, s.Settings(), table.NewSharedRand(1))
		test(&fixture{Registry: friends.NewHostRegistry(s), t: t, lobby: lobby})
	})
}

// restart has a new server read the store. Everyone must have left.
func (f *fixture) restart() {
	f.t.Helper()
	synctest.Wait()
	registry, problems := friends.NewServerRegistry(f.t.Context(), f.Store())
	if len(problems) > 0 {
		f.t.Fatal(problems)
	}
	f.Registry = registry
}

func (f *fixture) open(_ context.Context, entry store.Entry) (table.Any, error) {
	return f.lobby.Open(entry)
}

func (f *fixture) ok(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) wantError(what string, got, want error) {
	f.t.Helper()
	if !errors.Is(got, want) {
		f.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (f *fixture) tryCreate(key string, openToAll bool) (*friends.Conn, error) {
	conn, err := f.Create(f.lobby.HostPlan(match.Options{Variant: battleship.Quick}), key, openToAll)
	if err == nil {
		f.t.Cleanup(conn.Leave)
	}
	return conn, err
}

func (f *fixture) tryJoin(id store.ID, ticket friends.Ticket) (*friends.Conn, error) {
	conn, err := f.Join(f.t.Context(), id, ticket, f.open)
	if err == nil {
		f.t.Cleanup(conn.Leave)
	}
	return conn, err
}

// tryInvitation comes to whichever table a code leads to, as a guest's ssh command would.
func (f *fixture) tryInvitation(code, key string) (*friends.Conn, error) {
	id, invited := f.Invited(code)
	if !invited {
		return nil, friends.ErrBadInvitation
	}
	return f.tryJoin(id, friends.Ticket{Code: code, Key: key})
}

// password is what every guest with no key chooses.
const password = "hunter2"

func (f *fixture) arrive(code, key, name string) *friends.Conn {
	f.t.Helper()
	conn, err := f.tryInvitation(code, key)
	f.ok(err)
	if f.roster(conn).NeedsPassword {
		f.ok(conn.SetPassword(password))
	}
	f.ok(conn.SetName(name))
	return conn
}

// battle is a table at which Ann has the first seat and Bo the second, and Cy watches.
type battle struct {
	id          store.ID
	ann, bo, cy *friends.Conn
	// bosCode and watchersCode are the invitations as Ann first saw them.
	bosCode, watchersCode string
}

// newBattle seats everyone. A key may be "".
func (f *fixture) newBattle(annsKey, bosKey string) battle {
	f.t.Helper()
	ann, err := f.tryCreate(annsKey, false)
	f.ok(err)
	f.ok(ann.SetName("Ann"))
	seats := f.roster(ann).Seats
	b := battle{ann: ann, bosCode: seats[secondSeat].Code, watchersCode: seats[watchersSeat].Code}
	b.id, _ = f.Invited(b.bosCode)
	b.bo = f.arrive(b.bosCode, bosKey, "Bo")
	b.cy = f.arrive(b.watchersCode, "", "Cy")
	return b
}

func (b battle) leave() {
	b.ann.Leave()
	b.bo.Leave()
	b.cy.Leave()
}

func (f *fixture) roster(conn *friends.Conn) friends.Roster {
	f.t.Helper()
	roster, err := conn.Roster()
	f.ok(err)
	return roster
}

func (f *fixture) view(conn *friends.Conn) match.View {
	f.t.Helper()
	return f.roster(conn).TableSeat.(*match.Seat).Latest().View
}

func (f *fixture) tryMove(conn *friends.Conn, move match.Move) error {
	f.t.Helper()
	seat := f.roster(conn).TableSeat.(*match.Seat)
	_, err := seat.Play(seat.Latest().Revision, move)
	synctest.Wait()
	return err
}

func (f *fixture) placeFleets(players ...*friends.Conn) {
	f.t.Helper()
	for _, conn := range players {
		f.ok(f.tryMove(conn, match.Shuffle{}))
		f.ok(f.tryMove(conn, match.Ready{}))
	}
}

// fire takes a shot at the first untried cell.
func (f *fixture) fire(conn *friends.Conn) error {
	f.t.Helper()
	view := f.view(conn)
	for cell := range view.Intel(view.Side).Untried().All() {
		return f.tryMove(conn, match.Fire{Cells: []battleship.Cell{cell}})
	}
	return battleship.ErrGameOver
}

// finish has Ann resign, so that Bo wins.
func (f *fixture) finish(b battle) {
	f.t.Helper()
	f.placeFleets(b.ann, b.bo)
	f.ok(f.tryMove(b.ann, match.Resign{}))
}

// catchUp does what a screen's wait for the roster would, which includes starting an agreed rematch.
func catchUp(conn *friends.Conn) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	_, _ = conn.Next(ctx) // With no news, the error is only that ctx has ended.
	synctest.Wait()
}
