//go:build unix

package testkit

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Build compiles a main package into dir and returns the binary's path.
func Build(dir, pkg string) (path string, err error) {
	path = filepath.Join(dir, filepath.Base(pkg))
	build := exec.Command("go", "build", "-buildvcs=false", "-o", path, pkg)
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, output)
	}
	return path, nil
}

// dependOnSources lists the module's directories so that "go test" drops a
// cached pass when a file in them changes. The test cache does not see what a child
// process compiled, nor what TestMain read, so the listing has to happen inside a test.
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
