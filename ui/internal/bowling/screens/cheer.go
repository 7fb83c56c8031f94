package screens

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

const (
	cheerStep   = 70 * time.Millisecond
	cheerFrames = 15
	cheerHeight = 3
)

const (
	perfectCheer = "300!"
	gutterCheer  = "GUTTER"
	splitCheer   = "SPLIT"
)

// cheer is a word in lights after a good ball. It shimmers for a moment, and
// stays until the next ball.
type cheer struct {
	ticker kit.Ticker
	word   string
	frame  int
}

func cheerFor(game *bowling.Game, d bowling.Delivery) string {
	switch run := game.StrikeRun(); {
	case game.Score() == bowling.PerfectScore:
		return perfectCheer
	case run == 3:
		return "TURKEY!"
	case run == 2:
		return "DOUBLE!"
	case d.Strike():
		return "STRIKE!"
	case d.Spare():
		return "SPARE"
	default:
		return ""
	}
}

func (c *cheer) show(word string) {
	c.ticker.Stop()
	c.word, c.frame = word, 0
}

func (c *cheer) shimmer(animate bool) tea.Cmd {
	if c.word == "" || c.frame > 0 || !animate {
		return nil
	}
	return c.ticker.After(cheerStep)
}

func (c *cheer) tick(tick kit.Tick) tea.Cmd {
	if !c.ticker.Owns(tick) || c.frame == cheerFrames {
		return nil
	}
	c.frame++
	return c.ticker.After(cheerStep)
}

func (c *cheer) view(t *kit.Theme) kit.Block {
	if c.word == "" {
		return kit.Gap(cheerHeight)
	}
	return art.Lettering{Text: c.word, Scale: 1, Colors: kit.Sunset, Shift: c.frame}.Block(t)
}

// sparkle is the cheer for a sheet that leaves no room for lettering.
func (c *cheer) sparkle(t *kit.Theme) string {
	if c.word == "" {
		return ""
	}
	return (t.Fg(kit.Sunset[c.frame%len(kit.Sunset)]) + kit.Bold + kit.Reverse).Render(" " + c.word + " ")
}
