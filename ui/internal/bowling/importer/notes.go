package importer

import (
	"fmt"

	"arcade/ui/internal/lists"
)

// noteList collects the notes about a file, in order. The zero value is an empty list.
type noteList []note

// note is a sentence about the file as a whole, or about one of its rows.
type note struct {
	sentence string
	isOfRow  bool
}

func (n *noteList) add(sentence string) { *n = append(*n, note{sentence, false}) }

func (n *noteList) addRow(sentence string) { *n = append(*n, note{sentence, true}) }

// sentences returns each note once, ended with its number of rows, if any, and a full stop.
func (n noteList) sentences() []string {
	return lists.Map(lists.GroupBy(n, func(n note) note { return n }), func(same []note) string {
		switch {
		case !same[0].isOfRow:
			return same[0].sentence + "."
		case len(same) == 1:
			return same[0].sentence + " (once)."
		}
		return fmt.Sprintf("%s (%d times).", same[0].sentence, len(same))
	})
}
