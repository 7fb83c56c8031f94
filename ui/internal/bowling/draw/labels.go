package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// maxLabelWidth is wider than the room that any window gives a name.
const maxLabelWidth = 200

// bowlerLabel returns a bowler's name, safe to draw and at most width cells wide. A name that was
// typed for a computer starts with "CPU", so that it never passes for a person's.
func bowlerLabel(b *bowling.Bowler, width int) string {
	label := b.Label()
	if b.Computer != bowling.Person && label != b.Computer.Title() && !strings.HasPrefix(label, "CPU") {
		label = "CPU " + label
	}
	if name := text.Name(label, width); name != "" {
		return name
	}
	unnamed := bowling.Bowler{Seat: b.Seat}
	return unnamed.Label()
}

// BowlerLabels returns the bowlers' names, each safe to draw and at most width cells wide. Names that
// differ in full still differ after they are cut.
func BowlerLabels(bowlers []bowling.Bowler, width int) []string {
	full := make([]string, len(bowlers))
	cut := make([]string, len(bowlers))
	for i := range bowlers {
		full[i] = bowlerLabel(&bowlers[i], maxLabelWidth)
		cut[i] = text.Cut(full[i], width)
	}
	// clashes returns the other full names that have been shortened to the same label as name i.
	clashes := func(i int, labels []string) []string {
		var names []string
		for j := range labels {
			if labels[j] == labels[i] && full[j] != full[i] {
				names = append(names, full[j])
			}
		}
		return names
	}
	recut := slices.Clone(cut)
	for i := range cut {
		if others := clashes(i, cut); others != nil {
			recut[i] = cutDistinctly(full[i], others, width)
		}
	}
	// Any labels that still clash end in the number of the bowler's seat.
	for i := range cut {
		cut[i] = recut[i]
		if clashes(i, recut) != nil {
			cut[i] = text.Cut(full[i], width-2) + strconv.Itoa(int(bowlers[i].Seat)+1)
		}
	}
	return cut
}

// cutDistinctly shortens a name in the middle, as in "Chri…Adams". It keeps the start of the name,
// and the part where the name first differs from all the others.
func cutDistinctly(name string, others []string, width int) string {
	letters := []rune(name)
	tailStart := 0
	for _, other := range others {
		for tailStart < len(letters)-1 && strings.HasPrefix(other, string(letters[:tailStart+1])) {
			tailStart++
		}
	}
	// A word is easier to recognise from its start, so the tail goes back there if that is near.
	const maxBytesBack = 3
	shared := string(letters[:tailStart])
	wordStart := strings.LastIndexByte(shared, ' ') + 1
	if wordStart > 0 && len(shared)-wordStart <= maxBytesBack {
		tailStart = len([]rune(name[:wordStart]))
	}
	tail := text.Name(string(letters[tailStart:]), width)
	tail = strings.TrimSpace(ansi.TruncateWc(tail, width/2, ""))
	return text.Cut(name, width-text.Width(tail)) + tail
}

// BowlerColor returns the colour that the bowler in a seat has throughout a series.
func BowlerColor(seat bowling.Seat) kit.Color { return kit.Players[int(seat)%len(kit.Players)] }

// TeamLabel returns a team's name, safe to draw and at most width cells wide. A team without a name
// is "Team A" or "Team B".
func TeamLabel(team bowling.Team, name string, width int) string {
	return cmp.Or(text.Name(name, width), "Team "+string(team))
}
