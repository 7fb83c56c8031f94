package screens

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// spokenNameWidth leaves room in a line for what is said about the bowler.
const spokenNameWidth = 12

// spokenName returns a bowler's name as the news has it.
func spokenName(sheet *match.Sheet, seat bowling.Seat) string {
	return draw.Labels(sheet.Bowlers, spokenNameWidth)[seat]
}

func teamLabel(sheet *match.Sheet, team bowling.Team, width int) string {
	return draw.TeamLabel(team, sheet.LeagueInfo.TeamName(team), width)
}

// letteredTeam is teamLabel for where bowlers are marked with their team's letter alone.
func letteredTeam(sheet *match.Sheet, team bowling.Team) string {
	label := teamLabel(sheet, team, spokenNameWidth)
	return kit.If(sheet.LeagueInfo.TeamName(team) == "", label, string(team)+" "+label)
}

// spacedMarks keeps an 8 and a 1 from reading as 81.
func spacedMarks(frame bowling.Frame) string {
	var marks []string
	for _, ball := range frame.Deliveries() {
		marks = append(marks, ball.Mark())
	}
	return strings.Join(marks, " ")
}

func describeMove(name string, event bowling.Event) kit.Notice {
	var what string
	switch event.Move.(type) {
	case bowling.Roll:
		return describeBall(name, event.Delivery())
	case bowling.Edit:
		return kit.Notice{Text: "The sheet now has " + name + "."}
	case bowling.Correct:
		what = fmt.Sprintf("frame %d is now %s.", event.Frame.Number(), spacedMarks(event.Frame))
	case bowling.Total:
		what = "the total is changed."
	case bowling.Join:
		what = "joins the game."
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
	what, color := text.Count(d.Pins, "pin")+".", kit.None
	switch {
	case d.Foul:
		what = "foul."
	case d.Strike():
		what, color = "strike!", kit.Gold
	case d.Spare():
		what, color = "spare!", kit.Good
	case d.Split && d.Left != 0:
		what = text.Cut(d.Left.String(), 10) + " split."
	case d.Pins == 0:
		what = "miss."
	}
	return kit.Notice{Text: name + ": " + what, Color: color}
}

func describeFrameComplete(n bowling.FrameNumber, bowlers int) string {
	if bowlers == 1 {
		return fmt.Sprintf("Frame %d is complete.", n)
	}
	return fmt.Sprintf("Frame %d is complete for everyone.", n)
}

// waitingIn speaks of the bowler who is up or, failing that, the latest before them.
func waitingIn(sheet *match.Sheet) string {
	bowlers, names := sheet.InOrder(), draw.Labels(sheet.Bowlers, spokenNameWidth)
	for back := range bowlers {
		b := &bowlers[kit.Wrap(slices.Index(sheet.Order, sheet.Turn)-back, len(bowlers))]
		if text := describeWaiting(names[b.Seat], b); text != "" {
			return text
		}
	}
	return ""
}

// describeWaiting says why a bowler's latest frames show no total, if they do not.
func describeWaiting(name string, b *bowling.Bowler) string {
	switch waiting := b.Game.Waiting(); {
	case len(waiting) == 0 || b.Retired:
		return ""
	case len(waiting) > 1:
		return fmt.Sprintf("%s: frames %d and %d are waiting for bonus balls.", name, waiting[0].Number(), waiting[1].Number())
	case waiting[0].Strike():
		return fmt.Sprintf("%s: frame %d is waiting for its strike bonus.", name, waiting[0].Number())
	default:
		return fmt.Sprintf("%s: frame %d is waiting for its spare bonus.", name, waiting[0].Number())
	}
}

func describeTurn(t *kit.Theme, sheet *match.Sheet, b *bowling.Bowler, frame bowling.Frame) string {
	return (t.Fg(draw.BowlerColor(b.Seat)) + kit.Bold).Render(spokenName(sheet, b.Seat)) +
		fmt.Sprintf(" · frame %d · ball %d", frame.Number(), len(frame.Deliveries())+1)
}

func describeWinner(sheet *match.Sheet) string {
	card := sheet.Card()
	leaders := card.Leaders()
	switch teams, matched := card.TeamResult(); {
	case leaders == nil:
		return "Nobody finished."
	case matched && teams.Leader == bowling.NoTeam:
		return fmt.Sprintf("The teams tie at %d.", teams.High)
	case matched:
		return fmt.Sprintf("%s %s, %d to %d.", teamLabel(sheet, teams.Leader, rankedNameWidth), kit.If(sheet.LeagueInfo.TeamName(teams.Leader) == "", "wins", "won"), teams.High, teams.Low)
	case len(card.Players) == 1:
		return fmt.Sprintf("%s bowled %d.", spokenName(sheet, 0), card.Results[0].Scratch)
	case len(leaders) > 1:
		return fmt.Sprintf("It is a tie at %d.", card.Results[leaders[0]].Total())
	default:
		return fmt.Sprintf("%s wins with %d.", spokenName(sheet, leaders[0]), card.Results[leaders[0]].Total())
	}
}

func formatScore(score bowling.Score) string { return strconv.Itoa(int(score)) }
