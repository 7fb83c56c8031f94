package screens

import (
	"fmt"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

// spokenNameWidth leaves room in a line for what is said about the bowler.
const spokenNameWidth = 12

// SpokenName returns a bowler's name as the news has it.
func SpokenName(b *bowling.Bowler) string { return scoresheet.Label(b, spokenNameWidth) }

func tellMove(b *bowling.Bowler, event bowling.Event) kit.Notice {
	what := "changed."
	switch event.Move.(type) {
	case bowling.Roll:
		return tellBall(b, event.Delivery())
	case bowling.Correct:
		what = fmt.Sprintf("frame %d is now %s.", event.Frame.Number(), event.Frame)
	case bowling.Join:
		what = "joins the game."
	case bowling.Skip, bowling.SeatOrderSkip:
		what = "skipped for now."
	case bowling.Recall:
		what = "back in the game."
	case bowling.Retire:
		what = "retired."
	}
	return kit.Notice{Text: SpokenName(b) + ": " + what}
}

func tellBall(b *bowling.Bowler, d bowling.Delivery) kit.Notice {
	what, color := kit.Count(d.Pins, "pin")+".", kit.None
	switch {
	case d.Foul:
		what = "foul."
	case d.Strike():
		what, color = "strike!", kit.Gold
	case d.Spare():
		what, color = "spare!", kit.Good
	case d.Split && d.Left != 0:
		what = kit.Cut(d.Left.String(), 10) + " split."
	case d.Pins == 0:
		what = "miss."
	}
	return kit.Notice{Text: SpokenName(b) + ": " + what, Color: color}
}

func tellFrameComplete(n bowling.FrameNumber, bowlers int) string {
	if bowlers == 1 {
		return fmt.Sprintf("Frame %d is complete.", n)
	}
	return fmt.Sprintf("Frame %d is complete for everyone.", n)
}

// waitingIn speaks of the bowler who is up or, failing that, the latest before them.
func waitingIn(sheet *match.Sheet) string {
	bowlers := sheet.Bowlers
	for back := range bowlers {
		if text := tellWaiting(&bowlers[kit.Wrap(int(sheet.Turn)-back, len(bowlers))]); text != "" {
			return text
		}
	}
	return ""
}

// tellWaiting says why a bowler's latest frames show no total, if they do not.
func tellWaiting(b *bowling.Bowler) string {
	switch waiting := b.Game.Waiting(); {
	case len(waiting) == 0 || b.Retired:
		return ""
	case len(waiting) > 1:
		return fmt.Sprintf("%s: frames %d and %d are waiting for bonus balls.", SpokenName(b), waiting[0].Number(), waiting[1].Number())
	case waiting[0].Strike():
		return fmt.Sprintf("%s: frame %d is waiting for its strike bonus.", SpokenName(b), waiting[0].Number())
	default:
		return fmt.Sprintf("%s: frame %d is waiting for its spare bonus.", SpokenName(b), waiting[0].Number())
	}
}

func tellTurn(t *kit.Theme, b *bowling.Bowler, frame bowling.Frame) string {
	return (t.Fg(kit.Gold) + kit.Bold).Render(SpokenName(b)) +
		fmt.Sprintf(" · frame %d · ball %d", frame.Number(), len(frame.Deliveries())+1)
}

func tellWinner(standings []bowling.Standing) string {
	switch {
	case standings[0].Retired:
		return "Nobody finished."
	case len(standings) == 1:
		return fmt.Sprintf("%s bowled %d.", SpokenName(&standings[0].Bowler), standings[0].Game.Score())
	case standings[1].Place == 1:
		return fmt.Sprintf("It is a tie at %d.", standings[0].Total())
	default:
		return fmt.Sprintf("%s wins with %d.", SpokenName(&standings[0].Bowler), standings[0].Total())
	}
}

func points(score bowling.Score) string { return strconv.Itoa(int(score)) }
