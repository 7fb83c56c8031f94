//go:build unix

package e2e_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// killOnFirstFile runs arcade, and kills it as soon as a file appears in home/folder/history, unless it ends first.
func killOnFirstFile(t *testing.T, home, folder, input string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env = []string{"ARCADE_HOME=" + home}
	cmd.Stdin = strings.NewReader(input)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for len(ended) == 0 {
		if files, _ := os.ReadDir(filepath.Join(home, folder, "history")); len(files) > 0 {
			_ = cmd.Process.Kill()
			break
		}
	}
	t.Log(args, <-ended)
}

func TestAKilledImportOrRenamingChangesAllGamesOrNone(t *testing.T) {
	const games = 150
	file := "date,player,score\n"
	for year := range games {
		file += fmt.Sprintf("%d-01-01,Ann,150\n", 2000+year)
	}
	for _, folder := range []string{"batch.draft", "batch"} {
		home := t.TempDir()
		wantAllOrNone := func(name string) {
			got := pipeIn(t, home, "", "bowling", "export")
			n := strings.Count(got.out, ","+name+",")
			// Only a draft may be dropped. A batch that has left the draft folder must be finished.
			allOrNone := n == games || n == 0 && folder != "batch"
			if !allOrNone || got.err != "" {
				t.Errorf("killed in %s: %s has %d games. %s", folder, name, n, got.err)
			}
		}
		killOnFirstFile(t, home, folder, file, "bowling", "import", "-")
		wantAllOrNone("Ann")
		pipeIn(t, home, file, "bowling", "import", "-")
		killOnFirstFile(t, home, folder, "", "bowling", "rename", "Ann", "Bo")
		wantAllOrNone("Bo")
		if got := pipeIn(t, home, "", "bowling", "export").out; strings.Count(got, "\n") != games+1 {
			t.Errorf("killed in %s: got %s", folder, got)
		}
	}
}
