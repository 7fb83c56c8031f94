//go:build unix

package e2e_test

import (
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/testkit"
)

func TestImportedDateIsThatDateInEveryZone(t *testing.T) {
	for zone, date := range map[string]struct{ iso, shown string }{
		"Europe/London":    {"2026-03-08", "8 Mar 2026"},
		"America/Santiago": {"2026-09-06", "6 Sep 2026"},
	} {
		if _, err := time.LoadLocation(zone); err != nil {
			t.Skip("no time zones here: ", err)
		}
		home := t.TempDir()
		in := func(zone string) []string { return []string{"ARCADE_HOME=" + home, "TZ=" + zone} }
		file := "date,player,marks\n" + date.iso + ",Ann,X X X X X X X X X XXX\n"
		pipeWith(t, in(zone), file, "bowling", "import", "-")
		for _, elsewhere := range []string{zone, "America/New_York", "Pacific/Kiritimati"} {
			exported := pipeWith(t, in(elsewhere), "", "bowling", "export").out
			again := pipeWith(t, in(elsewhere), file, "bowling", "import", "-").out
			if !strings.Contains(exported, "\n"+date.iso+"T00:00:00") || !strings.HasPrefix(again, "Imported 0") {
				t.Errorf("from %s to %s: %s%s", zone, elsewhere, exported, again)
			}
			term := testkit.Start(t, testkit.Options{Binary: binary, Env: in(elsewhere)})
			term.ClickOn("Records")
			term.Send(testkit.Right)
			term.WaitFor(date.shown)
		}
	}
}
