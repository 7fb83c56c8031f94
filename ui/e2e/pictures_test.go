//go:build unix

package e2e_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"arcade/ui/internal/testkit"
)

var remakePictures = flag.Bool("remake", false, "write the manual's pictures afresh")

// TestPictures plays up to each picture in the manual, and fails if it is stale. To
// remake them:
//
//	go test ./ui/e2e -run Pictures -remake
func TestPictures(t *testing.T) {
	for name, scene := range map[string]struct {
		args         []string
		ready, keys  string
		finishedWith string
	}{
		"battleship": {
			args:         []string{"battleship", "--level", "normal"},
			ready:        "Place your",
			keys:         "s\re5\rb2\rb3\rb4\rh8\rd3\rf7\re7\ri4\rg2\rb9\rd9\rh7\rj9\rf1\rg8\rd6\ri2\rh6",
			finishedWith: "Your shot: H6",
		},
		"lane": {
			args:         []string{"bowling", "--lane", "--player", "Ann", "--player", "Bo"},
			ready:        "Enter throws",
			keys:         "\r\r\r\r\r\r",
			finishedWith: "Bo: STRIKE!",
		},
		"bowling": {
			args:         []string{"bowling", "--player", "Ann", "--player", "Bo", "--player", "Cy"},
			ready:        "frame 1",
			keys:         "x819/7/6/x9-x72x8s1xx9/81x7",
			finishedWith: "frame 6 · ball 2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			const width, height = 80, 24
			term := testkit.Start(t, testkit.Options{
				Binary: binary,
				Args:   append(scene.args, "--seed", "1", "--no-animation"),
				Width:  width,
				Height: height,
			})
			term.WaitFor(scene.ready)
			term.Send(scene.keys)
			waitForAll(term, scene.finishedWith, "? help")
			path := filepath.Join("..", "..", "docs", "pictures", name+".svg")
			if *remakePictures {
				time.Sleep(time.Second) // With no picture to compare, only time shows that the paint is over.
				if err := os.WriteFile(path, []byte(testkit.SVG(term, width, height)), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			stored, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			term.WaitUntil("the screen in "+path+", which may be stale", func(string) bool {
				return testkit.SVG(term, width, height) == string(stored)
			})
		})
	}
}

// TestMovingPicture records the README's animation. It runs in real time, and so only when asked:
//
//	go test ./ui/e2e -run MovingPicture -remake
func TestMovingPicture(t *testing.T) {
	if !*remakePictures {
		t.Skip("it is made with -remake")
	}
	film := testkit.Film{Columns: 80, Rows: 24}
	// play sends keys, and films for the given number of seconds.
	play := func(term *testkit.Terminal, keys string, seconds float64) {
		term.Send(keys)
		film.Record(term, time.Duration(seconds*float64(time.Second)))
	}
	ready := func(keys, shown string, args ...string) *testkit.Terminal {
		term := start(t, append(args, "--seed", "1")...)
		term.WaitFor("? help")
		term.Send(keys)
		term.WaitFor(shown)
		return term
	}

	battle := ready("s\re5\rd2\rj9\rf9\rh3\rg3\ra5\ri3\rj1\rd10\rc7\r", "turn 12", "battleship", "--level", "normal")
	play(battle, "", 1)
	for _, cell := range []string{"b3", "b2", "b4"} {
		play(battle, cell, 0.4)
		play(battle, enter, 1.1)
	}
	play(battle, "", 1.4)

	lane := ready("", "Ann", "bowling", "--lane", "--player", "Ann", "--player", "Bo")
	play(lane, "", 1)
	play(lane, enter, 1) // The needle is back in the middle by then.
	play(lane, enter, 5)

	sheet := ready("x819/x7/6/x9-x72", "Ann", "bowling", "--player", "Ann", "--player", "Bo")
	for _, ball := range "x8/x" {
		play(sheet, string(ball), 1.1)
	}

	path := filepath.Join("..", "..", "docs", "pictures", "play.svg")
	if err := os.WriteFile(path, []byte(film.SVG()), 0o644); err != nil {
		t.Fatal(err)
	}
}
