package importer

import (
	"fmt"
)

// noteList collects the notes about a file, in order. It holds each sentence once, with the
// number of rows that the sentence was said of. The zero value is an empty list.
type noteList struct {
	order  []string
	counts map[string]int
}

// add records a sentence about the file as a whole.
func (n *noteList) add(sentence string) { n.tally(sentence, 0) }

// addRow records that a sentence is true of one more row.
func (n *noteList) addRow(sentence string) { n.tally(sentence, 1) }

func (n *noteList) tally(sentence string, rows int) {
	if n.counts == nil {
		n.counts = map[string]int{}
	}
	if _, seen := n.counts[sentence]; !seen {
		n.order = append(n.order, sentence)
	}
	n.counts[sentence] += rows
}

// sentences returns the notes, each ended with its number of rows, if any, and a full stop.
func (n *noteList) sentences() []string {
	var sentences []string
	for _, sentence := range n.order {
		switch rows := n.counts[sentence]; rows {
		case 0:
			sentence += "."
		case 1:
			sentence += " (once)."
		default:
			sentence += fmt.Sprintf(" (%d times).", rows)
		}
		sentences = append(sentences, sentence)
	}
	return sentences
}
