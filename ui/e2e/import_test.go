//go:build linux

package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// weeksOfFortyTeams returns a file of some weeks of a league, each with 600 games.
func weeksOfFortyTeams(first, last int) string {
	var file strings.Builder
	file.WriteString("League,Week,Date,Lane,Team,Bowler,Entering Avg,Game 1,Game 2,Game 3\n")
	for week := first; week <= last; week++ {
		chance := rand.New(rand.NewPCG(1, uint64(week)))
		date := time.Date(2015, 1, 6+7*week, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		for lane, team := range chance.Perm(40) {
			for bowler := range 5 {
				fmt.Fprintf(&file, "Tuesday,%d,%s,%d,Team %d,Bowler %d-%d,150,%d,%d,%d\n", week, date, lane+1, team,
					team, bowler, 100+chance.IntN(150), 100+chance.IntN(150), 100+chance.IntN(150))
			}
		}
	}
	return file.String()
}

// measureImport imports a file, or standard input, and reports the time and the peak memory under a name.
func measureImport(b *testing.B, home, name, path, input, want string) {
	b.Helper()
	resetOwnPeakMemory(b)
	cmd := exec.Command(binary, "bowling", "import", path)
	cmd.Env = []string{"ARCADE_HOME=" + home}
	cmd.Stdin = strings.NewReader(input)
	began := time.Now()
	out, err := cmd.Output()
	if err != nil || !strings.HasPrefix(string(out), want) {
		b.Fatal(string(out), err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(time.Since(began).Seconds(), name+"-s")
	b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6, name+"-MB")
}

func BenchmarkAddingWeeks(b *testing.B) {
	for _, weeks := range []int{fullOrShort(36, 1), fullOrShort(72, 2)} {
		b.Run(fmt.Sprint(weeks, " to ", weeks), func(b *testing.B) {
			for b.Loop() {
				home := b.TempDir()
				want := fmt.Sprint("Imported ", 600*weeks, " games")
				measureImport(b, home, "first", "-", weeksOfFortyTeams(1, weeks), want)
				measureImport(b, home, "second", "-", weeksOfFortyTeams(1, 2*weeks), want)
			}
		})
	}
}

func BenchmarkImportingAnExportAgain(b *testing.B) {
	home := b.TempDir()
	weeks := fullOrShort(167, 1)
	imported := fmt.Sprint("Imported ", 600*weeks, " games")
	measureImport(b, home, "first", "-", weeksOfFortyTeams(1, weeks), imported)
	measureImport(b, home, "second", "-", weeksOfFortyTeams(weeks+1, 2*weeks), imported)
	for _, format := range []string{"csv", "json", "xlsx"} {
		b.Run(format, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "games."+format)
			export := exec.Command(binary, "bowling", "export", "--output", path)
			export.Env = []string{"ARCADE_HOME=" + home}
			if err := export.Run(); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				measureImport(b, home, "again", path, "", fmt.Sprint("Imported 0 games; ", 2*600*weeks, " already"))
			}
		})
	}
}
