package ui

import (
	"context"
	"log/slog"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	bowlingmatch "arcade/ui/internal/bowling/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/friends/hosting"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
)

// This file drives a server and its guests with no network between them.

var nowhere = friends.Endpoint{
	Hosts:       []string{"192.0.2.1"},
	Port:        sshd.DefaultPort,
	Fingerprint: "SHA256:key",
	Alias:       "abcde",
}

var invitationPattern = regexp.MustCompile(`([a-z]+(?:-[a-z]+){4})@`)

// server is a hosting.Server that does not listen.
type server struct {
	*hosting.Server
	t   *testing.T
	dir string
	// stopped is why a host has stopped listening, or nil.
	stopped error
}

// listenNowhere stands in for a host's listener.
func (d *driver) listenNowhere(s *hosting.Server, _ sshd.Address, _ int) (sshd.Address, hosting.Stop, error) {
	s.Endpoint = nowhere
	hosted := &server{Server: s, t: d.t}
	d.hosted = hosted
	stop := func(reason error) func() {
		hosted.stopped = reason
		return func() {}
	}
	return sshd.Address{Host: nowhere.Hosts[0], Port: nowhere.Port}, stop, nil
}

// serve runs a test of `arcade serve`, on synctest's clock.
func serve(t *testing.T, test func(s *server)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(newServer(t, t.TempDir())) })
}

func newServer(t *testing.T, dir string) *server {
	t.Helper()
	config := ServerConfig(Player{Dir: dir, Zone: time.UTC})
	config.Log = slog.New(slog.DiscardHandler)
	s := &server{Server: hosting.NewServer(t.Context(), config), t: t, dir: dir}
	s.Endpoint = nowhere
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// visitor is a guest's program.
type visitor struct {
	*driver
	visit *hosting.Visit
	// refused is why the guest's invitation led to no table. They are then at the menu, if anywhere.
	refused error
}

// connect logs a guest in. The user name may be an invitation, and the key may be "".
func (s *server) connect(user, key string) *visitor {
	s.t.Helper()
	v := &visitor{visit: s.NewVisit(sshd.Login{User: user, Key: key})}
	player := guestPlayer(Player{Zone: time.UTC, Animate: new(false)}, v.visit)
	player.Seed = 1
	v.driver = launchAs(s.t, player, func(a *Arcade) (kit.Screen, error) {
		first, err := v.visit.FirstScreen(a.env.Context())
		if err != nil {
			v.refused = err
			return refusedScreen{}, nil
		}
		return first, nil
	})
	return v
}

// hangUp ends the guest's program for a reason, or of their own accord for nil, and returns the
// words that are left on their terminal.
func (v *visitor) hangUp(reason error) string {
	ctx, cancel := context.WithCancelCause(v.t.Context())
	cancel(reason)
	return v.visit.LastWords(ctx, v.root.close())
}

// refusedScreen stands in for the end of a program that never began.
type refusedScreen struct{}

func (refusedScreen) Init() tea.Cmd                          { return nil }
func (refusedScreen) Info() kit.Info                         { return kit.Info{} }
func (s refusedScreen) Update(tea.Msg) (kit.Screen, tea.Cmd) { return s, nil }
func (refusedScreen) View(kit.Frame) kit.Block               { return kit.Text("Refused") }

// invitation returns the code on the screen.
func (d *driver) invitation() string {
	d.t.Helper()
	found := invitationPattern.FindStringSubmatch(d.screen())
	if found == nil {
		d.t.Fatalf("no invitation on the screen:\n%s", d.screen())
	}
	return found[1]
}

// do catches up with what the others have done, and then types some keys.
func (d *driver) do(keys string) {
	d.settle()
	d.keys(keys)
}

// inviteToBattle opens a battle for a friend, as the set-up screen would.
func (d *driver) inviteToBattle() {
	a := d.root.arcade
	d.open(a.env.Invite(d.root.screen, a.Battleship.Lobby.HostPlan(a.Battleship.Lobby.Preferences().Options)))
}

// inviteToSheet opens a scoresheet for some bowlers, of whom those with no name are friends.
func (d *driver) inviteToSheet(names ...string) {
	var setup bowlingmatch.Setup
	for _, name := range names {
		setup.Players = append(setup.Players, bowling.Player{Name: name})
	}
	a := d.root.arcade
	plan, err := a.Bowling.Lobby.HostPlan(setup)
	if err != nil {
		d.t.Fatal(err)
	}
	d.open(a.env.Invite(d.root.screen, plan))
}

func (d *driver) open(screen kit.Screen) {
	d.root.show(screen)
	d.begin(tea.Batch(screen.Init(), d.root.awaitFeed()))
	d.settle()
}

// hostBattle seats Ann, as the host, and Bo at a battle.
func hostBattle(ann *driver) (bo *visitor) {
	ann.inviteToBattle()
	ann.keys("Ann⏎")
	bo = ann.hosted.connect(ann.invitation(), "")
	bo.keys("Bo⏎")
	ann.do("⏎")
	return bo
}

// serveBattle has Ann make a table by invitation, and Bo come to it with a key or with none. It also
// returns the invitation as Ann saw it.
func (s *server) serveBattle(bosKey string) (ann, bo *visitor, invitation string) {
	ann = s.connect("ann", "anns-key")
	ann.inviteToBattle()
	ann.keys("→⏎Ann⏎")
	invitation = ann.invitation()
	bo = s.connect(invitation, bosKey)
	bo.keys(kit.If(bosKey == "", "secret⏎Bo⏎", "Bo⏎"))
	ann.do("⏎")
	return ann, bo, invitation
}

// placeFleets has each player stack their ships in the top left corner.
func placeFleets(players ...*driver) {
	for _, d := range players {
		d.do(stacked + "⏎")
	}
}

// stackedCells are those of a fleet that is placed with the keys in stacked.
var stackedCells = strings.Fields("a1 b1 c1 d1 e1 a2 b2 c2 d2 a3 b3 c3 a4 b4 c4 a5 b5")

// fightToTheEnd has both fire at the same cells, so that whoever fires first wins.
func fightToTheEnd(first, second *driver) {
	for i, cell := range stackedCells {
		first.do(cell + "⏎")
		if i < len(stackedCells)-1 {
			second.do(cell + "⏎")
		}
	}
}
