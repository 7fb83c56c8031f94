//go:build unix

package e2e_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"arcade/ui/internal/ptytest"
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
		"title": {[]string{"battleship"}, "BATTLESHIP", "", "? help"},
		"battleship": {
			[]string{"battleship", "--level", "normal"}, "Place your",
			"s\re5\rb2\rb3\rb4\rh8\rd3\rf7\re7\ri4\rg2\rb9\rd9\rh7\rj9\rf1\rg8\rd6\ri2\rh6", "Your shot: H6",
		},
		"lane": {[]string{"bowling", "--lane", "--player", "Ann", "--player", "Bo"}, "Enter throws", "\r\r\r\r\r\r\r", "r replay"},
		"bowling": {
			[]string{"bowling", "--player", "Ann", "--player", "Bo", "--player", "Cy"}, "frame 1", "x819/7/6/x9-x72x8s1xx9/81x7", "frame 6 · ball 2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			const width, height = 120, 36
			term := ptytest.Start(t, ptytest.Options{Binary: binary, Args: append(scene.args, "--seed", "1", "--no-animation"), Width: width, Height: height})
			term.WaitFor(scene.ready)
			term.Send(scene.keys)
			waitForAll(term, scene.finishedWith, "? help")
			path := filepath.Join("..", "..", "docs", "pictures", name+".svg")
			if *remakePictures {
				time.Sleep(time.Second) // There is nothing to hold the end of the paint against.
				if err := os.WriteFile(path, []byte(ptytest.SVG(term, width, height)), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			stored, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			term.WaitUntil("the screen in "+path+", which may be stale", func(string) bool { return ptytest.SVG(term, width, height) == string(stored) })
		})
	}
}
