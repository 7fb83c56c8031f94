package cli

import (
	"os"
	"runtime/debug"
)

// limitHeadroom is for a command whose heap is nearly all long-lived, as a server's screens
// and a history's listing are. The collector's usual headroom, 100 percent, would double it.
func limitHeadroom(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
