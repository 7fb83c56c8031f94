package draw

import (
	"strings"

	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// LaneBanner is a word on the wall above the pins.
type LaneBanner struct {
	Word string
	// Strike gives the word the largest letters. BadNews gives it the colour of a gutter ball or a split.
	Strike, BadNews bool
}

// bannerTop is the row at which a banner's letters start.
const bannerTop = 1

// lettering returns the banner in letters for the close-up. A strike leaves no pin standing, so its
// word may take the wall down to the fallen pins. Any other word is smaller, and ends above the heads
// of the back row. A strike's own word, such as "TURKEY!", gives way to "STRIKE" sooner than shrink.
func (b LaneBanner) lettering(t *kit.Theme, cam *laneCamera) art.Lettering {
	const margins = 2
	width := cam.width - margins
	strike := art.Lettering{Text: "STRIKE", Material: kit.Flame}.ScaledToFit(t, width, cam.height*2/5)
	if !b.Strike {
		height := min(strike.Height()-1, int(closeUpHeadroom*float64(cam.height))-bannerTop-1)
		material := kit.If(b.BadNews, kit.Blaze, kit.Flame)
		return art.Lettering{Text: b.Word, Material: material}.ScaledToFit(t, width, height)
	}
	for _, word := range []string{b.Word, strings.TrimSuffix(b.Word, "!")} {
		lettering := art.Lettering{Text: word, Scale: strike.Scale, Material: kit.Flame}
		if lettering.Width() <= width {
			return lettering
		}
	}
	return strike
}
