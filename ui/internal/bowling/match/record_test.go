package match_test

import (
	"fmt"
	"testing"
)

func TestVersion1SkipsGiveEachBallToTheBowlerWhoGotIt(t *testing.T) {
	lobby := newTestLobby(t)
	lobby.writeFile("saves/old.json", `{"version": 1, "updated": "2025-01-02T03:04:05Z", "bowling": {
		"players": [{}, {}, {}],
		"moves": [
			{"skip": true}, {"skip": true},
			{"roll": {"pins": 8}}, {"roll": {"pins": 1}},
			{"roll": {"pins": 7}}, {"roll": {"pins": 2}},
			{"roll": {"pins": 10}}]}}`)
	// Each round saves the game, so only the first round reads format 1.
	for _, want := range []string{"72 X||81", "72 X|X|81", "72 X|X X|81"} {
		seat := lobby.resume(lobby.storedGames()[0].Entry)
		b := seat.Latest().View.Bowlers
		if got := fmt.Sprintf("%s|%s|%s", &b[0].Game, &b[1].Game, &b[2].Game); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		play(t, seat, roll(10))
		seat.Leave()
	}
}
