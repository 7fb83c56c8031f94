package lane

import (
	"math/rand/v2"

	"arcade/bowling"
)

// strikeShot is a right-hander's book shot at a full rack.
var strikeShot = BookShot(bowling.FullRack, false)

// interval is the range, ends included, that a measured figure should fall in.
type interval struct {
	low, high float64
}

func (i interval) contains(value float64) bool { return value >= i.low && value <= i.high }

func newRNG(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// rollOnHouse rolls a ball on a fresh House pattern, without bumpers.
func rollOnHouse(standing bowling.Leave, throw Throw) Outcome {
	return new(Oil).Roll(standing, throw, false)
}

// xAtHeadPin returns how far right of the head pin a throw's path passes.
func xAtHeadPin(oil *Oil, throw Throw) float64 { return oil.Path(throw)[Length].X }

// randomThrow draws a throw from any board, with any hook and timing, aimed from minAim to maxAim.
func randomThrow(rng *rand.Rand, minAim, maxAim int) Throw {
	line := Line{
		Stand: Board(1 + rng.IntN(Boards)),
		Aim:   Board(minAim + rng.IntN(maxAim-minAim+1)),
		Hook:  Hook(rng.IntN(2*int(maxHook)+1)) - maxHook,
	}
	timing := Timing(2*rng.Float64() - 1)
	return Shot{Line: line}.Throw(House, timing, rng)
}

func mirrorThrow(t Throw) Throw {
	return Throw{From: -t.From, Slope: -t.Slope, Speed: t.Speed, Hook: -t.Hook}
}

// mirrorBySpots mirrors a leave by where its pins stand, as a check on the table in mirrorLeave.
func mirrorBySpots(leave bowling.Leave) (mirror bowling.Leave) {
	for _, pin := range leave.Pins() {
		opposite := Point{X: -Spot(pin).X, Y: Spot(pin).Y}
		for _, other := range bowling.FullRack.Pins() {
			if Spot(other) == opposite {
				mirror |= bowling.LeaveOf(other)
			}
		}
	}
	return mirror
}
