//go:build unix

package e2e_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"arcade/ui/internal/ptytest"
)

var pictureDir = flag.String("pictures", "", "write the manual's pictures into this folder")

// TestPictures plays up to each picture in the manual. To remake them:
//
//	go test ./ui/e2e -run Pictures -pictures "$PWD/docs/pictures"
func TestPictures(t *testing.T) {
	for name, scene := range map[string]struct {
		args         []string
		ready, keys  string
		finishedWith string
	}{
		"title": {[]string{"battleship"}, "BATTLESHIP", "", "? help"},
		"battleship": {
			[]string{"battleship", "--level", "easy"}, "Place your",
			"s\re5\rb2\rh8\rc3\rd3\rb3\rc2\rf7\ri4\rg2\rb8\rd9\rh7\rg8", "Your shot: G8",
		},
		"lane": {[]string{"bowling", "--lane", "--player", "Ann", "--player", "Bo"}, "How to bowl", "a\ra\ra\ra\ra\ra\ra\ra", "frame 3"},
		"bowling": {
			[]string{"bowling", "--player", "Ann", "--player", "Bo"}, "▸ Ann", "x817/6/9-xxx-8x", "frames 4 and 5",
		},
	} {
		t.Run(name, func(t *testing.T) {
			term := start(t, append(scene.args, "--seed", "1", "--no-animation")...)
			term.WaitFor(scene.ready)
			term.Send(scene.keys)
			waitForAll(term, scene.finishedWith, "? help")
			if *pictureDir == "" {
				return
			}
			if err := os.WriteFile(filepath.Join(*pictureDir, name+".svg"), []byte(ptytest.SVG(term, 80, 24)), 0o644); err != nil {
				t.Fatal(err)
			}
		})
	}
}
