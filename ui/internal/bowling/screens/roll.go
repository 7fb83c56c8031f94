package screens

import (
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/lanepic"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

// How many frames the last picture stays: plain, under a banner, and after a 300.
const (
	pauseFrames   = 12
	bannerFrames  = 36
	perfectFrames = 120
)

const mostFramesLogged = 5

// roll is a ball being shown. It has been scored and saved already.
type roll struct {
	*match.Thrown
	// banner tells the outcome over the pins, and color is that of its line in the log.
	banner string
	color  kit.Color
	frame  int
}

func (r *roll) advance() bool {
	r.frame++
	switch r.banner {
	case "":
		return r.frame < len(r.Frames)+pauseFrames
	case perfectWord:
		return r.frame < len(r.Frames)+perfectFrames
	default:
		return r.frame < len(r.Frames)+bannerFrames
	}
}

// settled reports whether the pins have come to rest, so that the outcome may be told.
func (r *roll) settled() bool { return r.frame >= len(r.Frames) }

func (r *roll) scene() lanepic.Scene {
	frame := r.Frames[min(r.frame, len(r.Frames)-1)]
	return lanepic.Scene{Frame: frame, Track: r.Path[:min(int(frame.Ball.Y+lane.Length), len(r.Path))]}
}

func (r *roll) remark() string {
	if r.Timing == nil {
		return ""
	}
	return tellTiming(*r.Timing)
}

// frameLog tells the latest frames on the lane, newest first.
type frameLog []kit.Notice

func (l frameLog) with(r *roll) frameLog {
	thrower := r.Before.Up()
	if len(l) > 0 && len(thrower.Game.Current().Balls()) > 0 {
		l = l[1:] // The same frame, a ball shorter.
	}
	line := kit.Notice{Text: kit.Fit(scoresheet.Label(thrower, 8), 9, kit.Start) + r.Event.Frame.String(), Color: r.color}
	return append(frameLog{line}, l[:min(len(l), mostFramesLogged-1)]...)
}
