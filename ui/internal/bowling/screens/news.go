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

// commentary is what is being said of the game: a line of news, and perhaps a cheer.
type commentary struct {
	notice kit.Notice
	cheer  cheer
	// announced is the notice of the latest move, and sequel what it adds to the ball.
	announced kit.Notice
	sequel    string
	// lesson is what the move has to teach, if it was a ball on the lane.
	lesson string
}

func (c *commentary) say(text string, color kit.Color) {
	c.notice = kit.Notice{Text: text, Color: color}
}

func (c *commentary) hush() { c.notice = kit.Notice{} }

// refuse gives the cause alone: the screen already shows which frame it is.
func (c *commentary) refuse(err error) {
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
func (c *commentary) announce(v *match.View) {
	c.cheer.clear()
	c.sequel, c.lesson = "", ""
	event := v.Latest
	if event == nil {
		c.hush()
		return
	}
	name := spokenName(&v.Sheet, event.Seat)
	c.notice = tellMove(name, *event)
	if _, rolled := event.Move.(bowling.Roll); rolled {
		c.cheer.show(featOf(&v.Bowlers[event.Seat].Game, event.Delivery()), event.Seat, name)
	}
	if event.FinishedFrame {
		c.sequel = " " + tellFrameComplete(v.Finished, len(v.Bowlers))
	}
	c.notice.Text += c.sequel
	c.announced = c.notice
}

// announceThrow adds what only the lane can tell of a ball.
func (c *commentary) announceThrow(thrown *match.Thrown) {
	name := spokenName(&thrown.Before, thrown.Before.Turn)
	if thrown.Before.Drill != nil {
		c.cheer.show(feat{}, 0, name)
		c.say(name+": "+text.Count(thrown.Left.Count(), "pin")+" left.", kit.None)
	}
	switch {
	case thrown.Gutter:
		c.cheer.feat, c.notice.Text, c.sequel = gutterFeat, name+": gutter ball.", ""
	case thrown.Event.Delivery().Split:
		c.cheer.feat = splitFeat
	case thrown.Before.Drill != nil && thrown.Left == 0:
		c.cheer.word = "MADE IT"
		c.say(name+": made it!", kit.Good)
	}
	c.announced, c.lesson = c.notice, tellThrow(thrown)
}

// headline returns the news in a line, with a cheer in place of the ball that earned it.
func (c *commentary) headline(t *kit.Theme) string {
	if c.cheer.word == "" || c.cheer.mishap || c.notice != c.announced {
		return t.Notice(c.notice)
	}
	return c.cheer.sparkle(t) + c.sequel
}

// brief returns the news, and as much about a waiting bonus as a width holds.
func (c *commentary) brief(t *kit.Theme, sheet *match.Sheet, width int) string {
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
