package importer

// KnownTitles returns every title that has a role, for the tests outside the package.
func KnownTitles() []string {
	var titles []string
	for _, c := range columns {
		titles = append(titles, c.titles...)
	}
	for _, h := range hintColumns {
		titles = append(titles, h.titles...)
	}
	return titles
}

// Open returns a file whose rows have been read, and whose games have not.
func Open(data string, options Options) (any, error) { return open(data, options) }
