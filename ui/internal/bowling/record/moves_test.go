package record_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

func TestVersion1SkipsGiveEachBallToTheBowlerWhoGotIt(t *testing.T) {
	version, data := store.Version1, []byte(`{
		"players": [{}, {}, {}],
		"moves": [
			{"skip": true}, {"skip": true},
			{"roll": {"pins": 8}}, {"roll": {"pins": 1}},
			{"roll": {"pins": 7}}, {"roll": {"pins": 2}},
			{"roll": {"pins": 10}}]}`)
	// Each round encodes the game, so only the first round reads format 1.
	for _, want := range []string{"72 X||81", "72 X|X|81", "72 X|X X|81"} {
		game, err := record.Codec.Decode(version, data)
		if err != nil {
			t.Fatal(err)
		}
		session := game.(*record.Record).Session
		b := session.Bowlers()
		if got := fmt.Sprintf("%s|%s|%s", &b[0].Game, &b[1].Game, &b[2].Game); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if err := session.Play(bowling.Roll{Ball: bowling.Ball{Pins: 10}}); err != nil {
			t.Fatal(err)
		}
		version = store.CurrentVersion
		if data, err = game.Encode(); err != nil {
			t.Fatal(err)
		}
	}
}
