// Package battleshipui is Battleship's screens. Every rule is asked of the
// engine; nothing here decides one.
package battleshipui

import (
	"arcade/battleship/ai"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

const gameTitle = "Battleship"

var exitKey = kit.Bind("x", "exit", "x", "esc")

// Open starts at the title screen.
func Open(h *host.Host) kit.Screen { return &title{host: h} }

// Place starts at placing ships.
func Place(h *host.Host, level ai.Level) kit.Screen { return newPlacement(h, level) }
