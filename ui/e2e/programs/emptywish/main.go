// Emptywish is the smallest program that Wish can serve, and the baseline for what a
// guest costs. It listens on loopback, and lets anyone in.
package main

import (
	"fmt"
	"log"
	"net"
	"os"
	"path/filepath"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"charm.land/wish/v2/bubbletea"
)

type empty struct{}

func (empty) Init() tea.Cmd                       { return nil }
func (empty) Update(tea.Msg) (tea.Model, tea.Cmd) { return empty{}, nil }

func (empty) View() tea.View {
	view := tea.NewView("Ready")
	view.AltScreen = true
	return view
}

func main() {
	server, err := wish.NewServer(
		wish.WithHostKeyPath(filepath.Join(os.Getenv("HOME"), "key")),
		wish.WithMiddleware(bubbletea.Middleware(func(ssh.Session) (tea.Model, []tea.ProgramOption) {
			return empty{}, []tea.ProgramOption{tea.WithoutSignalHandler()}
		})))
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("listening on", listener.Addr())
	log.Fatal(server.Serve(listener))
}
