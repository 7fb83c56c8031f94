package cli

import (
	"os"
	"runtime/debug"
	"time"
)

// limitHeadroom sets how far the heap may grow between garbage collections, unless the user has
// set GOGC. It is for a command whose heap is nearly all long-lived, as a server's screens and
// a history's listing are. The default of 100 percent would double such a heap.
func limitHeadroom(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}

// postponeFirstCollection keeps the garbage collector from running while the first screen is drawn.
// The libraries' tables nearly fill the heap's first 4 MB, and a collection then delays it by 3 ms.
func postponeFirstCollection() {
	const roomyPercent, startUp = 400, 100 * time.Millisecond
	usual := debug.SetGCPercent(roomyPercent)
	time.AfterFunc(startUp, func() { debug.SetGCPercent(usual) })
}
