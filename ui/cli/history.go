package cli

import (
	"cmp"
	"iter"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/store"
)

// dataDir returns $ARCADE_HOME, or else the platform's usual data folder.
func dataDir() string { return cmp.Or(os.Getenv("ARCADE_HOME"), filepath.Join(xdg.DataHome, "arcade")) }

// bowlingStore needs no closing, since the commands queue nothing in it.
func bowlingStore() *store.Store { return store.New(dataDir(), time.Local, match.Codec) }

// bowlingHistory yields the finished games, and names the files it had to skip.
func bowlingHistory(cmd *cobra.Command) iter.Seq2[store.Entry, *match.Record] {
	return match.History(cmd.Context(), bowlingStore(), reporter(cmd))
}
