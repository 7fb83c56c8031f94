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
