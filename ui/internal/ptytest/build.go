//go:build unix

package ptytest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Build compiles arcade into dir and returns the binary's path. Call it once,
// from TestMain.
func Build(dir string) (path string, err error) {
	path = filepath.Join(dir, "arcade")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "arcade").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building arcade: %w\n%s", err, output)
	}
	return path, nil
}

// dependOnSources lists the module's directories so that "go test" drops a
// cached pass when a file in them changes. It cannot see what a child process
// compiled, nor what TestMain read, so this has to happen inside a test.
var dependOnSources = sync.OnceValue(func() error {
	root, err := moduleRoot()
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
})

func moduleRoot() (string, error) {
	output, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("finding the module: %w", err)
	}
	goMod := strings.TrimSpace(string(output))
	if goMod == "" || goMod == os.DevNull {
		return "", fmt.Errorf("finding the module: %w", fs.ErrNotExist)
	}
	return filepath.Dir(goMod), nil
}
