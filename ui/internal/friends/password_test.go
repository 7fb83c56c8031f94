package friends_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
)

func (f *fixture) tryPassword(b battle, key, guess string) (*friends.Conn, error) {
	return f.tryJoin(b.id, friends.Ticket{Code: b.bosCode, Key: key, Password: guess})
}

func TestGuestWithNoKeyReturnsByTheirLineAndPassword(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, "")
		f.placeFleets(b.bo)
		b.leave()
		f.restart()
		for _, key := range []string{"", "anns-other-key"} {
			_, err := f.tryPassword(b, key, "")
			f.wantError("the line that Ann saw", err, friends.ErrNeedsPassword)
			_, err = f.tryPassword(b, key, "letmein")
			f.wantError("that line and a guess", err, friends.ErrWrongPassword)
		}
		bo, err := f.tryPassword(b, "", password)
		f.ok(err)
		told := fmt.Sprint(f.roster(bo).MissedChat)
		if len(f.view(bo).Fleets[1]) == 0 || !strings.Contains(told, "2 wrong passwords") {
			f.t.Errorf("Bo has the fleet %v, and is told %s", f.view(bo).Fleets[1], told)
		}
		listing, _ := store.List(f.t.Context(), f.Store(), store.Query{Kind: match.Kind}, store.NoSummary)
		if stored := fmt.Sprint(listing.Games[0].Members); strings.Contains(stored, password) {
			f.t.Errorf("the password is stored: %s", stored)
		}
	})
}

func TestASeatIsNotTakenWithoutAPasswordThatIsLongEnough(t *testing.T) {
	onServer(t, func(f *fixture) {
		ann, err := f.tryCreate(annsKey, false)
		f.ok(err)
		bo, err := f.tryInvitation(f.roster(ann).Seats[secondSeat].Code, "")
		f.ok(err)
		f.wantError("a short password", bo.SetPassword("12345"), friends.ErrShortPassword)
		f.wantError("a name alone", bo.SetName("Bo"), friends.ErrNeedsPassword)
		f.ok(bo.SetPassword(strings.Repeat("𝄞", friends.MaxPasswordLength)))
		f.wantError("a second password", bo.SetPassword(password), friends.ErrNotAllowed)
	})
}

func TestGuessesAreLimitedForEachSeatAndPutOffAClaim(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, "")
		f.placeFleets(b.ann)
		b.bo.Leave()
		time.Sleep(friends.ClaimAfter)
		for range 5 {
			_, err := f.tryPassword(b, "", "letmein")
			f.wantError("a guess", err, friends.ErrWrongPassword)
		}
		f.wantError("a claim", b.ann.Claim(secondSeat), friends.ErrTooSoonToClaim)
		b.leave()
		f.restart()
		_, err := f.tryPassword(b, "", password)
		f.wantError("a sixth try", err, friends.ErrTooManyGuesses)
		time.Sleep(10 * time.Minute)
		_, err = f.tryPassword(b, "", password)
		f.ok(err)
	})
}

func TestALineThatWasHandedOutEarlierNeedsNoPassword(t *testing.T) {
	onServer(t, func(f *fixture) {
		f.storeAsFormat2(store.Member{Places: 1, Name: "Ann", Key: annsKey},
			store.Member{Places: 2, Name: "Bo", Code: "own-line", OwnCode: true})
		bo, err := f.tryInvitation("own-line", "")
		f.ok(err)
		if f.roster(bo).NeedsPassword {
			f.t.Error("Bo is asked for a password")
		}
	})
}

func TestAVisitIsStoredAsItBegins(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		b.leave()
		time.Sleep(friends.ClaimAfter)
		_, err := f.tryJoin(b.id, friends.Ticket{Key: bosKey})
		f.ok(err)
		synctest.Wait()
		listing, _ := store.List(f.t.Context(), f.Store(), store.Query{Kind: match.Kind}, store.NoSummary)
		if seen := listing.Games[0].Members[secondSeat].LastSeen; !seen.Equal(time.Now()) {
			f.t.Errorf("after a crash, Bo would last have been seen at %v", seen)
		}
	})
}
