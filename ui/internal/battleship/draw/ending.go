package draw

import (
	"math"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Ending is the picture that closes a battle: a ship coming home at dawn under fireworks, or, if
// the battle was lost, a ship going down at night.
type Ending struct {
	Lost bool
	// Calm leaves the fireworks out.
	Calm bool
	// Progress runs from 0 to 1, where the animation stops.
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
	horizon := height * 7 / 10
	p := backdropCache.Get(t, backdropKey{e.Lost, size}, func() *art.Picture {
		p := art.NewPicture(t, width, height)
		p.Paint(p.Bounds(), 1, e.backdropScene(float64(width), float64(horizon), float64(height)))
		return p
	}).Clone()

	ship := homecomingScene(e.Progress)
	if e.Lost {
		ship = sinkingScene(e.Progress)
	} else if !e.Calm {
		p.Fireworks(horizon, e.Progress*art.FireworksOver)
	}
	shipLength := min(0.8*float64(width), 1.5*float64(height))
	waterline := float64(horizon) + 0.35*float64(height-horizon)
	p.Paint(p.Bounds(), 2, func(x, y float64) art.Tone {
		return ship((x-float64(width)/2)/shipLength, (waterline-y)/shipLength)
	})
	return p.Block()
}

// backdropScene returns the sky and the sea, measured in pixels.
func (e Ending) backdropScene(width, horizon, height float64) art.Scene {
	sunX := 0.76 * width
	sunRadius := 0.2 * horizon
	return func(x, y float64) art.Tone {
		depth := (y - horizon) / (height - horizon)
		inSky := depth < 0
		swell := art.Noise(int(x/4+3*art.Noise(int(y), 1)), int(y))
		fromSun := math.Hypot(x-sunX, y-horizon)
		switch {
		case e.Lost && inSky:
			cloud := math.Sin(7*y/horizon*math.Pi+1.5*math.Sin(9*x/width)) * 0.07
			return art.Tone{Material: kit.Storm, Light: 0.1 + 0.6*y/horizon + cloud}
		case e.Lost:
			return art.Tone{Material: kit.Storm, Light: 0.28 - 0.2*depth + 0.14*swell}
		case inSky && fromSun < sunRadius:
			return art.Tone{Material: kit.Dawn, Light: 1}
		case inSky:
			return art.Tone{Material: kit.Dawn, Light: 0.68*y*y/(horizon*horizon) + 0.2*math.Exp(1-fromSun/sunRadius)}
		case math.Abs(x-sunX) < sunRadius*(1.1-3*depth) && swell > 0.45: // The sun's reflection.
			return art.Tone{Material: kit.Dawn, Light: 0.9 - 0.3*depth}
		default:
			return art.Tone{Material: kit.Dawn, Light: 0.28 - 0.45*depth + 0.08*swell}
		}
	}
}

// easeOut makes a progress from 0 to 1 start fast and slow to a stop.
func easeOut(progress float64) float64 { return progress * (2 - progress) }

// homecomingScene returns a ship that glides to a stop, in the units of [sideViewTone].
func homecomingScene(progress float64) art.Scene {
	eased := easeOut(progress)
	return func(x, y float64) art.Tone {
		x += 0.12 * (1 - eased)
		if y < 0 {
			inWake := y > -0.014 && x < 0.45 && x > -0.6
			return toneIf(inWake, kit.Spray, 0.85+0.8*x)
		}
		tone := sideViewTone(x, y)
		tone.Light *= 0.4 // The ship is a silhouette against the sun.
		return tone
	}
}

// sinkingScene returns a ship that burns, smokes and tips over, in the units of [sideViewTone].
func sinkingScene(progress float64) art.Scene {
	eased := easeOut(progress)
	sin, cos := math.Sincos(0.08 + 0.4*eased)
	return func(x, y float64) art.Tone {
		if y < 0 {
			inFoam := y > -0.014 && math.Abs(x+0.03) < 0.3
			return toneIf(inFoam, kit.Spray, 0.7-1.5*math.Abs(x))
		}
		flicker := 0.015 * math.Sin(40*progress+45*y)
		if tone := fireTone((x+0.07+flicker)*1.5, y-0.07, 0.15, kit.Blaze); tone.Material != kit.Nothing {
			return tone
		}
		shipY := y + 0.04*eased // The ship settles as it tips.
		if tone := sideViewTone(x*cos+shipY*sin, shipY*cos-x*sin); tone.Material != kit.Nothing {
			tone.Light *= 0.75
			return tone
		}
		const smokeHeight = 0.42
		rise := y - 0.1
		bulge := math.Sin(math.Pi * math.Pow(max(rise, 0)/smokeHeight, 1.6))
		halfWidth := 0.03 + 0.11*bulge + 0.015*math.Sin(50*rise-14*progress)
		inSmoke := rise > 0 && rise < smokeHeight && math.Abs(x+0.08+0.9*rise*math.Sqrt(rise)) < halfWidth
		return toneIf(inSmoke, kit.Smoke, 0.3-0.7*rise)
	}
}

// superstructure is the boxes that stand on the deck of a battleship seen from the side.
var superstructure = []struct{ left, right, top, bottom, light float64 }{
	{0.045, 0.075, 0.34, 0.2, 0.5}, {0.01, 0.11, 0.3, 0.275, 0.5}, // The mast and its yard.
	{-0.12, -0.05, 0.23, 0.2, 0.1}, {-0.12, -0.05, 0.2, 0.1, 0.6}, // The funnel.
	{0.02, 0.14, 0.22, 0.195, 0.9}, {0.02, 0.14, 0.195, 0.17, 0.2}, {0, 0.13, 0.17, 0.1, 0.85}, // The bridge.
	{-0.2, 0.17, 0.125, 0.06, 0.72},
	{0.21, 0.3, 0.125, 0.06, 0.6}, {0.3, 0.42, 0.125, 0.103, 0.3}, // The guns fore.
	{-0.34, -0.25, 0.115, 0.06, 0.6}, {-0.45, -0.34, 0.115, 0.093, 0.3}, // The guns aft.
}

// sideViewTone returns the tone at a point of a battleship seen from the side. The point is
// measured in ship's lengths from the middle of the waterline, with y upwards.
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

// drawGlyphs draws the ending for a terminal without pictures: stars or rain, and a ship on a line of waves.
func (e Ending) drawGlyphs(t *kit.Theme, size kit.Size) kit.Block {
	condition := Afloat
	sky := "*     ·     "
	if e.Calm {
		sky = "·           "
	}
	if e.Lost {
		condition = Wrecked
		sky = "╱     "
	}
	patternLine := func(color kit.Color, pattern string) kit.Block {
		chars := []rune(strings.Repeat(pattern, size.Width))
		return kit.Text(t.Fg(color).Render(string(chars[:size.Width-4])))
	}
	return kit.Stack(kit.Center,
		patternLine(kit.Muted, sky),
		kit.Gap(1),
		Hull(t, battleship.Battleship, condition, nil, 6),
		patternLine(kit.Ripple, "~"),
	).Place(size, kit.Center, kit.Center)
}
