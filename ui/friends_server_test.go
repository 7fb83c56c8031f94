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

func TestGuestWithNoKeyReturnsByTheSameLineAndTheirPassword(t *testing.T) {
	serve(t, func(s *server) {
		_, bo, invitation := s.serveBattle("")
		bo.keys("⏎x")
		words := bo.hangUp(nil)
		if !bo.quit || !strings.Contains(words, "The same line brings you back, with your password") {
			s.t.Errorf("Bo is told: %s", words)
		}
		back := s.connect(invitation, "")
		back.keys("guess!")
		back.wantNo("guess!", "Place your")
		back.keys("⏎")
		back.want("not the password")
		back.keys("secret⏎")
		back.want("Place your Battleship", "1 wrong password failed")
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
		cy.wantNo("table waiting")
		ann := s.connect("ann", "anns-key")
		ann.inviteToBattle()
		ann.keys("⏎Ann⏎")
		cy.want("1 table waiting")
		cy.choose("Play a friend")
		cy.want("● Ann", "Battleship, classic", "1 free seat", "1 other online", "New table")
		ann.hangUp(nil)
		cy.want("○ Ann")

		bo := s.connect("bo", "bos-key")
		bo.choose("Play a friend")
		bo.keys("⏎Bo⏎") // The cursor starts on the table that is waiting.
		cy.want("○ Ann  ● Bo", "watch")
		bo.keys("⎋d→⏎")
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
		ann.do("⎋tI have to go⏎tSorry⏎r→⏎")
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
			ann.keys("→⏎")
			ann.want("You are out of that game.")
			bo.want("You win", "Ann has resigned.")
			bo.keys("v")
			bo.screen()

			ann.openGames()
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
		ann.keys("g→⏎⏎⎋")
		time.Sleep(friends.ClaimAfter + time.Second)

		ann.do("⏎")
		ann.want("Bo has been away for seven days or more.")
		ann.keys("g→⏎⏎")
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
