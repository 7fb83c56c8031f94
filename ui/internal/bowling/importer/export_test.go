package importer

import (
	"slices"

	"arcade/ui/internal/lists"
)

// KnownTitles returns every title that has a role, for the tests outside the package.
func KnownTitles() []string { return slices.Concat(lists.Map(allRoles(), role.titles)...) }

// Open returns a file whose rows have been read, and whose games have not.
func Open(data string, options Options) (any, error) { return open(data, options) }
