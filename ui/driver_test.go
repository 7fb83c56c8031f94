package ui

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/friends/hosting"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// longestTick is longer than any timer that a screen sets.
const longestTick = 1300 * time.Millisecond

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // The tests draw a great many screens, and keep none.
	m.Run()
}

// driver plays the root model as Bubble Tea would, but one step at a time.
type driver struct {
	t    *testing.T
	dir  string
	root *root
	// running has a channel for the result of each command that has started, oldest first.
	running []chan tea.Msg
	// ticks holds the animation ticks that are due. The method tick delivers them.
	ticks []kit.Tick
	// stalled keeps commands from starting and their results from arriving, as a slow computer would.
	stalled bool
	// backlog holds the commands that have not started.
	backlog []tea.Cmd
	// quit is set once the root has asked the program to end.
	quit bool
	// raw is what was sent to the terminal beside the view.
	raw string
	// hosted is the server of the table that the player is hosting, or hosted last.
	hosted *server
}

// play runs a test at the menu of an 80×24 window, on synctest's clock.
func play(t *testing.T, test func(d *driver)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(launch(t, t.TempDir())) })
}

// launch starts the program on a data folder.
func launch(t *testing.T, dir string) *driver {
	t.Helper()
	player := Player{Dir: dir, Zone: time.UTC, Seed: 1, Animate: new(false)}
	atMenu := func(*Arcade) (kit.Screen, error) { return nil, nil }
	return launchAs(t, player, atMenu)
}

// launchAs starts the program for a player, on the screen that start returns.
func launchAs(t *testing.T, player Player, start Start) *driver {
	t.Helper()
	d := &driver{t: t, dir: player.Dir, root: newRoot(t.Context(), Terminal{}, player)}
	t.Cleanup(func() {
		_ = d.root.close()
		time.Sleep(time.Minute) // On synctest's clock, for the last timers to end.
	})
	d.root.look.Profile = colorprofile.TrueColor
	if home, ok := d.root.arcade.library.Friends.(*hosting.Home); ok {
		home.Listen = d.listenNowhere
	}
	first, err := start(d.root.arcade)
	if err != nil {
		t.Fatal(err)
	}
	d.root.show(first)
	d.begin(d.root.Init())
	d.resize(80, 24)
	return d
}

func (d *driver) animate() { d.root.arcade.env.Animate = true }

// send gives the root a message, and runs the commands that follow from it.
func (d *driver) send(msg tea.Msg) {
	_, cmd := d.root.Update(msg)
	d.begin(cmd)
	d.settle()
}

// begin queues a command for settle to run.
func (d *driver) begin(cmd tea.Cmd) {
	if cmd != nil {
		d.backlog = append(d.backlog, cmd)
	}
}

// settle runs commands, and gives the root their results, until every command that is left
// is blocked on something else, such as another player's move.
func (d *driver) settle() {
	for !d.stalled {
		synctest.Wait()
		if i := slices.IndexFunc(d.running, func(result chan tea.Msg) bool { return len(result) > 0 }); i >= 0 {
			msg := <-d.running[i]
			d.running = slices.Delete(d.running, i, i+1)
			d.hear(msg)
			continue
		}
		if len(d.backlog) == 0 {
			return
		}
		cmd := d.backlog[0]
		d.backlog = d.backlog[1:]
		result := make(chan tea.Msg, 1)
		d.running = append(d.running, result)
		go func() { result <- cmd() }()
		synctest.Wait()
		if len(result) == 0 {
			time.Sleep(longestTick) // The command may be a timer.
		}
	}
}

// hear handles the result of a command as Bubble Tea would, except that a tick is kept for later.
func (d *driver) hear(msg tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case tea.BatchMsg:
		for _, cmd := range msg {
			d.begin(cmd)
		}
	case kit.Tick:
		d.ticks = append(d.ticks, msg)
	case tea.RawMsg:
		d.raw += fmt.Sprint(msg.Msg)
	case tea.QuitMsg:
		d.quit = true
	default:
		_, cmd := d.root.Update(msg)
		d.begin(cmd)
	}
}

// catchUp ends a stall, and runs the commands that were held back.
func (d *driver) catchUp() {
	d.stalled = false
	d.settle()
}

// tick lets one step of every animation pass.
func (d *driver) tick() {
	ticks := d.ticks
	d.ticks = nil
	for _, tick := range ticks {
		d.send(tick)
	}
}

func (d *driver) resize(width, height int) { d.send(tea.WindowSizeMsg{Width: width, Height: height}) }

var namedKeys = map[rune]rune{
	'⏎': tea.KeyEnter, '⎋': tea.KeyEscape, '⇥': tea.KeyTab, '⌫': tea.KeyBackspace,
	'↑': tea.KeyUp, '↓': tea.KeyDown, '←': tea.KeyLeft, '→': tea.KeyRight,
}

// keys types each character, or the key that it stands for in namedKeys.
func (d *driver) keys(keys string) {
	for _, char := range keys {
		d.send(keyPress(char))
	}
}

func keyPress(char rune) tea.KeyPressMsg {
	if code, named := namedKeys[char]; named {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: char, Text: string(char)}
}

// leave goes back to the menu, and moves synctest's clock on so that the next
// game is a later one.
func (d *driver) leave() {
	d.keys("⎋")
	time.Sleep(time.Until(time.Now().Truncate(time.Hour).Add(time.Hour)))
}

// openGames goes from the menu to the list of games in Records.
func (d *driver) openGames() {
	d.t.Helper()
	d.choose("Records")
	d.keys("→")
}

// choose opens an item of the menu. It clicks on the last line with the item's name, since
// saved games of the same name are listed above the items.
func (d *driver) choose(item string) {
	d.t.Helper()
	x, y := d.locate(" " + item + "  ")
	for row, line := range strings.Split(d.screen(), "\n") {
		if strings.Contains(line, " "+item+"  ") {
			y = row
		}
	}
	d.click(x+1, y)
}

// locate returns the cell where a text first appears.
func (d *driver) locate(content string) (x, y int) {
	d.t.Helper()
	for y, line := range strings.Split(d.screen(), "\n") {
		if before, _, found := strings.Cut(line, content); found {
			return text.Width(before), y
		}
	}
	d.t.Fatalf("no %q on the screen:\n%s", content, d.screen())
	return 0, 0
}

func (d *driver) click(x, y int) {
	d.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	d.send(tea.MouseReleaseMsg{X: x, Y: y, Button: tea.MouseLeft})
}

func (d *driver) clickOn(content string) {
	d.t.Helper()
	x, y := d.locate(content)
	d.click(x+text.Width(content)/2, y)
}

// screen returns the window's text, having checked that nothing was cut off.
func (d *driver) screen() string {
	d.t.Helper()
	d.settle()
	lines := strings.Split(ansi.Strip(d.root.View().Content), "\n")
	for y, line := range lines {
		lines[y] += text.Spaces(d.root.window.Width - text.Width(line))
	}
	content := strings.Join(lines, "\n")
	if d.root.tooSmall() {
		return content
	}
	f := d.root.frame()
	body := d.root.page(f, d.root.screen.Info())
	if !f.Contains(body.Size()) {
		d.t.Fatalf("a body of %v overflows %v:\n%s", body.Size(), f.Size, ansi.Strip(body.String()))
	}
	return content
}

func (d *driver) shows(text string) bool { return strings.Contains(d.screen(), text) }

func (d *driver) want(texts ...string) {
	d.t.Helper()
	screen := d.screen()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			d.t.Fatalf("no %q on the screen:\n%s", text, screen)
		}
	}
}

func (d *driver) wantNo(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if d.shows(text) {
			d.t.Fatalf("%q is on the screen:\n%s", text, d.screen())
		}
	}
}

func (d *driver) wantScreen(want string) {
	d.t.Helper()
	if got := d.screen(); got != want {
		d.t.Fatalf("got:\n%s\nwant:\n%s", got, want)
	}
}
