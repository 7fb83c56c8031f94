package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

// ThrowSettings is how one bowler throws on the lane. It is remembered from game to game.
type ThrowSettings struct {
	// Rack is the line at a full rack, and Spare the line at fewer pins. Only the hook of Spare is
	// used, since a shot at a spare starts out on the line of Rack.
	Rack       record.Line `json:"rack"`
	Spare      record.Line `json:"spare"`
	RackPace   lane.Pace   `json:"rack_speed,omitzero"`
	SparePace  lane.Pace   `json:"spare_speed,omitzero"`
	LeftHanded bool        `json:"left_handed,omitzero"`
	// SpareBallAtRack and StrikeBallAtSpare are set for a bowler who does not use the default ball.
	SpareBallAtRack   bool `json:"spare_ball_at_rack,omitzero"`
	StrikeBallAtSpare bool `json:"strike_ball_at_spare,omitzero"`
	// BestDrill is the bowler's best score in the drill of ten leaves.
	BestDrill int `json:"best_practice,omitzero"`
}

// DefaultThrowSettings returns the settings of a bowler who has never thrown.
func DefaultThrowSettings() ThrowSettings {
	return ThrowSettings{Rack: record.Line(lane.FirstShot().Line)}
}

// RackShot returns the bowler's shot at a full rack.
func (s *ThrowSettings) RackShot() lane.Shot {
	shot := lane.Shot{Line: lane.Line(s.Rack), SpareBall: s.SpareBallAtRack, Pace: s.RackPace, LeftHanded: s.LeftHanded}
	return shot.Clamped()
}

// OwnShot returns the shot that the bowler starts from at some pins. At a spare it is on their line
// for a full rack, and is theirs to move.
func (s *ThrowSettings) OwnShot(standing bowling.Leave) lane.Shot {
	if standing == bowling.FullRack {
		return s.RackShot()
	}
	shot := s.RackShot()
	shot.Hook = 0
	return s.withSpareBall(shot)
}

// GuidedShot is OwnShot for a bowler who has their shots lined up. It is the book's, unless they have
// chosen their own for a full rack.
func (s *ThrowSettings) GuidedShot(standing bowling.Leave) lane.Shot {
	book := lane.BookShot(standing, s.LeftHanded)
	if standing != bowling.FullRack {
		return s.withSpareBall(book)
	}
	shot := s.RackShot()
	if first := lane.FirstShot(); shot == first || shot == first.Mirrored() {
		return book
	}
	return shot
}

// withSpareBall returns a shot with the ball and the speed that the bowler uses at a spare.
func (s *ThrowSettings) withSpareBall(shot lane.Shot) lane.Shot {
	shot.Pace = s.SparePace
	shot.SpareBall = !s.StrikeBallAtSpare
	if s.StrikeBallAtSpare {
		shot.Hook = s.Spare.Hook
	}
	return shot.Clamped()
}

// RememberShot keeps a shot as the bowler's setting for a full rack or for a spare, whichever is standing.
func (s *ThrowSettings) RememberShot(shot lane.Shot, standing bowling.Leave) {
	if standing == bowling.FullRack {
		s.Rack = record.Line(shot.Line)
		s.RackPace = shot.Pace
		s.SpareBallAtRack = shot.SpareBall
	} else {
		s.Spare = record.Line(shot.Line)
		s.SparePace = shot.Pace
		s.StrikeBallAtSpare = !shot.SpareBall
	}
}

// ChangeHands moves the ball to the bowler's other hand, and mirrors the lines to match.
func (s *ThrowSettings) ChangeHands() {
	s.Rack = record.Line(s.RackShot().Mirrored().Line)
	s.Spare.Hook = -s.Spare.Hook
	s.LeftHanded = !s.LeftHanded
}

// lanePreferences is the section of the settings file that holds every bowler's [ThrowSettings].
type lanePreferences struct {
	// Lines is keyed by folded name.
	Lines map[string]ThrowSettings `json:"lines,omitempty"`
}

const laneSection store.Section[lanePreferences] = "lane"

// ThrowSettings returns how everyone throws, by folded name.
func (l *Lobby) ThrowSettings() map[string]ThrowSettings { return laneSection.In(l.settings).Lines }

// RememberThrowSettings stores a bowler's settings, if they have changed.
func (l *Lobby) RememberThrowSettings(name string, settings ThrowSettings) {
	name = bowling.FoldName(name)
	if remembered, known := l.ThrowSettings()[name]; known && remembered == settings {
		return
	}
	laneSection.Change(l.settings, func(stored *lanePreferences) {
		if stored.Lines == nil {
			stored.Lines = map[string]ThrowSettings{}
		}
		stored.Lines[name] = settings
	})
}
