package friends_test

import (
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
)

func TestRematchIsANewTableToWhichEveryoneMoves(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		f.wantError("before the end", b.ann.AskForRematch(), friends.ErrNotOver)
		f.finish(b)
		f.ok(b.ann.AskForRematch())
		catchUp(b.ann)
		if offer := f.roster(b.bo).Rematch; !slices.Equal(offer.AskedBy, []string{"Ann"}) || !f.roster(b.bo).Finished {
			f.t.Fatalf("Bo is offered %+v", offer)
		}
		f.ok(b.bo.AskForRematch())
		catchUp(b.cy)
		for _, conn := range []*friends.Conn{b.ann, b.bo, b.cy} {
			if view := f.view(conn); view.Phase != match.Placing || view.Names != [2]string{"Bo", "Ann"} {
				f.t.Errorf("%s sees phase %d, and %v", f.roster(conn).Name, view.Phase, view.Names)
			}
		}
		next, _ := f.Invited(b.watchersCode)
		f.wantGames("Continue", f.UnderContinue(annsKey), next)
		f.wantGames("Records", f.InRecords(annsKey), b.id)
	})
}

func TestOfferOnAServerWaitsUnderTheOthersContinue(t *testing.T) {
	onServer(t, func(f *fixture) {
		b := f.newBattle(annsKey, bosKey)
		f.finish(b)
		b.bo.Leave()
		f.wantGames("Bo's Continue, once he has seen the end", f.UnderContinue(bosKey))
		f.ok(b.ann.AskForRematch())
		b.leave()
		f.restart()
		f.wantGames("Bo's Continue, with the offer", f.UnderContinue(bosKey), b.id)

		bo, err := f.tryJoin(b.id, friends.Ticket{Key: bosKey})
		f.ok(err)
		f.ok(bo.AskForRematch())
		catchUp(bo)
		if games := f.UnderContinue(annsKey); len(games) != 1 || games[0] == b.id {
			f.t.Errorf("Ann's Continue has %v", games)
		}
	})
}

func TestOfferEndsWhenItsMakerLeavesAHostedTable(t *testing.T) {
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		f.finish(b)
		f.ok(b.bo.AskForRematch())
		b.bo.Leave()
		f.ok(b.ann.AskForRematch())
		catchUp(b.ann)
		if roster := f.roster(b.ann); !roster.Finished || len(roster.Rematch.AskedBy) > 0 {
			f.t.Errorf("Bo's offer has outlived him: %+v", roster.Rematch)
		}
	})
}

func TestComputerThatStandsInFiresOtherShotsInARematch(t *testing.T) {
	hosted(t, func(f *fixture) {
		b := f.newBattle("", "")
		f.ok(b.ann.Dismiss(secondSeat))
		f.ok(f.tryMove(b.ann, match.Shuffle{}))
		sameFleet := match.Arrange{Fleet: f.view(b.ann).Fleets[0]}
		var openings []string
		for range 3 {
			f.ok(f.tryMove(b.ann, sameFleet))
			f.ok(f.tryMove(b.ann, match.Ready{}))
			for range 6 {
				f.ok(f.fire(b.ann))
			}
			view := f.view(b.ann)
			isAnns := func(turn battleship.Turn) bool { return turn.Side == view.Side }
			computers := slices.DeleteFunc(view.Turns, isAnns)
			var opening string
			for _, turn := range computers[:5] {
				opening += turn.Shots[0].Cell.String()
			}
			openings = append(openings, opening)
			f.ok(f.tryMove(b.ann, match.Resign{}))
			f.ok(b.ann.AskForRematch())
			catchUp(b.ann)
		}
		if len(slices.Compact(openings)) == 1 {
			f.t.Errorf("it always opens at %v", openings[0])
		}
	})
}
