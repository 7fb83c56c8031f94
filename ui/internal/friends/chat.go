package friends

import (
	"slices"

	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// maxChatLines is how many of the latest lines are kept with a game.
const maxChatLines = 20

// ChatLine is one line of chat.
type ChatLine = store.ChatLine

// addChat adds a line, from "" for the program's own. The caller saves it.
func (p *party) addChat(from, text string) {
	line := ChatLine{Number: p.lastChatNumber() + 1, From: from, Text: text}
	kept := p.chat[max(len(p.chat)+1-maxChatLines, 0):]
	p.chat = append(slices.Clone(kept), line) // The store and the rosters still hold the old slice.
	for _, c := range p.conns {
		if isTaken(p.members, c.member) {
			p.members[c.member].ChatRead = line.Number
		}
	}
}

func (p *party) lastChatNumber() int {
	if len(p.chat) == 0 {
		return 0
	}
	return p.chat[len(p.chat)-1].Number
}

// catchUpOnChat returns the lines that were said while a member was away, and marks them read.
func (p *party) catchUpOnChat(i int) []ChatLine {
	missed := lists.Filter(p.chat, func(line ChatLine) bool { return line.Number > p.members[i].ChatRead })
	p.members[i].ChatRead = p.lastChatNumber()
	return missed
}
