// Package bowlingui is bowling's screens. Every rule and every score is asked of
// the engine; nothing here works one out.
package bowlingui

import (
	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

const gameTitle = "Bowling"

// Open starts at the set-up.
func Open(h *host.Host) kit.Screen { return newSetup(h) }

// Start goes straight to the scoresheet.
func Start(h *host.Host, setup bowling.Setup) (kit.Screen, error) {
	session, err := bowling.NewSession(setup)
	if err != nil {
		return nil, err
	}
	return newScoring(h, session), nil
}
