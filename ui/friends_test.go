package ui

import (
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/table"
)

// nobodyCalls is a listener that is on no network.
type nobodyCalls struct {
	closed chan struct{}
	once   sync.Once
}

func listenNowhere(sshd.Address, int) (net.Listener, sshd.Address, error) {
	return &nobodyCalls{closed: make(chan struct{})}, sshd.Address{Host: "192.0.2.1", Port: sshd.DefaultPort}, nil
}

func (n *nobodyCalls) Accept() (net.Conn, error) {
	<-n.closed
	return nil, net.ErrClosed
}

func (n *nobodyCalls) Close() error {
	n.once.Do(func() { close(n.closed) })
	return nil
}

func (*nobodyCalls) Addr() net.Addr { return &net.TCPAddr{} }

// friendsAt seats Ann, as the host, and Bo at a battle, each with a root of their own.
func friendsAt(ann *driver) (bo *driver) {
	a := ann.root.arcade
	at, err := friends.Private(a.store).Create(a.Battleship.Lobby.HostPlan(a.Battleship.Lobby.Preferences().Options), "", true)
	if err != nil {
		ann.t.Fatal(err)
	}
	sit := func(d *driver, ticket table.Ticket, keys string) {
		screen, err := d.root.arcade.Battleship.Join(at, ticket)
		if err != nil {
			d.t.Fatal(err)
		}
		d.begin(d.root.goTo(screen))
		d.keys(keys)
	}
	bo = launch(ann.t, "")
	sit(bo, table.Ticket{Play: true}, "Bo⏎")
	sit(ann, table.Ticket{Host: true}, "Ann⏎")
	return bo
}

func TestBothPlaceAtOnceWithoutSeeingEachOthersMoves(t *testing.T) {
	play(t, func(ann *driver) {
		bo := friendsAt(ann)
		ann.stalled, bo.stalled = true, true
		for range 5 {
			ann.keys("p")
			bo.keys("p")
		}
		ann.want("Your fleet is ready")
		bo.want("Your fleet is ready")
	})
}

func TestMoveThatCannotBeSavedShowsWithTheWarning(t *testing.T) {
	play(t, func(ann *driver) {
		bo := friendsAt(ann)
		ann.keys(stacked + "⏎")
		bo.settle()
		bo.keys(stacked + "⏎")
		ann.settle()
		free := ann.fill("saves")
		ann.keys("e5⏎")
		bo.want("Ann fires at E5", "Game not saved")
		free()
		time.Sleep(time.Minute)
		bo.wantNo("not saved")
	})
}

func TestBellRingsAfterALongWaitUnlessSilenced(t *testing.T) {
	for _, c := range []struct {
		wait        time.Duration
		bell, rings bool
	}{{time.Minute, true, true}, {0, true, false}, {time.Minute, false, false}} {
		play(t, func(ann *driver) {
			bo := friendsAt(ann)
			bo.root.arcade.host.Bell = c.bell
			ann.keys(stacked + "⏎")
			bo.settle()
			bo.keys(stacked + "⏎")
			ann.settle()
			time.Sleep(c.wait)
			ann.keys("⏎")
			bo.want("Your turn")
			if rang := bo.raw == "\a"; rang != c.rings {
				ann.t.Errorf("%+v: it sent %q", c, bo.raw)
			}
		})
	}
}

func TestChatIsOneShortLineAndDisturbsNoMove(t *testing.T) {
	play(t, func(ann *driver) {
		bo := friendsAt(ann)
		ann.settle()
		ann.keys("c")
		bo.keys("tquit?" + strings.Repeat("!", 100) + "⏎")
		ann.want("Bo: quit?"+strings.Repeat("!", table.MaxChatLength-5)+" ", "C_ across")
		time.Sleep(remarkStays)
		ann.settle()
		ann.tick()
		ann.want("t talk")
	})
}

type faultyScreen struct{ kit.Screen }

func (faultyScreen) Update(tea.Msg) (kit.Screen, tea.Cmd) { panic("a fault") }

func TestGuestsPanicIsCaughtWhereverItIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, provoke := range map[string]func(*guarded){
			"update": func(g *guarded) { g.screen = faultyScreen{g.screen}; g.Update(keyPress('z')) },
			"command": func(g *guarded) {
				g.guard(tea.Batch(warmUp, func() tea.Msg { panic("a fault") }))().(tea.BatchMsg)[1]()
			},
		} {
			stopped := make(chan struct{})
			g := &guarded{paced: paced{root: launch(t, "").root}, stop: func() { close(stopped) }}
			provoke(g)
			<-stopped
			if !strings.HasPrefix(*g.fault.Load(), "a fault") {
				t.Errorf("%s: %s", name, *g.fault.Load())
			}
		}
	})
}

func TestAFriendsOldShotDoesNotReadAsAReply(t *testing.T) {
	play(t, func(ann *driver) {
		bo := friendsAt(ann)
		for _, move := range []struct {
			by   *driver
			keys string
		}{{ann, stacked}, {bo, stacked}, {ann, "j9"}, {bo, "j8"}, {ann, "j7"}} {
			move.by.settle()
			move.by.keys(move.keys + "⏎")
		}
		ann.want("Bo fires at J8: miss. You fire at J7: miss.", "turn 2")
		bo.want("You fire at J8: miss. Ann fires at J7: miss.", "turn 2")
	})
}
