package draw

import (
	"math"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Ending is the picture that closes a battle: a ship home at dawn under fireworks, or
// one going down at night.
type Ending struct {
	Caption string
	Lost    bool
	// Progress runs from 0 to 1, where it rests.
	Progress float64
}

type backdropKey struct {
	lost bool
	size kit.Size
}

var backdropCache art.Cache[backdropKey]

// Draw returns the picture at a size.
func (e Ending) Draw(t *kit.Theme, size kit.Size) kit.Block {
	if !t.HasPictures() {
		return e.drawGlyphs(t, size)
	}
	width, height := size.Width, 2*size.Height
	horizon := height * 3 / 5
	p := backdropCache.Get(t, backdropKey{e.Lost, size}, func() *art.Picture {
		p := art.NewPicture(t, width, height)
		p.Paint(p.Bounds(), 1, e.backdropScene(float64(width), float64(horizon), float64(height)))
		return p
	}).Clone()

	letters := kit.Flame
	if e.Lost {
		letters = kit.Blaze
	} else {
		p.Fireworks(horizon, e.Progress*art.FireworksOver)
	}
	length, waterline := min(0.86*float64(width), float64(height)), float64(horizon)+0.16*float64(height-horizon)
	ship := e.shipScene()
	p.Paint(p.Bounds(), 2, func(x, y float64) art.Tone { return ship((x-float64(width)/2)/length, (waterline-y)/length) })

	words := art.Lettering{Text: e.Caption}.Within(t, width-2, height/5)
	p.Letter((width-words.Width())/2, (int(waterline)+1+height-words.Height())/2, words, letters)
	return p.Block()
}

// backdropScene is in pixels.
func (e Ending) backdropScene(width, horizon, height float64) art.Scene {
	sunX, sun := 0.76*width, 0.2*horizon
	return func(x, y float64) art.Tone {
		depth, swell := (y-horizon)/(height-horizon), art.Noise(int(x/4+3*art.Noise(int(y), 1)), int(y))
		switch fromSun := math.Hypot(x-sunX, y-horizon); {
		case e.Lost && depth < 0:
			cloud := math.Sin(7*y/horizon*math.Pi+1.5*math.Sin(9*x/width)) * 0.07
			return art.Tone{Material: kit.Storm, Light: 0.1 + 0.6*y/horizon + cloud}
		case e.Lost:
			return art.Tone{Material: kit.Storm, Light: 0.28 - 0.2*depth + 0.14*swell}
		case depth < 0 && fromSun < sun:
			return art.Tone{Material: kit.Dawn, Light: 1}
		case depth < 0:
			return art.Tone{Material: kit.Dawn, Light: 0.68*y*y/(horizon*horizon) + 0.2*math.Exp(1-fromSun/sun)}
		case math.Abs(x-sunX) < sun*(1.1-3*depth) && swell > 0.45:
			return art.Tone{Material: kit.Dawn, Light: 0.9 - 0.3*depth}
		default:
			return art.Tone{Material: kit.Dawn, Light: 0.28 - 0.45*depth + 0.08*swell}
		}
	}
}

// shipScene is in its own lengths, from the middle of its waterline, with y up.
func (e Ending) shipScene() art.Scene {
	eased := e.Progress * (2 - e.Progress)
	if !e.Lost {
		return func(x, y float64) art.Tone {
			x += 0.12 * (1 - eased)
			if y < 0 {
				return toneIf(y > -0.014 && x < 0.45 && x > -0.6, kit.Spray, 0.85+0.8*x)
			}
			tone := sideViewTone(x, y)
			tone.Light *= 0.4 // It stands against the sun.
			return tone
		}
	}
	sin, cos := math.Sincos(0.08 + 0.4*eased)
	return func(x, y float64) art.Tone {
		if y < 0 {
			return toneIf(y > -0.014 && math.Abs(x+0.03) < 0.3, kit.Spray, 0.7-1.5*math.Abs(x))
		}
		flicker := 0.015 * math.Sin(40*e.Progress+45*y)
		if tone := fireTone((x+0.07+flicker)*1.5, y-0.07, 0.15, kit.Blaze); tone.Material != kit.Nothing {
			return tone
		}
		if tone := sideViewTone(x*cos+(y+0.04*eased)*sin, (y+0.04*eased)*cos-x*sin); tone.Material != kit.Nothing {
			tone.Light *= 0.75
			return tone
		}
		rise := y - 0.1
		billow := 0.03 + 0.11*math.Sin(math.Pi*math.Pow(max(rise, 0)/0.42, 1.6)) + 0.015*math.Sin(50*rise-14*e.Progress)
		return toneIf(rise > 0 && rise < 0.42 && math.Abs(x+0.08+0.9*rise*math.Sqrt(rise)) < billow, kit.Smoke, 0.3-0.7*rise)
	}
}

// superstructure are the boxes that stand on the deck of a battleship seen from the side.
var superstructure = []struct{ left, right, top, bottom, light float64 }{
	{0.045, 0.075, 0.34, 0.2, 0.5}, {0.01, 0.11, 0.3, 0.275, 0.5}, // The mast and its yard.
	{-0.12, -0.05, 0.23, 0.2, 0.1}, {-0.12, -0.05, 0.2, 0.1, 0.6}, // The funnel.
	{0.02, 0.14, 0.22, 0.195, 0.9}, {0.02, 0.14, 0.195, 0.17, 0.2}, {0, 0.13, 0.17, 0.1, 0.85}, // The bridge.
	{-0.2, 0.17, 0.125, 0.06, 0.72},
	{0.21, 0.3, 0.125, 0.06, 0.6}, {0.3, 0.42, 0.125, 0.103, 0.3}, // The guns fore.
	{-0.34, -0.25, 0.115, 0.06, 0.6}, {-0.45, -0.34, 0.115, 0.093, 0.3}, // The guns aft.
}

// sideViewTone is that ship, in the units of [Ending.shipScene].
func sideViewTone(x, y float64) art.Tone {
	deck := 0.065 + 0.12*max(x-0.25, 0)
	switch {
	case x > 0.44+0.7*y || x < -0.47-0.4*y || y < -0.05:
		return art.Tone{}
	case y < 0.015:
		return art.Tone{Material: kit.Crimson, Light: 0.3}
	case y < deck:
		return art.Tone{Material: kit.Metal, Light: 0.28 + 3*y}
	}
	for _, box := range superstructure {
		if x >= box.left && x < box.right && y >= box.bottom && y < box.top {
			return art.Tone{Material: kit.Metal, Light: box.light}
		}
	}
	return art.Tone{}
}

func (e Ending) drawGlyphs(t *kit.Theme, size kit.Size) kit.Block {
	words, condition, sky := art.Lettering{Text: e.Caption, Colors: kit.Sunset}.Within(t, size.Width, size.Height/2), Afloat, "*     ·     "
	words.Shift = int(20 * (1 - e.Progress))
	if e.Lost {
		words.Colors, condition, sky = []kit.Color{kit.Bad}, Wrecked, "╱     "
	}
	across := func(color kit.Color, pattern string) kit.Block {
		return kit.Text(t.Fg(color).Render(string([]rune(strings.Repeat(pattern, size.Width))[:size.Width-4])))
	}
	return kit.Stack(kit.Center,
		across(kit.Muted, sky), kit.Gap(1), words.Block(t), kit.Gap(2),
		Hull(t, battleship.Battleship, condition, nil, 6), across(kit.Ripple, "~"),
	).Place(size, kit.Center, kit.Center)
}
