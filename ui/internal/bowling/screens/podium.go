package screens

import (
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	minPodiumHeight = 7
	maxPodiumHeight = 20
	// podiumPlaces is how many places get a step.
	podiumPlaces = 3
)

var placeWords = [podiumPlaces + 1]string{1: "1st", 2: "2nd", 3: "3rd"}

// podiumStep is the place of a bowler or a team on the podium.
type podiumStep struct {
	name  string
	color kit.Color
	place int
	total bowling.Score
	// remark may be styled.
	remark string
}

func isOnPodium(s bowling.Standing) bool { return s.Placed() && s.Place <= podiumPlaces }

// podiumSteps returns the two teams of a match, or else the bowlers in the first three places. The
// winner comes first.
func (r *results) podiumSteps(t *kit.Theme, v *match.View, nameWidth int) []podiumStep {
	if result, isTeamMatch := v.Card().TeamResult(); isTeamMatch {
		winner, loser := bowling.TeamA, bowling.TeamB
		if result.Leader == bowling.TeamB {
			winner, loser = loser, winner
		}
		loserPlace := 2
		if result.Leader == bowling.NoTeam {
			loserPlace = 1
		}
		return []podiumStep{
			{name: teamLabel(&v.Sheet, winner, nameWidth), color: kit.Gold, place: 1, total: result.High},
			{name: teamLabel(&v.Sheet, loser, nameWidth), color: kit.Accent, place: loserPlace, total: result.Low},
		}
	}
	var steps []podiumStep
	names := draw.BowlerLabels(v.Bowlers, nameWidth)
	for _, s := range v.Standings {
		if isOnPodium(s) {
			steps = append(steps, podiumStep{
				name:   names[s.Seat],
				color:  draw.BowlerColor(s.Seat),
				place:  s.Place,
				total:  s.Total(),
				remark: r.remark(t, v, &s.Bowler),
			})
		}
	}
	return steps
}

// podiumView draws the podium, with the winner in the middle. Those who tie stand equally high.
func (r *results) podiumView(t *kit.Theme, v *match.View, room kit.Size) kit.Block {
	room.Height-- // The last line is for the remarks.
	stepCount := len(r.podiumSteps(t, v, room.Width))
	if stepCount == 0 {
		return kit.Block{}
	}
	maxWidth := max(room.Height+4, 16) // A taller podium has wider steps.
	width := min(room.Width/stepCount-1, maxWidth)
	steps := r.podiumSteps(t, v, width)

	widestTotal := fmt.Sprint(max(steps[0].total, 100))
	face := art.LargestFace(t, widestTotal, kit.Size{Width: width, Height: (room.Height - 3) / 2})
	// Lettering whose dots are an even number of half-lines tall fills its last line, and so needs an
	// empty line to part it from the step.
	gap := kit.Gap(0)
	if face.Tall > 0 && face.Tall%2 == 0 {
		gap = kit.Gap(1)
	}
	tallest := room.Height - 1 - face.Height() - gap.Size().Height

	var columns []kit.Block
	for i, step := range steps {
		ink := t.Fg(step.color) + kit.Bold
		height := max(tallest*(podiumPlaces+1-step.place)/podiumPlaces, 1)
		column := kit.Stack(kit.Center,
			kit.Text(ink.Render(step.name)),
			face.Block(ink, fmt.Sprint(step.total)),
			gap,
			podiumBlock(ink, placeWords[step.place], kit.Size{Width: width, Height: height}),
			kit.Line(step.remark, width, kit.Center))
		// The steps go to the right and to the left by turns, which leaves the first in the middle.
		if i%2 == 0 {
			columns = append(columns, column)
		} else {
			columns = slices.Insert(columns, 0, column)
		}
	}
	room.Height++
	return kit.Row(kit.End, 1, columns...).Place(room, kit.Center, kit.End)
}

// podiumBlock draws the solid part of a step, with a label in the middle.
func podiumBlock(ink kit.Ink, label string, size kit.Size) kit.Block {
	lines := slices.Repeat([]string{text.Spaces(size.Width)}, size.Height)
	lines[(size.Height-1)/2] = kit.Fit(label, size.Width, kit.Center)
	for y, line := range lines {
		// The renderer sends trailing spaces as "erase", which loses the reverse video, so each line
		// ends in a no-break space.
		lines[y] = (ink + kit.Reverse).Render(line[:len(line)-1] + "\u00a0")
	}
	return kit.Grid(lines)
}
