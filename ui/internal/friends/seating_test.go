package friends_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

func TestOnlyTheKeyThatHoldsASeatOpensIt(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		f.placeFleets(b.bo)
		for _, stage := range []string{"while Bo is there", "after a restart"} {
			for _, key := range []string{"", "strangers-key"} {
				_, err := f.tryInvitation(b.bosCode, key)
				f.wantError(stage, err, friends.ErrOthersSeat)
				ticket := friends.Ticket{Code: b.bosCode, Key: key}
				f.wantError(stage, f.Discard(f.t.Context(), b.id, ticket, f.open), friends.ErrOthersSeat)
			}
			ann, err := f.tryInvitation(b.bosCode, annsKey)
			f.ok(err)
			if f.roster(ann).Me != firstSeat || f.view(ann).Fleets[1] != nil {
				f.t.Errorf("%s, Bo's line gave Ann his seat", stage)
			}
			ann.Leave()
			b.leave()
			f.restart()
		}
		bo, err := f.tryJoin(b.id, friends.Ticket{Key: bosKey})
		f.ok(err)
		if len(f.view(bo).Fleets[1]) == 0 {
			f.t.Error("Bo's key did not open his seat")
		}
	})
}

func TestNobodySeesAFleetBeforeTakingItsSeat(t *testing.T) {
	onServer(t, func(f *fixture) {
		ann, err := f.tryCreate(annsKey, false)
		f.ok(err)
		code := f.roster(ann).Seats[secondSeat].Code
		lurker, err := f.tryInvitation(code, "")
		f.ok(err)
		f.wantError("placing with no name", f.tryMove(lurker, match.Shuffle{}), table.ErrWatching)
		f.arrive(code, bosKey, "Bo")
		_, err = lurker.Roster()
		f.wantError("the connection that gave no name", err, friends.ErrTakenOver)
	})
}

func TestHostsGuestReturnsByTheSameLine(t *testing.T) {
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		b.bo.Leave()
		bo, err := f.tryInvitation(b.bosCode, "")
		f.ok(err)
		if roster := f.roster(bo); roster.Name != "Bo" || roster.HasNewCode {
			f.t.Errorf("Bo came back to %+v", roster)
		}
	})
}

// storeAsFormat2 stores a battle whose members have only the fields that format 2 had.
func (f *fixture) storeAsFormat2(members ...store.Member) store.ID {
	at := f.lobby.NewTable(match.Setup{TwoPlayers: true, Friend: true})
	seat, _ := at.Sit(table.Watching)
	at.Save()
	at.Slot().SaveParty(store.Party{Members: members})
	seat.Leave()
	f.restart()
	return at.Slot().ID()
}

func TestSeatsOfFormat2AreKeptFromTheMakerToo(t *testing.T) {
	ann := store.Member{Places: 1, Name: "Ann", Key: annsKey}
	onServer(t, func(f *fixture) {
		id := f.storeAsFormat2(ann, store.Member{Places: 2, Name: "Bo", Key: bosKey, Code: "old-line"})
		_, err := f.tryInvitation("old-line", "")
		f.wantError("a seat that a key holds", err, friends.ErrOthersSeat)
		maker, err := f.tryJoin(id, friends.Ticket{Key: annsKey})
		f.ok(err)
		if code := f.roster(maker).Seats[secondSeat].Code; code != "" {
			f.t.Errorf("Ann is shown %s", code)
		}
	})
	onServer(t, func(f *fixture) {
		f.storeAsFormat2(ann, store.Member{Places: 2, Name: "Bo", Code: "old-line"})
		bo, err := f.tryInvitation("old-line", "")
		f.ok(err)
		f.ok(bo.SetPassword(password))
		_, err = f.tryInvitation("old-line", "")
		f.wantError("the old line alone, once Bo has been back", err, friends.ErrNeedsPassword)
	})
}

func TestOpenTableSeatsOnePlayerAndThenWatchers(t *testing.T) {
	onServer(t, func(f *fixture) {
		_, err := f.tryCreate(annsKey, true)
		f.ok(err)
		id := f.OpenTables("")[0].ID
		for _, want := range []int{secondSeat, watchersSeat} {
			conn, err := f.tryJoin(id, friends.Ticket{Play: true, Watch: true})
			f.ok(err)
			if got := f.roster(conn).Me; got != want {
				f.t.Errorf("got seat %d, want %d", got, want)
			}
		}
		private := f.newBattle(annsKey, bosKey)
		_, err = f.tryJoin(private.id, friends.Ticket{Play: true, Watch: true})
		f.wantError("a table by invitation", err, friends.ErrNoFreeSeat)
	})
}

func TestWatchersAreLimited(t *testing.T) {
	const limit = 50
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		for range limit - 1 {
			_, err := f.tryInvitation(b.watchersCode, "")
			f.ok(err)
		}
		_, err := f.tryInvitation(b.watchersCode, "")
		f.wantError("one too many", err, friends.ErrCrowded)
		b.cy.Leave()
		_, err = f.tryInvitation(b.watchersCode, "")
		f.ok(err)
	})
}

func TestOnePlayersUnfinishedGamesAreLimited(t *testing.T) {
	const limit = 20
	onServer(t, func(f *fixture) {
		for range limit {
			_, err := f.tryCreate(annsKey, false)
			f.ok(err)
		}
		_, err := f.tryCreate(annsKey, false)
		f.wantError("making one more", err, friends.ErrTooManyTables)

		bo, err := f.tryCreate(bosKey, false)
		f.ok(err)
		ann, err := f.tryInvitation(f.roster(bo).Seats[secondSeat].Code, annsKey)
		f.ok(err)
		f.wantError("joining one more", ann.SetName("Ann"), friends.ErrTooManyTables)

		f.ok(f.Discard(f.t.Context(), f.UnderContinue(annsKey)[0], friends.Ticket{Key: annsKey}, f.open))
		f.ok(ann.SetName("Ann"))
	})
}

func TestOnePlayersFinishedGamesAreLimited(t *testing.T) {
	const limit = 1000
	onServer(t, func(f *fixture) {
		members := []store.Member{{Places: 1, Key: annsKey}, {Places: 2, Key: bosKey}}
		for i := range limit {
			f.Add(store.Entry{ID: store.ID(strings.Repeat("a", i+1)), Finished: true, Members: members})
		}
		_, err := f.tryCreate(annsKey, false)
		f.wantError("making one more", err, friends.ErrTooManyFinished)
	})
}

func TestNamesAndChatAreLimited(t *testing.T) {
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		di, err := f.tryInvitation(b.watchersCode, "")
		f.ok(err)
		f.wantError("talking with no name", di.Say("Hello"), friends.ErrNotAllowed)
		f.wantError("a player's name", di.SetName("ANN"), friends.ErrNameTaken)
		for _, name := range []string{"A\u200bnn", "Аnn", "Ａｎｎ", "A n n", "Ann\u2060", "Ann\u3164"} {
			f.wantError("a name that looks like a player's", di.SetName(name), friends.ErrNameTaken)
		}
		f.wantError("a long name", di.SetName(strings.Repeat("é", friends.MaxNameLength+1)), friends.ErrTooLong)
		f.wantError("a second name", b.bo.SetName("Ed"), friends.ErrHasAName)
		f.wantError("a long line", b.bo.Say(strings.Repeat("é", friends.MaxChatLength+1)), friends.ErrTooLong)
		for range 100 {
			f.ok(b.bo.Say("Hello"))
		}
		synctest.Wait()
		if chat := f.roster(b.ann).Chat; len(chat) != 20 || chat[19].Number != 100 {
			f.t.Errorf("the chat is %v", chat)
		}
	})
}

func TestAServersUnfinishedGamesAreLimited(t *testing.T) {
	const limit = 5000
	onServer(t, func(f *fixture) {
		for i := range limit {
			f.Add(store.Entry{ID: store.ID(fmt.Sprint(i)), Members: []store.Member{{Places: 1, Key: bosKey}}})
		}
		_, err := f.tryCreate(annsKey, false)
		f.wantError("making one more", err, friends.ErrServerFull)
	})
}
