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
	bannerFrameTime = 70 * time.Millisecond
	// A banner is animated for bannerBaseFrames, and bannerFramesPerStrike more for each strike in a row.
	bannerBaseFrames, bannerFramesPerStrike = 12, 3
	// turkey is three strikes in a row.
	turkey = 3
)

// callout is the word that a remarkable ball earns, such as "STRIKE!" or "GUTTER". The zero value
// is for an ordinary ball.
type callout struct {
	word string
	// strikes counts the strikes in a row. The more there are, the larger and longer the banner.
	strikes int
	// bad is set for bad news, and perfect for the ball that completes a game of 300.
	bad, perfect bool
}

var (
	gutterCallout = callout{word: "GUTTER", bad: true}
	splitCallout  = callout{word: "SPLIT", bad: true}

	strikeWords = [...]string{1: "STRIKE!", 2: "DOUBLE!", turkey: "TURKEY!"}
)

// calloutFor returns the callout for the latest ball of a game.
func calloutFor(game *bowling.Game, latest bowling.Delivery) callout {
	strikes := game.StrikeRun()
	switch {
	case game.Score() == bowling.PerfectScore:
		return callout{word: "300!", strikes: strikes, perfect: true}
	case strikes > turkey:
		return callout{word: fmt.Sprintf("%d IN A ROW!", strikes), strikes: strikes}
	case strikes > 0:
		return callout{word: strikeWords[strikes], strikes: strikes}
	case latest.Spare():
		return callout{word: "SPARE"}
	default:
		return callout{}
	}
}

// banner shows a callout with the name of the bowler who earned it. It shimmers for a moment, and
// then stays until the next ball.
type banner struct {
	callout
	seat   bowling.Seat
	name   string
	ticker kit.Ticker
	// framesLeft counts down the animation, and started keeps the animation from running twice.
	framesLeft int
	started    bool
}

func (b *banner) show(c callout, seat bowling.Seat, name string) {
	b.ticker.Stop()
	b.callout = c
	b.seat = seat
	b.name = name
	b.framesLeft = 0
	b.started = false
}

func (b *banner) clear() { b.show(callout{}, 0, "") }

func (b *banner) totalFrames() int { return bannerBaseFrames + bannerFramesPerStrike*b.strikes }

// startAnimation starts the shimmer of a new banner, if animation is enabled.
func (b *banner) startAnimation(enabled bool) tea.Cmd {
	if b.word == "" || b.started || !enabled {
		return nil
	}
	b.framesLeft = b.totalFrames()
	b.started = true
	return b.ticker.After(bannerFrameTime)
}

func (b *banner) tick(tick kit.Tick) tea.Cmd {
	if !b.ticker.Owns(tick) {
		return nil
	}
	b.framesLeft--
	if b.framesLeft == 0 {
		return nil
	}
	return b.ticker.After(bannerFrameTime)
}

// colors returns the banner's colour as text, and its material in large letters.
func (b *banner) colors() (kit.Color, kit.Material) {
	switch {
	case b.bad:
		return kit.Bad, kit.Blaze
	case b.strikes == 0:
		return kit.Good, kit.Selection
	default:
		return kit.Gold, kit.Sunset
	}
}

// panel draws the banner in a panel that fills a room of at least minBannerHeight lines. The more
// strikes in a row, the more of the panel the lettering takes, and from a turkey on there are fireworks.
func (b *banner) panel(t *kit.Theme, room kit.Size) kit.Block {
	inner := kit.Size{Width: room.Width - 2, Height: room.Height - 2}
	pixelHeight := 2 * inner.Height
	ninths := min(3+b.strikes, 8)
	_, material := b.colors()
	lettering := art.Lettering{Text: b.word, Material: material, Shift: b.framesLeft}
	lettering = lettering.ScaledToFit(t, inner.Width-2, pixelHeight*ninths/9)
	if b.strikes == 0 { // A shorter word must not grow larger than a strike's would in the same room.
		strike := art.Lettering{Text: strikeWords[1], Scale: 1}.ScaledToFit(t, inner.Width-2, pixelHeight)
		lettering.Scale = min(lettering.Scale, strike.Scale)
	}
	if lettering.Width() > inner.Width {
		lettering.Text = fmt.Sprintf("%d X!", b.strikes)
	}

	body := lettering.Block(t)
	if b.strikes >= turkey && t.HasPictures() {
		p := art.NewPicture(t, inner.Width, pixelHeight)
		progress := 1 - float64(b.framesLeft)/float64(b.totalFrames())
		if !b.perfect { // Only a perfect game keeps its last fireworks on the screen.
			progress *= art.FireworksOver
		}
		p.Fireworks(p.Height*5/4, progress)
		p.Letter((p.Height-lettering.Height())/2, lettering)
		body = p.Block()
	}

	return t.Panel(draw.BowlerColor(b.seat), b.name, body.Place(inner, kit.Center, kit.Center))
}

// celebration draws the banner of a perfect game, as large as a room allows.
func (b *banner) celebration(t *kit.Theme, room kit.Size) kit.Block {
	words := kit.Text(t.Heading().Render("★ " + b.name + " has bowled a perfect game: 300 ★"))
	room.Height--
	if room.Height < minBannerHeight {
		return words
	}
	return kit.Stack(kit.Center, b.panel(t, room), words)
}

// line draws the banner in one line, for a screen that has no room for lettering.
func (b *banner) line(t *kit.Theme) string {
	const maxStars = 5
	if b.word == "" {
		return ""
	}
	stars := strings.Repeat("★", min(b.strikes, maxStars))
	words := strings.TrimSpace(stars + " " + b.name + ": " + b.word + " " + stars)
	color, _ := b.colors()
	ink := t.Fg(color) + kit.Bold + kit.Reverse
	return ink.Render(" " + words + " ")
}
