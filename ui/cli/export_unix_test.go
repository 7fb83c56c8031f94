//go:build unix

package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"arcade/ui/internal/bowling/export"
)

func TestAnInterruptedExportLeavesNoTemporaryFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	countFiles := func() int {
		files, _ := os.ReadDir(dir)
		return len(files)
	}
	// A workbook goes into a temporary file once it is large. The rows never end unless they are stopped.
	rows := func(yield func(export.Row) bool) {
		interrupted := false
		for yield(export.Row{Player: strings.Repeat("a", 30000)}) {
			if !interrupted && countFiles() > 0 {
				interrupted = true
				_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
			}
		}
	}
	err := exportToFile(t.Context(), filepath.Join(dir, "games.xlsx"), "excel", rows)
	if !errors.Is(err, errInterrupted) || countFiles() > 0 {
		t.Errorf("got %v, and %d files", err, countFiles())
	}
}
