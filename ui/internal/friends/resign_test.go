package friends_test

import (
	"slices"
	"testing"
	"time"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
)

func (f *fixture) wantGames(what string, got []store.ID, want ...store.ID) {
	f.t.Helper()
	if !slices.Equal(got, want) {
		f.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestLoserCannotEraseTheWinnersRecord(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		f.finish(b)
		f.wantError("withdrawing", b.ann.Withdraw(secondSeat), friends.ErrNotAllowed)
		f.wantError("playing on without", b.ann.Dismiss(secondSeat), friends.ErrNotAllowed)
		b.leave()
		f.ok(f.Forget(f.t.Context(), b.id, friends.Ticket{Key: annsKey}, f.open))
		f.restart()
		f.wantGames("Ann's Records", f.InRecords(annsKey))
		f.wantGames("Bo's Records", f.InRecords(bosKey), b.id)

		f.ok(f.Forget(f.t.Context(), b.id, friends.Ticket{Key: bosKey}, f.open))
		f.restart()
		listing, _ := store.List(f.t.Context(), f.Store(), store.Query{}, store.NoSummary)
		if len(listing.Games) > 0 {
			f.t.Error("a game that both have deleted is still stored")
		}
	})
}

func TestHostCannotWithdrawAPlayerOfAFinishedGame(t *testing.T) {
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		f.finish(b)
		f.wantError("withdrawing", b.ann.Withdraw(secondSeat), friends.ErrNotAllowed)
	})
}

func TestUnfinishedGameCannotBeDeletedFromRecords(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		f.wantError("deleting", f.Forget(f.t.Context(), b.id, friends.Ticket{Key: annsKey}, f.open), store.ErrChanged)
	})
}

func TestDiscardingIsResigningAndWaitsForTheWinner(t *testing.T) {
	for _, placed := range []bool{false, true} {
		onServer(t, func(f *fixture) {
			b := f.newBattle(annsKey, bosKey)
			if placed {
				f.placeFleets(b.ann, b.bo)
			}
			b.leave()
			f.ok(f.Discard(f.t.Context(), b.id, friends.Ticket{Key: annsKey}, f.open))
			f.restart()
			f.wantGames("Ann's Continue", f.UnderContinue(annsKey))
			f.wantGames("Ann's Records", f.InRecords(annsKey), b.id)
			f.wantGames("Bo's Continue", f.UnderContinue(bosKey), b.id)

			bo, err := f.tryJoin(b.id, friends.Ticket{Key: bosKey})
			f.ok(err)
			view, missed := f.view(bo), f.roster(bo).MissedChat
			if !view.Resigned || view.Due != view.Side || len(missed) != 1 || missed[0].Text != "Ann has resigned." {
				f.t.Errorf("Bo is told %v, and the winner is side %d", missed, view.Due)
			}
			bo.Leave()
			f.wantGames("Bo's Continue, once he has seen it", f.UnderContinue(bosKey))
			f.wantGames("Bo's Records", f.InRecords(bosKey), b.id)
		})
	}
}

func TestGameThatNobodyCameToIsCalledOff(t *testing.T) {
	onServer(t, func(f *fixture) {
		ann, err := f.tryCreate(annsKey, true)
		f.ok(err)
		code := f.roster(ann).Seats[secondSeat].Code
		ann.Leave()
		f.ok(f.Discard(f.t.Context(), f.UnderContinue(annsKey)[0], friends.Ticket{Key: annsKey}, f.open))
		_, invited := f.Invited(code)
		if invited || len(f.OpenTables(""))+len(f.InRecords(annsKey))+len(f.UnderContinue(annsKey)) > 0 {
			f.t.Error("the game is still there")
		}
	})
}

func TestGameIsClaimedOnlyFromSomeoneWhoHasKeptItWaitingSevenDays(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		f.placeFleets(b.ann, b.bo)
		b.bo.Leave()
		time.Sleep(friends.ClaimAfter)
		f.wantError("on Ann's own turn", b.ann.Claim(secondSeat), friends.ErrTooSoonToClaim)

		f.ok(f.fire(b.ann))
		time.Sleep(friends.ClaimAfter - time.Minute)
		f.wantError("counting from her move", b.ann.Claim(secondSeat), friends.ErrTooSoonToClaim)

		bo, err := f.tryJoin(b.id, friends.Ticket{Key: bosKey})
		f.ok(err)
		time.Sleep(time.Hour)
		f.wantError("while Bo is there", b.ann.Claim(secondSeat), friends.ErrTooSoonToClaim)
		bo.Leave()
		time.Sleep(friends.ClaimAfter - time.Minute)
		f.wantError("counting from his visit", b.ann.Claim(secondSeat), friends.ErrTooSoonToClaim)

		time.Sleep(time.Minute)
		f.ok(b.ann.Claim(secondSeat))
		if view := f.view(b.ann); view.Phase != match.Over || view.Due != view.Side {
			f.t.Errorf("Ann has not won: %+v", view)
		}
		f.wantGames("Bo's Continue", f.UnderContinue(bosKey), b.id)
	})
}
