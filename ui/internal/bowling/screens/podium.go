package screens

import (
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	leastPodium = 6
	mostPodium  = 20
	// lowestStep is the last place that has one.
	lowestStep = 3
)

// step is someone's place on the podium.
type step struct {
	name  string
	color kit.Color
	place int
	total bowling.Score
}

// stepsOf returns the two teams of a match, or else the first three places.
func stepsOf(v *match.View, nameWidth int) (steps []step) {
	if result, matched := v.Card().TeamResult(); matched {
		winner, loser, second := bowling.TeamA, bowling.TeamB, 2
		switch result.Leader {
		case bowling.TeamB:
			winner, loser = loser, winner
		case bowling.NoTeam:
			second = 1
		}
		return []step{{teamLabel(&v.Sheet, winner, nameWidth), kit.Gold, 1, result.High}, {teamLabel(&v.Sheet, loser, nameWidth), kit.Accent, second, result.Low}}
	}
	names := draw.Labels(v.Bowlers, nameWidth)
	for _, s := range v.Standings {
		if s.Placed() && s.Place <= lowestStep {
			steps = append(steps, step{names[s.Seat], draw.BowlerColor(s.Seat), s.Place, s.Total()})
		}
	}
	return steps
}

// podium has the winner in the middle. Those who tie stand equally high.
func podium(t *kit.Theme, v *match.View, room kit.Size) kit.Block {
	width := min(room.Width/max(len(stepsOf(v, room.Width)), 1)-1, max(room.Height+4, 16))
	steps := stepsOf(v, width)
	if steps == nil {
		return kit.Gap(room.Height)
	}
	face := art.LargestFace(t, formatScore(max(steps[0].total, 100)), kit.Size{Width: width, Height: (room.Height - 3) / 2})
	// A face of even height has no half line of its own to part it from the step.
	gap := kit.Gap(min(face.Tall, 1) * (1 - face.Tall%2))
	tallest := room.Height - 1 - face.Height() - gap.Size().Height
	var drawn []kit.Block
	for i, s := range steps {
		ink := t.Fg(s.color) + kit.Bold
		lines := slices.Repeat([]string{text.Spaces(width)}, max(tallest*(lowestStep+1-s.place)/lowestStep, 1))
		lines[(len(lines)-1)/2] = kit.Fit([...]string{1: "1st", "2nd", "3rd"}[s.place], width, kit.Center)
		for y, line := range lines {
			// Trailing spaces are sent as "erase", which leaves out the reverse.
			lines[y] = (ink + kit.Reverse).Render(line[:len(line)-1] + "\u00a0")
		}
		drawn = slices.Insert(drawn, len(drawn)*(1-i%2), kit.Stack(kit.Center, kit.Text(ink.Render(s.name)), face.Block(ink, formatScore(s.total)), gap, kit.Grid(lines)))
	}
	return kit.Row(kit.End, 1, drawn...).Place(room, kit.Center, kit.End)
}
