package screens

import (
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// shortNameWidth is the width of a name in a sentence, and leaves room in the line for the rest.
	shortNameWidth = 12
	// longNameWidth is the width of a name in a table or a title.
	longNameWidth = 20
)

// shortName returns a bowler's name, cut for use in a sentence.
func shortName(sheet *match.Sheet, seat bowling.Seat) string {
	return draw.BowlerLabels(sheet.Bowlers, shortNameWidth)[seat]
}

func teamLabel(sheet *match.Sheet, team bowling.Team, width int) string {
	return draw.TeamLabel(team, sheet.LeagueInfo.TeamName(team), width)
}

// teamLabelWithLetter returns a team's label with its letter, for places where the bowlers are
// marked with the letter alone. The label of a team without a name already has the letter.
func teamLabelWithLetter(sheet *match.Sheet, team bowling.Team) string {
	label := teamLabel(sheet, team, shortNameWidth)
	if sheet.LeagueInfo.TeamName(team) == "" {
		return label
	}
	return string(team) + " " + label
}

// formatMarks returns a frame's marks with spaces between, so that an 8 and a 1 do not read as 81.
func formatMarks(frame bowling.Frame) string {
	var marks []string
	for _, ball := range frame.Deliveries() {
		marks = append(marks, ball.Mark())
	}
	return strings.Join(marks, " ")
}

// describeGameStatus returns the status for the header: the rules if they are unusual, any teams'
// totals, the game's number and how far the game has got.
func describeGameStatus(sheet *match.Sheet) string {
	if sheet.Drill != nil {
		return "Practice"
	}
	var parts []string
	if sheet.Rules != bowling.Traditional {
		parts = append(parts, text.Capitalize(sheet.Rules.String()))
	}
	for _, team := range sheet.Series.Teams() {
		thisGame := sheet.Series.OfTeam(team)[sheet.Number()-1]
		parts = append(parts, fmt.Sprintf("%s %d", teamLabelWithLetter(sheet, team), thisGame.Total()))
	}
	progress := fmt.Sprintf("frame %d", sheet.FinishedFrames+1)
	if sheet.Complete() {
		progress = kit.If(sheet.Card().EndedEarly(), "ended early", "complete")
	}
	parts = append(parts, fmt.Sprintf("Game %d", sheet.Number()), progress)
	return strings.Join(parts, " · ")
}

// describeMove says what a move did. name is the name of the bowler whom the move concerns.
func describeMove(name string, event bowling.Event) kit.Notice {
	var what string
	switch event.Move.(type) {
	case bowling.Roll:
		return describeBall(name, event.Delivery())
	case bowling.Edit:
		what = "details changed."
	case bowling.End:
		return kit.Notice{Text: "The game has been ended early."}
	case bowling.Correct:
		what = fmt.Sprintf("frame %d is now %s.", event.Frame.Number(), formatMarks(event.Frame))
	case bowling.Total:
		what = "the total is changed."
	case bowling.Join:
		return kit.Notice{Text: name + " has joined the game."}
	case bowling.Skip, bowling.SeatOrderSkip:
		what = "skipped for now."
	case bowling.Recall:
		what = "back in the game."
	case bowling.Call:
		what = "up now."
	case bowling.Swap:
		what = "moved in the order."
	case bowling.Retire:
		what = "retired."
	}
	return kit.Notice{Text: name + ": " + what}
}

func describeBall(name string, d bowling.Delivery) kit.Notice {
	var what string
	color := kit.None
	switch {
	case d.Foul:
		what = "foul."
	case d.Strike():
		what = "strike!"
		color = kit.Gold
	case d.Spare():
		what = "spare!"
		color = kit.Good
	case d.Split && d.Left != 0:
		what = text.Cut(d.Left.String(), 10) + " split."
	case d.Pins == 0:
		what = "miss."
	default:
		what = text.Count(d.Pins, "pin") + "."
	}
	return kit.Notice{Text: name + ": " + what, Color: color}
}

func describeFrameComplete(n bowling.FrameNumber, bowlers int) string {
	if bowlers == 1 {
		return fmt.Sprintf("Frame %d is complete.", n)
	}
	return fmt.Sprintf("Frame %d is complete for everyone.", n)
}

// describePendingBonus explains a frame that waits for bonus balls, or returns "" if there is none.
// It does so only in a series' first game, for the first strikes and the first spare on the sheet.
// It looks first at the bowler who is up, and then back through the order of play.
func describePendingBonus(sheet *match.Sheet) string {
	bowlers := sheet.InOrder()
	names := draw.BowlerLabels(sheet.Bowlers, shortNameWidth)
	up := slices.Index(sheet.Order, sheet.Turn)
	for placesBack := range bowlers {
		b := &bowlers[kit.Wrap(up-placesBack, len(bowlers))]
		sentence := describeWaitingFrames(names[b.Seat], b)
		if sentence != "" && sheet.Number() == 1 && isFirstBonus(bowlers, b.Game.Waiting()) {
			return sentence
		}
	}
	return ""
}

// isFirstBonus reports whether some waiting frames are the only strikes, or the only spare, on a sheet.
func isFirstBonus(bowlers []bowling.Bowler, waiting []bowling.Frame) bool {
	var stats bowling.Stats
	for i := range bowlers {
		stats.Add(&bowlers[i].Game)
	}
	if waiting[0].Strike() {
		return stats.Strikes.Made <= len(waiting)
	}
	return stats.Spares.Made == 1
}

// describeWaitingFrames says why a bowler's latest frames show no total, or returns "" if they do.
func describeWaitingFrames(name string, b *bowling.Bowler) string {
	waiting := b.Game.Waiting()
	if len(waiting) == 0 || b.Retired {
		return ""
	}
	first := waiting[0].Number()
	switch {
	case len(waiting) > 1:
		return fmt.Sprintf("%s: frames %d and %d are waiting for bonus balls.", name, first, waiting[1].Number())
	case waiting[0].Strike():
		return fmt.Sprintf("%s: frame %d is waiting for its strike bonus.", name, first)
	default:
		return fmt.Sprintf("%s: frame %d is waiting for its spare bonus.", name, first)
	}
}

// describeNextBall names a bowler, a frame, and the ball that comes next in that frame.
func describeNextBall(t *kit.Theme, sheet *match.Sheet, b *bowling.Bowler, frame bowling.Frame) string {
	name := bowlerInk(t, b.Seat).Render(shortName(sheet, b.Seat))
	return name + fmt.Sprintf(" · frame %d · ball %d", frame.Number(), len(frame.Deliveries())+1)
}

// describeOutcome is describeWinner for above a podium, which has the scores.
func describeOutcome(sheet *match.Sheet) string {
	card := sheet.Card()
	_, isTeamMatch := card.TeamResult()
	if leaders := card.Leaders(); len(leaders) == 1 && len(card.Players) > 1 && !isTeamMatch {
		return shortName(sheet, leaders[0]) + " wins."
	}
	return describeWinner(sheet)
}

func describeWinner(sheet *match.Sheet) string {
	card := sheet.Card()
	leaders := card.Leaders()
	teams, isTeamMatch := card.TeamResult()
	switch {
	case leaders == nil:
		return "Nobody finished."
	case isTeamMatch && teams.Leader == bowling.NoTeam:
		return fmt.Sprintf("The teams tie at %d.", teams.High)
	case isTeamMatch:
		verb := "won" // A team's name may be singular or plural, and this suits both.
		if sheet.LeagueInfo.TeamName(teams.Leader) == "" {
			verb = "wins"
		}
		winner := teamLabel(sheet, teams.Leader, longNameWidth)
		return fmt.Sprintf("%s %s, %d to %d.", winner, verb, teams.High, teams.Low)
	case len(card.Players) == 1:
		return fmt.Sprintf("%s bowled %d.", shortName(sheet, 0), card.Results[0].Scratch)
	case len(leaders) > 1:
		return fmt.Sprintf("It is a tie at %d.", card.Results[leaders[0]].Total())
	default:
		return fmt.Sprintf("%s wins with %d.", shortName(sheet, leaders[0]), card.Results[leaders[0]].Total())
	}
}

// bowlerInk returns the ink for the name of the bowler in a seat.
func bowlerInk(t *kit.Theme, seat bowling.Seat) kit.Ink {
	return t.Fg(draw.BowlerColor(seat)) + kit.Bold
}
