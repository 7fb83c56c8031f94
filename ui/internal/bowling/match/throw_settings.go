package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
)

// ThrowSettings is how one bowler throws.
type ThrowSettings struct {
	// Rack is the line at a full rack. Of Spare only the hook is used, since a spare opens
	// lined up.
	Rack       Line      `json:"rack"`
	Spare      Line      `json:"spare"`
	RackPace   lane.Pace `json:"rack_speed,omitzero"`
	SparePace  lane.Pace `json:"spare_speed,omitzero"`
	LeftHanded bool      `json:"left_handed,omitzero"`
	// These two are set for a bowler who does not use the usual ball.
	SpareBallAtRack   bool `json:"spare_ball_at_rack,omitzero"`
	StrikeBallAtSpare bool `json:"strike_ball_at_spare,omitzero"`
	// BestDrill is the most of the ten leaves ever made.
	BestDrill int `json:"best_practice,omitzero"`
}

// Line is the stored form of a [lane.Line], and converts to it.
type Line struct {
	Stand lane.Board `json:"stand"`
	Aim   lane.Board `json:"aim"`
	Hook  lane.Hook  `json:"hook"`
}

// DefaultThrowSettings returns those of a bowler who has never thrown.
func DefaultThrowSettings() ThrowSettings {
	return ThrowSettings{Rack: Line(lane.BookShot(bowling.FullRack, false).Line)}
}

// RackShot returns the shot at a full rack.
func (h *ThrowSettings) RackShot() lane.Shot {
	return lane.Shot{Line: lane.Line(h.Rack), SpareBall: h.SpareBallAtRack, Pace: h.RackPace, LeftHanded: h.LeftHanded}.Clamped()
}

// SpareShot returns the book shot at some pins, with the bowler's own ball and speed.
func (h *ThrowSettings) SpareShot(standing bowling.Leave) lane.Shot {
	shot := lane.BookShot(standing, h.LeftHanded)
	shot.Pace, shot.SpareBall = h.SparePace, !h.StrikeBallAtSpare
	if h.StrikeBallAtSpare {
		shot.Hook = h.Spare.Hook
	}
	return shot.Clamped()
}

// RememberShot makes a habit of a shot at some pins.
func (h *ThrowSettings) RememberShot(shot lane.Shot, standing bowling.Leave) {
	if standing == bowling.FullRack {
		h.Rack, h.RackPace, h.SpareBallAtRack = Line(shot.Line), shot.Pace, shot.SpareBall
	} else {
		h.Spare, h.SparePace, h.StrikeBallAtSpare = Line(shot.Line), shot.Pace, !shot.SpareBall
	}
}

// ChangeHands mirrors the lines.
func (h *ThrowSettings) ChangeHands() {
	h.Rack, h.Spare.Hook, h.LeftHanded = Line(h.RackShot().Mirrored().Line), -h.Spare.Hook, !h.LeftHanded
}
