// Faulty runs arcade's root model on a screen that panics: in its update on U, in
// its view on V, and in a command on C.
package main

import (
	"context"
	"log"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/ui"
	"arcade/ui/internal/kit"
)

const panicValue = "a fault on purpose"

type screen struct{ pressed string }

func (*screen) Init() tea.Cmd { return nil }

func (*screen) Info() kit.Info { return kit.Info{} }

func (s *screen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	s.pressed = k.String()
	switch s.pressed {
	case "u":
		panic(panicValue)
	case "c":
		return s, func() tea.Msg { panic(panicValue) }
	}
	return s, nil
}

func (s *screen) View(kit.Frame) kit.Block {
	if s.pressed == "v" {
		panic(panicValue)
	}
	return kit.Text("Ready")
}

func main() {
	terminal := ui.Terminal{In: os.Stdin, Out: os.Stdout, Env: os.Environ()}
	player := ui.Player{Dir: os.Getenv("ARCADE_HOME"), Zone: time.UTC}
	start := func(*ui.Arcade) (kit.Screen, error) { return &screen{}, nil }
	if err := ui.Run(context.Background(), terminal, player, start); err != nil {
		log.Fatal(err)
	}
}
