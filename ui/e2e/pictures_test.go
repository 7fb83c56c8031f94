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
