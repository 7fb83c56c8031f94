package record

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"arcade/ui/internal/store"
)

// ImportID hashes any text into an ID that is a safe file name. The same text gives the same ID in
// every release.
func ImportID(parts ...string) store.ID {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return store.ID(fmt.Sprintf("%s%x", importIDPrefix, sum[:10]))
}

const importIDPrefix = "bowling-imported-"

// IsImportID reports whether an ID comes from [ImportID], and so is not that of a game which was kept
// or typed in the program.
func IsImportID(id store.ID) bool { return strings.HasPrefix(string(id), importIDPrefix) }
