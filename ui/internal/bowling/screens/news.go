package screens

import (
	"errors"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// newsWidth is the room for a line of news in the smallest window.
const newsWidth = 78

// news is what is being said of the game: a line of news, and perhaps a cheer.
type news struct {
	notice kit.Notice
	banner banner
	// announced is the notice of the latest move, and sequel what it adds to the ball.
	announced kit.Notice
	sequel    string
	// lesson is what the move has to teach, if it was a ball on the lane.
	lesson string
}

func (c *news) say(text string, color kit.Color) {
	c.notice = kit.Notice{Text: text, Color: color}
}

func (c *news) clearNotice() { c.notice = kit.Notice{} }

// showError gives the cause alone: the screen already shows which frame it is.
func (c *news) showError(err error) {
	if inFrame, ok := errors.AsType[*bowling.FrameError](err); ok {
		err = inFrame.Err
	}
	c.notice = kit.ErrorNotice(err)
	for _, harmless := range []error{match.ErrNothingToUndo, match.ErrNothingToRedo, errNoBallToSplit, errSplitIsKnown} {
		if errors.Is(err, harmless) {
			c.notice.Color = kit.Muted
		}
	}
}

// announce says what the latest move did.
func (c *news) announce(v *match.View) {
	c.banner.clear()
	c.sequel, c.lesson = "", ""
	event := v.Latest
	if event == nil {
		c.clearNotice()
		return
	}
	name := spokenName(&v.Sheet, event.Seat)
	c.notice = describeMove(name, *event)
	if _, rolled := event.Move.(bowling.Roll); rolled {
		c.banner.show(calloutFor(&v.Bowlers[event.Seat].Game, event.Delivery()), event.Seat, name)
	}
	if event.FinishedFrame {
		c.sequel = " " + describeFrameComplete(v.Finished, len(v.Bowlers))
	}
	c.notice.Text += c.sequel
	c.announced = c.notice
}

// announceThrow adds what only the lane can tell of a ball.
func (c *news) announceThrow(thrown *match.Thrown) {
	name := spokenName(&thrown.Before, thrown.Before.Turn)
	if thrown.Before.Drill != nil {
		c.banner.show(callout{}, 0, name)
		c.say(name+": "+text.Count(thrown.Left.Count(), "pin")+" left.", kit.None)
	}
	switch {
	case thrown.Gutter:
		c.banner.callout, c.notice.Text, c.sequel = gutterCallout, name+": gutter ball.", ""
	case thrown.Event.Delivery().Split:
		c.banner.callout = splitCallout
	case thrown.Before.Drill != nil && thrown.Left == 0:
		c.banner.word = "MADE IT"
		c.say(name+": made it!", kit.Good)
	}
	c.announced, c.lesson = c.notice, describeThrow(thrown)
}

// headline returns the news in a line, with a cheer in place of the ball that earned it.
func (c *news) headline(t *kit.Theme) string {
	if c.banner.word == "" || c.banner.mishap || c.notice != c.announced {
		return t.Notice(c.notice)
	}
	return c.banner.sparkle(t) + c.sequel
}

// brief returns the news, and as much about a waiting bonus as a width holds.
func (c *news) brief(t *kit.Theme, sheet *match.Sheet, width int) string {
	news, waiting := c.headline(t), waitingIn(sheet)
	if news != "" {
		news += " "
	}
	for _, content := range []string{waiting, "A bonus is waiting."} {
		if waiting != "" && text.Width(news+content) <= width {
			return news + t.Fg(kit.Muted).Render(content)
		}
	}
	return news
}
