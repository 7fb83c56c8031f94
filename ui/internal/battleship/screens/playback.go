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
	// announceTime is how long the enemy is shown placing its whole fleet.
	announceTime  = 1300 * time.Millisecond
	burstStep     = 45 * time.Millisecond
	burstFrames   = 10
	sinkingFrames = 30
	endingStep    = 70 * time.Millisecond
	endingFrames  = 40
)

// playback animates a battle: the enemy placing its ships, then each turn, and then the ending. The
// game never waits for it. It only shows, one after another, turns that have already been played.
type playback struct {
	ticker kit.Ticker
	// unannounced counts the enemy ships whose placing is still to be shown, including the current one.
	unannounced int
	// shown is how many turns are on the screen.
	shown int
	// bursting is set while the latest turn shown is being animated, and frame is how far that is.
	bursting bool
	frame    int
	// endingFrame counts up to endingFrames once the last turn has been shown.
	endingFrame int
}

// finish skips the animation, and shows everything at once.
func (p *playback) finish(v *match.View) {
	p.ticker.Stop()
	p.unannounced = 0
	p.shown = len(v.Turns)
	p.bursting = false
	if v.Phase == match.Over {
		p.endingFrame = endingFrames
	}
}

// caughtUp reports whether every turn has been shown to its end.
func (p *playback) caughtUp(turns []battleship.Turn) bool {
	return p.shown == len(turns) && !p.bursting
}

// endingProgress returns how far the ending's animation is, from 0 to 1.
func (p *playback) endingProgress() float64 { return float64(p.endingFrame) / endingFrames }

// resume starts the next step of the animation, unless a turn is still being animated.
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
		p.bursting = true
		p.frame = 0
		return p.ticker.After(burstStep)
	case v.Phase == match.Over && p.endingFrame < endingFrames:
		return p.ticker.After(endingStep)
	default:
		return nil
	}
}

// tick advances the animation by one step, and asks for the next tick if there is more to show.
func (p *playback) tick(tick kit.Tick, v *match.View) tea.Cmd {
	if !p.ticker.Owns(tick) {
		return nil
	}
	switch {
	case p.shown > len(v.Turns): // The turn being shown has been taken back.
		p.finish(v)
		return nil
	case p.unannounced > 0:
		p.unannounced--
	case !p.bursting && p.endingFrame+1 < endingFrames:
		p.endingFrame++
		return p.ticker.Follow(tick, endingStep)
	case !p.bursting:
		p.endingFrame++
	case p.frame+1 < framesFor(v.Turns[p.shown-1].Shots...):
		p.frame++
		return p.ticker.Follow(tick, burstStep)
	default:
		p.bursting = false
	}
	return p.resume(v)
}

// framesFor returns how many frames it takes to animate some shots together.
func framesFor(shots ...battleship.Shot) int {
	if slices.ContainsFunc(shots, func(shot battleship.Shot) bool { return shot.Outcome == battleship.Sunk }) {
		return sinkingFrames
	}
	return burstFrames
}

// paint adds the current frame's bursts to the board that was fired at. The boards are indexed by
// the side that owns them.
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
