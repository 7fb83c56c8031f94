// Empty is the smallest Bubble Tea program with arcade's options, and the baseline
// for arcade's speed. It shows how many keys have been pressed.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

type presses int

func (presses) Init() tea.Cmd { return tea.RequestBackgroundColor }

func (n presses) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, pressed := msg.(tea.KeyPressMsg); pressed {
		n++
	}
	return n, nil
}

func (n presses) View() tea.View {
	view := tea.NewView(fmt.Sprint("Pressed ", n))
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	return view
}

func main() {
	program := tea.NewProgram(presses(0), tea.WithContext(context.Background()), tea.WithoutSignalHandler(),
		tea.WithFPS(120), tea.WithColorProfile(colorprofile.Detect(os.Stdout, os.Environ())))
	if _, err := program.Run(); err != nil {
		log.Fatal(err)
	}
}
