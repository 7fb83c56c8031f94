package cli

import (
	"os"
	"runtime/debug"
)

// limitHeadroom sets how far the heap may grow between garbage collections, unless the user has
// set GOGC. It is for a command whose heap is nearly all long-lived, as a server's screens and
// a history's listing are. The default of 100 percent would double such a heap.
func limitHeadroom(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
