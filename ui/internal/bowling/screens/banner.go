package screens

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

const (
	cheerStep = 70 * time.Millisecond
	// A run of strikes is cheered for so many frames more with each.
	cheerFrames, framesForAStrike = 12, 3
)

// callout is what a ball is cheered, or groaned, for.
type callout struct {
	word string
	// run counts the strikes in a row, and so how much is made of it.
	run      int
	mishap   bool
	flawless bool
}

var (
	gutterCallout = callout{word: "GUTTER", mishap: true}
	splitCallout  = callout{word: "SPLIT", mishap: true}
)

func calloutFor(game *bowling.Game, d bowling.Delivery) callout {
	switch run := game.StrikeRun(); {
	case game.Score() == bowling.PerfectScore:
		return callout{word: "300!", run: run, flawless: true}
	case run > 3:
		return callout{word: fmt.Sprintf("%d IN A ROW!", run), run: run}
	case run > 0:
		return callout{word: [...]string{1: "STRIKE!", "DOUBLE!", "TURKEY!"}[run], run: run}
	case d.Spare():
		return callout{word: "SPARE"}
	default:
		return callout{}
	}
}

// banner is a feat in lights, with whose it is. It shimmers for a moment, and stays
// until the next ball.
type banner struct {
	callout
	seat   bowling.Seat
	name   string
	ticker kit.Ticker
	// left counts down the frames of its animation.
	left    int
	started bool
}

func (c *banner) show(f callout, seat bowling.Seat, name string) {
	c.ticker.Stop()
	c.callout, c.seat, c.name, c.left, c.started = f, seat, name, 0, false
}

func (c *banner) clear() { c.show(callout{}, 0, "") }

func (c *banner) frames() int { return cheerFrames + framesForAStrike*c.run }

func (c *banner) shimmer(animate bool) tea.Cmd {
	if c.word == "" || c.started || !animate {
		return nil
	}
	c.left, c.started = c.frames(), true
	return c.ticker.After(cheerStep)
}

func (c *banner) tick(tick kit.Tick) tea.Cmd {
	if !c.ticker.Owns(tick) {
		return nil
	}
	c.left--
	if c.left == 0 {
		return nil
	}
	return c.ticker.After(cheerStep)
}

func (c *banner) colors() []kit.Color {
	switch {
	case c.mishap:
		return []kit.Color{kit.Bad}
	case c.run == 0:
		return []kit.Color{kit.Good}
	default:
		return kit.Sunset
	}
}

// card fills a room of at least six lines. The longer the run, the more of it the
// lettering takes, and from a turkey on there are fireworks.
func (c *banner) card(t *kit.Theme, room kit.Size) kit.Block {
	inner := kit.Size{Width: room.Width - 2, Height: room.Height - 2}
	share := min(3+c.run, 8)
	words := art.Lettering{Text: c.word, Colors: c.colors(), Shift: c.left}.Within(t, inner.Width-2, 2*(inner.Height-1)*share/9)
	if words.Width() > inner.Width {
		words.Text = fmt.Sprintf("%d X!", c.run)
	}
	body := words.Block(t)
	if c.run >= 3 && t.HasPictures() {
		p := art.NewPicture(t, inner.Width, 2*(inner.Height-1))
		progress := 1 - float64(c.left)/float64(c.frames())
		if !c.flawless {
			progress *= art.FireworksOver
		}
		p.Fireworks(p.Height*5/4, progress)
		p.Letter((p.Width-words.Width())/2, (p.Height-words.Height())/2, words, kit.Flame)
		body = p.Block()
	}
	strikes := kit.Text((t.Fg(kit.Gold) + kit.Bold).Render(strings.TrimSpace(strings.Repeat("X ", c.run))))
	return t.Panel(draw.BowlerColor(c.seat), c.name, kit.Stack(kit.Center, body, strikes).Place(inner, kit.Center, kit.Center))
}

// takeover fills the window, for a perfect game.
func (c *banner) takeover(t *kit.Theme, room kit.Size) kit.Block {
	caption := strings.ToUpper(c.name)
	face := art.LargestFace(t, caption, kit.Size{Width: room.Width, Height: room.Height / 5})
	top := kit.Stack(kit.Center, face.Block(t.Fg(draw.BowlerColor(c.seat))+kit.Bold, caption), kit.Text(kit.Bold.Render(c.name+" has bowled a perfect game")))
	room.Height -= top.Size().Height
	return kit.Stack(kit.Center, top, c.card(t, room))
}

// sparkle is the cheer in a line, for a sheet that leaves no room for lettering.
func (c *banner) sparkle(t *kit.Theme) string {
	if c.word == "" {
		return ""
	}
	stars, colors := strings.Repeat("★", min(c.run, 5)), c.colors()
	return (t.Fg(colors[c.left%len(colors)]) + kit.Bold + kit.Reverse).Render(" " + strings.TrimSpace(stars+" "+c.name+": "+c.word+" "+stars) + " ")
}
