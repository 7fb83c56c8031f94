package screens

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const (
	deployStep    = 260 * time.Millisecond
	burstStep     = 70 * time.Millisecond
	burstFrames   = 6
	sinkingFrames = 12
)

// playback paces what the player sees. The game itself never waits for it: it
// only shows, one after another, turns that have already been played.
type playback struct {
	ticker kit.Ticker
	// deploying counts the enemy ships still to be announced.
	deploying battleship.Ship
	// shown is how many turns are on the screen.
	shown int
	// bursting is set while the latest turn shown is at this frame of its animation.
	bursting bool
	frame    int
}

// finish shows everything at once.
func (p *playback) finish(turns []battleship.Turn) {
	p.ticker.Stop()
	p.deploying, p.shown, p.bursting = 0, len(turns), false
}

// resume starts on the next thing to show, unless something is being shown.
func (p *playback) resume(turns []battleship.Turn) tea.Cmd {
	switch {
	case p.shown > len(turns): // Someone else has taken a turn back.
		p.finish(turns)
		return nil
	case p.deploying > 0:
		return p.ticker.After(deployStep)
	case p.bursting || p.shown == len(turns):
		return nil
	}
	p.shown++
	p.bursting, p.frame = true, 0
	return p.ticker.After(burstStep)
}

func (p *playback) tick(tick kit.Tick, turns []battleship.Turn) tea.Cmd {
	switch {
	case !p.ticker.Owns(tick):
		return nil
	case p.shown > len(turns):
	case p.deploying > 0:
		p.deploying--
	case p.frame+1 < framesFor(turns[p.shown-1]):
		p.frame++
		return p.ticker.After(burstStep)
	default:
		p.bursting = false
	}
	return p.resume(turns)
}

func sinks(turn battleship.Turn) bool {
	return slices.ContainsFunc(turn.Shots, func(shot battleship.Shot) bool { return shot.Outcome == battleship.Sunk })
}

func framesFor(turn battleship.Turn) int {
	if sinks(turn) {
		return sinkingFrames
	}
	return burstFrames
}

// current returns the turn whose shots are bursting, if there is one.
func (p *playback) current(turns []battleship.Turn) (battleship.Turn, bool) {
	if !p.bursting || p.shown > len(turns) {
		return battleship.Turn{}, false
	}
	return turns[p.shown-1], true
}

// paint draws this frame of a turn on the board, by owner, that it was fired at. A
// sinking sets the whole wreck alight.
func (p *playback) paint(battle match.Shots, boards [2]board) {
	turn, bursting := p.current(battle.Turns)
	if !bursting {
		return
	}
	g := boards[turn.Side.Other()]
	newWrecks := g.wrecks(g.shotsAt).Minus(g.wrecks(battle.After(p.shown - 1).Intel(turn.Side)))
	for _, shot := range turn.Shots {
		switch {
		case shot.Outcome == battleship.Sunk:
			for c := range newWrecks.With(shot.Cell).All() {
				g.tiles[c] = blastTiles[(p.frame+c.Row()+c.Column())%len(blastTiles)]
			}
		case p.frame >= len(blastTiles):
		case shot.Outcome == battleship.Hit:
			g.tiles[shot.Cell] = blastTiles[p.frame]
		default:
			g.tiles[shot.Cell] = splashTiles[p.frame]
		}
	}
}
