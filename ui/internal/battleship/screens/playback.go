package screens

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const (
	announceTime  = 1300 * time.Millisecond
	burstStep     = 45 * time.Millisecond
	burstFrames   = 10
	sinkingFrames = 30
	endingStep    = 70 * time.Millisecond
	endingFrames  = 40
)

// playback paces what the player sees. The game itself never waits for it: it
// only shows, one after another, turns that have already been played.
type playback struct {
	ticker kit.Ticker
	// unannounced counts the enemy ships still to be announced.
	unannounced int
	// shown is how many turns are on the screen.
	shown int
	// bursting is set while the latest turn shown is at this frame of its animation.
	bursting bool
	frame    int
	// endingFrame counts up to endingFrames once the last turn has been shown.
	endingFrame int
}

// finish shows everything at once.
func (p *playback) finish(v *match.View) {
	p.ticker.Stop()
	p.unannounced, p.shown, p.bursting = 0, len(v.Turns), false
	if v.Phase == match.Over {
		p.endingFrame = endingFrames
	}
}

func (p *playback) caughtUp(turns []battleship.Turn) bool {
	return p.shown == len(turns) && !p.bursting
}

func (p *playback) endingProgress() float64 { return float64(p.endingFrame) / endingFrames }

// resume starts on the next thing to show, unless something is being shown.
func (p *playback) resume(v *match.View) tea.Cmd {
	switch {
	case p.shown > len(v.Turns): // Someone else has taken a turn back.
		p.finish(v)
		return nil
	case p.unannounced > 0:
		return p.ticker.After(announceTime / time.Duration(len(v.Options.Variant.Ships())))
	case p.bursting:
		return nil
	case p.shown < len(v.Turns):
		p.shown++
		p.bursting, p.frame = true, 0
		return p.ticker.After(burstStep)
	case v.Phase == match.Over && p.endingFrame < endingFrames:
		return p.ticker.After(endingStep)
	default:
		return nil
	}
}

func (p *playback) tick(tick kit.Tick, v *match.View) tea.Cmd {
	switch {
	case !p.ticker.Owns(tick):
		return nil
	case p.shown > len(v.Turns):
	case p.unannounced > 0:
		p.unannounced--
	case !p.bursting:
		p.endingFrame++
	case p.frame+1 < framesFor(v.Turns[p.shown-1].Shots...):
		p.frame++
		return p.ticker.After(burstStep)
	default:
		p.bursting = false
	}
	return p.resume(v)
}

func framesFor(shots ...battleship.Shot) int {
	if slices.ContainsFunc(shots, func(shot battleship.Shot) bool { return shot.Outcome == battleship.Sunk }) {
		return sinkingFrames
	}
	return burstFrames
}

// paint draws this frame of a turn on the board, by owner, that it was fired at.
func (p *playback) paint(turns []battleship.Turn, boards [2]*board) {
	if !p.bursting || p.shown > len(turns) {
		return
	}
	turn := turns[p.shown-1]
	target := boards[turn.Side.Other()]
	for _, shot := range turn.Shots {
		burst := draw.Burst{Shot: shot, Progress: (float64(p.frame) + 0.5) / float64(framesFor(shot))}
		if ship, known := target.find(shot.Ship); known && shot.Outcome == battleship.Sunk {
			burst.Sinking = &ship
		}
		if burst.Progress < 1 {
			target.Bursts = append(target.Bursts, burst)
		}
	}
}
