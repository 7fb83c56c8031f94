package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// describe says what is read from which column, and what is not.
func (l *layout) describe(tab string, notes *noteList) {
	var read, ignored []string
	for _, use := range l.columnUses() {
		read = append(read, use.what+" from "+use.where)
	}
	for i, title := range l.titles {
		if _, used := l.used[i]; !used {
			ignored = append(ignored, cmp.Or(quoteTitle(title), fmt.Sprintf("column %d", i+1)))
		}
	}
	if tab != "" {
		tab = fmt.Sprintf("In sheet %.40q: ", tab)
	}
	if l.isExport {
		notes.add(tab + "Read the columns of an export")
	} else {
		notes.add(tab + "Read " + strings.Join(read, ", "))
	}
	const mostNamed = 60
	if len(ignored) > mostNamed {
		ignored = append(ignored[:mostNamed], fmt.Sprintf("and %d more", len(ignored)-mostNamed))
	}
	if ignored != nil {
		notes.add(tab + "Ignored " + strings.Join(ignored, ", "))
	}
}

type columnUse struct{ what, where string }

// columnUses names each thing read once, with its first column and its last.
func (l *layout) columnUses() []columnUse {
	var uses []columnUse
	for i, title := range l.titles {
		what, used := l.used[i]
		switch at := slices.IndexFunc(uses, func(u columnUse) bool { return u.what == what }); {
		case !used:
		case at < 0:
			uses = append(uses, columnUse{what, quoteTitle(title)})
		default:
			first, _, _ := strings.Cut(uses[at].where, `" to "`)
			uses[at].where = strings.TrimSuffix(first, `"`) + `" to ` + quoteTitle(title)
		}
	}
	return uses
}

func quoteTitle(title string) string {
	if title = strings.TrimSpace(title); title == "" {
		return ""
	}
	return fmt.Sprintf("%.40q", title)
}
