package screens

import (
	"errors"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// newsWidth is the room for a line of news in the smallest window.
const newsWidth = 78

// news is what the screen is saying about the game: a line of text, and perhaps a banner.
type news struct {
	// notice is the line that is showing.
	notice kit.Notice
	banner banner
	// announced is the notice of the latest move. It differs from notice once something else is said.
	announced kit.Notice
	// suffix is the end of announced's text that says that the move completed a frame, or is empty.
	suffix string
	// throwFeedback says how the latest move was thrown, if it was a ball on the lane.
	throwFeedback string
}

// harmlessErrors say only that a key had nothing to do, so they are shown in a muted colour.
var harmlessErrors = []error{match.ErrNothingToUndo, match.ErrNothingToRedo, errNoBallToSplit, errSplitIsKnown}

func (n *news) show(message string, color kit.Color) {
	n.notice = kit.Notice{Text: message, Color: color}
}

func (n *news) clearNotice() { n.notice = kit.Notice{} }

// showError shows why something was refused. Of an error in a frame it gives only the cause, since
// the screen already shows which frame it is.
func (n *news) showError(err error) {
	if frameErr, ok := errors.AsType[*bowling.FrameError](err); ok {
		err = frameErr.Err
	}
	n.notice = kit.ErrorNotice(err)
	for _, harmless := range harmlessErrors {
		if errors.Is(err, harmless) {
			n.notice.Color = kit.Muted
		}
	}
}

// announce says what the latest move did.
func (n *news) announce(v *match.View) {
	n.banner.clear()
	n.suffix = ""
	n.throwFeedback = ""
	event := v.Latest
	if event == nil {
		n.clearNotice()
		return
	}
	name := shortName(&v.Sheet, event.Seat)
	n.notice = describeMove(name, *event)
	if _, rolled := event.Move.(bowling.Roll); rolled {
		callout := calloutFor(&v.Bowlers[event.Seat].Game, event.Delivery())
		n.banner.show(callout, event.Seat, name)
	}
	if event.FinishedFrame {
		n.suffix = " " + describeFrameComplete(v.FinishedFrames, len(v.Bowlers))
	}
	n.notice.Text += n.suffix
	n.announced = n.notice
}

// announceThrow follows announce for a ball on the lane. It adds what the sheet does not record: a
// gutter ball, the result of a ball in practice, and how the ball was thrown.
func (n *news) announceThrow(thrown *match.ThrowResult) {
	name := shortName(&thrown.Before, thrown.Before.Turn)
	inPractice := thrown.Before.Drill != nil
	if inPractice {
		n.banner.show(callout{}, 0, name)
		n.show(name+": "+text.Count(thrown.Left.Count(), "pin")+" left.", kit.None)
	}
	switch {
	case thrown.Gutter:
		n.banner.callout = gutterCallout
		n.notice.Text = name + ": gutter ball."
		n.suffix = ""
	case thrown.Event.Delivery().Split:
		n.banner.callout = splitCallout
	case inPractice && thrown.Left == 0:
		n.banner.word = "MADE IT"
		n.show(name+": made it!", kit.Good)
	}
	n.announced = n.notice
	n.throwFeedback = describeThrow(&thrown.PastThrow)
	if thrown.Gutter { // The notice has already said where the ball went.
		n.throwFeedback = text.Capitalize(describeTiming(thrown.Timing)) + "."
	}
}

// bannerSaysIt reports whether the notice is of a ball that earned a banner of good news.
func (n *news) bannerSaysIt() bool {
	return n.banner.word != "" && !n.banner.bad && n.notice == n.announced
}

// headline returns the news in one line, which is the banner if that says it.
func (n *news) headline(t *kit.Theme) string {
	if n.bannerSaysIt() {
		return n.banner.line(t) + n.suffix
	}
	return t.Notice(n.notice)
}

// headlineWithBonus returns the headline, followed by as much about a pending bonus as fits a width.
func (n *news) headlineWithBonus(t *kit.Theme, sheet *match.Sheet, width int) string {
	line := n.headline(t)
	if line != "" {
		line += " "
	}
	bonus := describePendingBonus(sheet)
	if bonus == "" {
		return line
	}
	for _, sentence := range []string{bonus, "A bonus is waiting."} {
		if text.Width(line+sentence) <= width {
			return line + t.Fg(kit.Muted).Render(sentence)
		}
	}
	return line
}

// headlineWithFeedback returns the news in one line for the lane. While the news is of the latest
// ball, the line ends with how that ball was thrown, and drops what it must to make room for that.
func (n *news) headlineWithFeedback(t *kit.Theme) string {
	if n.throwFeedback == "" || n.notice != n.announced {
		return t.Notice(n.notice)
	}
	headline := strings.TrimSuffix(n.headline(t), n.suffix)
	plainOutcome := t.Fg(n.notice.Color).Render(strings.TrimSuffix(n.notice.Text, n.suffix))
	return text.FirstFitting(newsWidth,
		headline+" "+n.throwFeedback,
		plainOutcome+" "+n.throwFeedback,
		n.throwFeedback)
}
