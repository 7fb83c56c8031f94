package screens

import (
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

const (
	leastPodium = 6
	mostPodium  = 20
	// lowestStep is the last place that has one.
	lowestStep = 3
)

// podium draws the first three places, with the winner in the middle. Bowlers who tie
// stand equally high.
func podium(t *kit.Theme, v *match.View, room kit.Size) kit.Block {
	placed := slices.DeleteFunc(slices.Clone(v.Standings), func(s bowling.Standing) bool { return s.Retired || s.Place > lowestStep })
	if len(placed) == 0 {
		return kit.Gap(room.Height)
	}
	width := min(room.Width/len(placed)-1, max(room.Height+4, 14))
	names, face := scoresheet.Labels(v.Bowlers, width), art.LargestFace(t, "000", kit.Size{Width: width, Height: (room.Height - 3) / 2})
	tallest := room.Height - 1 - face.Height()
	var steps []kit.Block
	for i, s := range placed {
		ink := t.Fg(scoresheet.Color(s.Seat)) + kit.Bold
		lines := slices.Repeat([]string{kit.Spaces(width)}, max(tallest*(lowestStep+1-s.Place)/lowestStep, 1))
		lines[(len(lines)-1)/2] = kit.Fit(ordinal(s.Place), width, kit.Center)
		for y, line := range lines {
			// Trailing spaces are sent as "erase", which leaves out the reverse.
			lines[y] = (ink + kit.Reverse).Render(line[:len(line)-1] + "\u00a0")
		}
		step := kit.Stack(kit.Center, kit.Text(ink.Render(names[s.Seat])), face.Block(ink, points(s.Total())), kit.Grid(lines))
		steps = slices.Insert(steps, len(steps)*(1-i%2), step)
	}
	return kit.Row(kit.End, 1, steps...).Place(room, kit.Center, kit.End)
}

func ordinal(place int) string {
	if place <= lowestStep {
		return [...]string{1: "1st", "2nd", "3rd"}[place]
	}
	return strconv.Itoa(place) + "th"
}
