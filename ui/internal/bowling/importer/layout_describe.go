package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// describe notes which columns are read, and for what, and which are ignored.
func (l *layout) describe(worksheet string, notes *noteList) {
	prefix := ""
	if worksheet != "" {
		prefix = fmt.Sprintf("In sheet %.40q: ", worksheet)
	}

	if l.isExport {
		notes.add(prefix + "Read the columns of an export")
	} else {
		var read []string
		for _, use := range l.columnUses() {
			read = append(read, use.what+" from "+use.where)
		}
		notes.add(prefix + "Read " + strings.Join(read, ", "))
	}

	var ignored []string
	for i, title := range l.titles {
		if _, used := l.used[i]; !used {
			ignored = append(ignored, cmp.Or(quoteTitle(title), fmt.Sprintf("column %d", i+1)))
		}
	}
	const maxNamed = 60
	if len(ignored) > maxNamed {
		ignored = append(ignored[:maxNamed], fmt.Sprintf("and %d more", len(ignored)-maxNamed))
	}
	if ignored != nil {
		notes.add(prefix + "Ignored " + strings.Join(ignored, ", "))
	}
}

// columnUse says what is read from where: "balls", say, from `"f1_b1" to "f10_b3"`.
type columnUse struct{ what, where string }

// columnUses lists each thing that is read, once, with the titles of its first and last columns.
func (l *layout) columnUses() []columnUse {
	var uses []columnUse
	firstTitles := map[string]string{}
	for i, title := range l.titles {
		what, used := l.used[i]
		if !used {
			continue
		}
		at := slices.IndexFunc(uses, func(u columnUse) bool { return u.what == what })
		if at < 0 {
			firstTitles[what] = quoteTitle(title)
			uses = append(uses, columnUse{what: what, where: firstTitles[what]})
		} else {
			uses[at].where = firstTitles[what] + " to " + quoteTitle(title)
		}
	}
	return uses
}

// quoteTitle returns the start of a title in quotes, or "" for a blank title.
func quoteTitle(title string) string {
	title = strings.TrimSpace(title)
	if title == "" {
		return ""
	}
	return fmt.Sprintf("%.40q", title)
}
