package ui

import (
	"errors"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/friends"
)

var errStopping = errors.New("the server is stopping")

func TestMakerIsShownNoLineToATakenSeat(t *testing.T) {
	serve(t, func(s *server) {
		ann, bo, invitation := s.serveBattle("bos-key")
		placeFleets(bo.driver)
		ann.do("w")
		ann.want("● Bo")
		ann.wantNo(invitation, "withdraw", "play without")
		if spy := s.connect(invitation, ""); !errors.Is(spy.refused, friends.ErrOthersSeat) {
			s.t.Errorf("the old line gave: %v\n%s", spy.refused, spy.screen())
		}
	})
}

func TestGuestWithNoKeyIsShownTheirOwnLineAndLeavesWithIt(t *testing.T) {
	serve(t, func(s *server) {
		_, bo, invitation := s.serveBattle("")
		bo.want("only it brings you back")
		own := bo.invitation()
		bo.keys("⏎x")
		if words := bo.hangUp(nil); !bo.quit || own == invitation || !strings.Contains(words, own+"@") {
			s.t.Errorf("Bo was sent %s, was given %s, and is told: %s", invitation, own, words)
		}
		s.connect(own, "").want("Place your Carrier")
	})
}

func TestContinueFollowsTheOtherPlayer(t *testing.T) {
	serve(t, func(s *server) {
		ann, bo, _ := s.serveBattle("bos-key")
		placeFleets(ann.driver, bo.driver)
		ann.do("a1⏎⎋")
		ann.want("● You v Bo", "turn 1")
		bo.do("j1⏎")
		ann.want("your turn")
		bo.hangUp(nil)
		ann.want("○ You v Bo")
		s.connect("bo", "bos-key")
		ann.want("● You v Bo")
	})
}

func TestListOfTablesFollowsWhatHappens(t *testing.T) {
	serve(t, func(s *server) {
		cy := s.connect("cy", "cys-key")
		cy.inviteToBattle()
		ann := s.connect("ann", "anns-key")
		ann.inviteToBattle()
		ann.keys("⏎Ann⏎")
		cy.want("● Ann", "1 free seat")
		ann.hangUp(nil)
		cy.want("○ Ann")

		bo := s.connect("bo", "bos-key")
		bo.inviteToBattle()
		bo.keys("↓↓⏎Bo⏎")
		cy.want("○ Ann  ● Bo", "watch")
		bo.keys("⎋dy")
		cy.wantNo("Ann")
	})
}

func TestResultWaitsUnderContinueWithTheOfferAndWhatWasSaid(t *testing.T) {
	serve(t, func(s *server) {
		ann, bo, _ := s.serveBattle("bos-key")
		placeFleets(ann.driver, bo.driver)
		bo.hangUp(nil)
		ann.do("?")
		ann.want("Take turns firing")
		ann.wantNo("odds")
		ann.do("⎋tI have to go⏎tSorry⏎ry")
		bo = s.connect("bo", "bos-key")
		bo.want("You v Ann", "game over")
		ann.do("r")
		bo.want("rematch?")

		bo.keys("⏎")
		bo.want("You win", "While you were away", "Ann: I have to go", "Ann: Sorry")
		bo.keys("←")
		bo.want("Ann resigned.", "Ann wants a rematch.", "In all: you 1, Ann 0")
		bo.keys("⎋")
		bo.wantNo("Continue")
	})
}

func TestDiscardingSaysThatItResignsAndTellsTheOther(t *testing.T) {
	for _, placed := range []bool{false, true} {
		serve(t, func(s *server) {
			ann, bo, _ := s.serveBattle("bos-key")
			if placed {
				placeFleets(ann.driver, bo.driver)
			}
			ann.do("⎋d")
			ann.want("is resigning it")
			ann.keys("y")
			ann.want("You are out of that game.")
			bo.want("You win", "Ann has resigned.")
			bo.keys("v")
			bo.screen()

			ann.choose("Records")
			ann.want("You v Bo", "Resigned")
			ann.keys("⏎")
			ann.want("You lose")
			ann.wantNo("Par 0")
		})
	}
}

func TestGameIsOfferedToClaimAfterSevenDays(t *testing.T) {
	serve(t, func(s *server) {
		ann, bo, _ := s.serveBattle("bos-key")
		placeFleets(ann.driver)
		bo.hangUp(nil)
		ann.do("w")
		ann.want("you can claim it from 8 January")
		ann.keys("gy⏎⎋")
		time.Sleep(friends.ClaimAfter + time.Second)

		ann.do("⏎")
		ann.want("Bo has been away for seven days or more.")
		ann.keys("gy⏎")
		ann.want("You win")
		bo = s.connect("bo", "bos-key")
		bo.keys("⏎")
		bo.want("You lose", "Ann has claimed the game")
	})
}

func TestLastWordsClaimOnlyWhatIsSaved(t *testing.T) {
	wantWords := func(v *visitor, want string) {
		t.Helper()
		if got := v.hangUp(errStopping); !strings.HasPrefix(got, "The server is stopping. "+want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	serve(t, func(s *server) {
		ann, _, _ := s.serveBattle("bos-key")
		wantWords(ann, "Every move has been saved.")
	})
	serve(t, func(s *server) {
		visitor := s.connect("someone", "")
		visitor.bowl("Cy")
		visitor.keys("x")
		wantWords(visitor, "Nothing is kept for someone without an SSH key.")
	})
	serve(t, func(s *server) {
		ann, bo, _ := s.serveBattle("")
		disk := &driver{t: s.t, dir: s.dir}
		disk.fill("served/tables/saves")
		placeFleets(ann.driver)
		wantWords(ann, "The latest moves are not saved: ")
		wantWords(bo, "The latest moves are not saved: ")
	})
}

func TestBowlersOnAServerAgreeToAnotherGame(t *testing.T) {
	serve(t, func(s *server) {
		ann := s.connect("ann", "anns-key")
		ann.inviteToSheet("Ann", "")
		ann.keys("↓⏎")
		bo := s.connect(ann.invitation(), "bos-key")
		bo.keys("Bo⏎")
		ann.do("⏎")
		for range 10 {
			ann.do("11")
			ann.keys("x")
			bo.do("22")
		}
		bo.want("Bo wins.", " 40 ") // The maker's strikes were not hers to enter.
		bo.keys("n")
		ann.want("Bo wants another game.")
		ann.keys("n")
		bo.want("Game 2", "Ann's turn")
	})
}
