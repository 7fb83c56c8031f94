package importer

import (
	"slices"

	"arcade/ui/internal/lists"
)

// KnownTitles returns every title that has a role, for the tests outside the package.
func KnownTitles() []string { return slices.Concat(lists.Map(allRoles(), role.titles)...) }

// ReadWorksheets returns a workbook's rows, with no game read from them.
func ReadWorksheets(data string) (any, error) { return new(reader).readSheets(data) }
