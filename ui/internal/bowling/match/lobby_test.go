package match_test

import (
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
)

func TestGamesThatCouldNotBePlayedAreNotBegun(t *testing.T) {
	lobby := newTestLobby(t)
	practice := setupFor("Ann")
	practice.Practice = true
	_, err := lobby.HostPlan(practice)
	lobby.wantRefusal(err, "practice is for one")
	_, err = lobby.HostPlan(setupFor(strings.Split("ABCDEFGHIJ", "")...))
	lobby.wantRefusal(err, "the sheet is full")

	allAbsent := setupFor("Ann")
	allAbsent.Players[0].Blind = 100
	_, err = lobby.Begin(allAbsent)
	lobby.wantRefusal(err, "nobody would bowl")

	seat := must(lobby.Begin(practice))
	defer seat.Leave()
	lobby.wantRefusal(tryMove(seat, match.SheetMove{Move: bowling.Retire{}}), "no sheet to change")
	lobby.wantError(tryMove(seat, match.UseSeason{Season: seasons.NewSeason("L")}), match.ErrNotYours)
}
