package importer

import (
	"cmp"
	"fmt"
)

// noteList gathers what is said of a file, each thing once, with how many rows it concerned.
type noteList struct {
	order  []string
	counts map[string]int
}

func (n *noteList) add(sentence string) { n.tally(sentence, 0) }

// addRow says something of one more row.
func (n *noteList) addRow(sentence string) { n.tally(sentence, 1) }

func (n *noteList) tally(sentence string, rows int) {
	if n.counts == nil {
		n.counts = map[string]int{}
	}
	if _, said := n.counts[sentence]; !said {
		n.order = append(n.order, sentence)
	}
	n.counts[sentence] += rows
}

func (n *noteList) sentences() []string {
	var sentences []string
	for _, sentence := range n.order {
		sentences = append(sentences, sentence+cmp.Or(map[int]string{0: ".", 1: " (once)."}[n.counts[sentence]], fmt.Sprintf(" (%d times).", n.counts[sentence])))
	}
	return sentences
}
