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

// maxLabelWidth is wider than any window gives a name.
const maxLabelWidth = 200

// bowlerLabel returns a bowler's name, safe to draw in at most a width. A computer
// that has been given a name never passes for the person of that name.
func bowlerLabel(b *bowling.Bowler, width int) string {
	label := b.Label()
	if b.Computer != bowling.Person && !strings.HasPrefix(label, "CPU") {
		label = "CPU " + label
	}
	if name := text.Name(label, width); name != "" {
		return name
	}
	return (&bowling.Bowler{Seat: b.Seat}).Label()
}

// Labels is Label for everyone on a sheet. Names that differ still do when they are cut.
func Labels(bowlers []bowling.Bowler, width int) []string {
	whole, cut := make([]string, len(bowlers)), make([]string, len(bowlers))
	for i := range bowlers {
		whole[i] = bowlerLabel(&bowlers[i], maxLabelWidth)
		cut[i] = text.Cut(whole[i], width)
	}
	rivalsOf := func(i int, labels []string) (rivals []string) {
		for j := range labels {
			if labels[j] == labels[i] && whole[j] != whole[i] {
				rivals = append(rivals, whole[j])
			}
		}
		return rivals
	}
	apart := slices.Clone(cut)
	for i := range cut {
		if rivals := rivalsOf(i, cut); rivals != nil {
			apart[i] = cutApart(whole[i], rivals, width)
		}
	}
	for i := range cut {
		cut[i] = apart[i]
		if rivalsOf(i, apart) != nil {
			cut[i] = text.Cut(whole[i], width-2) + strconv.Itoa(int(bowlers[i].Seat)+1)
		}
	}
	return cut
}

// cutApart keeps the start of a name, and the place where it parts from its rivals.
func cutApart(name string, rivals []string, width int) string {
	const leadIn = 3
	letters, from := []rune(name), 0
	for _, rival := range rivals {
		for from < len(letters)-1 && strings.HasPrefix(rival, string(letters[:from+1])) {
			from++
		}
	}
	// The word is easier to know by its start, if that is near.
	if word := strings.LastIndexByte(string(letters[:from]), ' ') + 1; word > 0 && len(string(letters[:from]))-word <= leadIn {
		from = len([]rune(name[:word]))
	}
	tail := strings.TrimSpace(ansi.TruncateWc(text.Name(string(letters[from:]), width), width/2, ""))
	return text.Cut(name, width-text.Width(tail)) + tail
}

// BowlerColor returns the one that is a bowler's throughout a series.
func BowlerColor(seat bowling.Seat) kit.Color { return kit.Players[int(seat)%len(kit.Players)] }

// TeamLabel returns a team's name, safe to draw in at most a width, or "Team A" if it has none.
func TeamLabel(team bowling.Team, name string, width int) string {
	return cmp.Or(text.Name(name, width), "Team "+string(team))
}
