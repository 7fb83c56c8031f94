package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
	"arcade/ui/internal/text"
)

const (
	// remarkStays is how long a line of chat takes the footer's place.
	remarkStays = 10 * time.Second
	// longWait is the least after which the bell calls a player back.
	longWait = 10 * time.Second
)

var (
	talkKey     = kit.Bind("t", "talk", "t")
	whoKey      = kit.Bind("w", "who", "w")
	copyKey     = kit.Bind("c", "copy", "c")
	addressKey  = kit.Bind("a", "address", "a")
	withdrawKey = kit.Bind("d", "withdraw", "d")
	playOnKey   = kit.Bind("p", "play without", "p")
	toGameKey   = kit.Bind("enter", "to the game", "enter", "esc", "5", "space")
	sendKey     = kit.Bind("enter", "send", "enter")
)

// playerSection keeps the name that a player goes by among friends.
const playerSection store.Section[identity] = "player"

type identity struct {
	Name string `json:"name"`
}

// occupation is what a player is doing in place of playing.
type occupation uint8

const (
	playing occupation = iota
	naming
	talking
	seeingWho
)

// company is all that concerns the other people at a table: names, invitations, who is
// there, and chat. It is the same for every game, and so is the root's.
type company struct {
	arcade *Arcade
	seat   game.PartyClient
	doing  occupation
	form   kit.Form
	field  *kit.Field
	// list is over the members, and address counts through the venue's hosts.
	list    kit.List
	address int
	// asking is what the host must confirm.
	asking table.Command
	notice kit.Notice

	// heard is the latest remark noticed, which shows until its ticker ends.
	heard     int
	showsSaid bool
	ticker    kit.Ticker
	// turn is whose it was, and lastInput when the player last did anything.
	turn      string
	lastInput time.Time
}

// newCompany returns nil at a table to which nobody has been invited.
func newCompany(a *Arcade, seat kit.Client) *company {
	sociable, ok := seat.(game.PartyClient)
	if !ok || sociable.Friends() == nil {
		return nil
	}
	c := &company{arcade: a, seat: sociable, heard: sociable.Friends().Said.Number, lastInput: time.Now()}
	if known := playerSection.In(a.settings).Name; c.seat.Friends().Name == "" && (known == "" || c.seat.Run(table.Introduce(known)) != nil) {
		c.write(naming, table.MaxNameLength)
	} else {
		c.showInvitations()
	}
	return c
}

func (c *company) hosting() bool { return c.seat.Friends().Me == 0 }

// showInvitations opens the page for a host who has someone to invite or to call back.
func (c *company) showInvitations() {
	friends := c.seat.Friends()
	c.doing, c.list.Cursor = playing, friends.Me
	for i, m := range slices.Backward(friends.Members) {
		if c.hosting() && m.Places != 0 && !friends.Present[i] && (m.Name == "" || c.arcade.house == nil) {
			c.doing, c.list.Cursor = seeingWho, i
		}
	}
}

func (c *company) write(doing occupation, longest int) {
	c.doing, c.field = doing, kit.NewField("", "", "", min(longest+2, 60))
	c.field.MaxLength, c.form.Focus = longest, c.field
}

func (c *company) typing() kit.Typing {
	if c.doing == naming || c.doing == talking {
		return kit.TypingText
	}
	return kit.NotTyping
}

// follow notes what has changed at the table.
func (c *company) follow(info kit.Info) tea.Cmd {
	var cmds []tea.Cmd
	if said := c.seat.Friends().Said; said.Number > c.heard {
		c.heard, c.showsSaid = said.Number, true
		cmds = append(cmds, c.ticker.After(remarkStays))
	}
	waitEnded := info.Turn != c.turn && c.turn != kit.YourTurn && c.turn != "" && (info.Turn == kit.YourTurn || info.Turn == "")
	if waitEnded && time.Since(c.lastInput) >= longWait && c.arcade.host.Bell {
		cmds = append(cmds, tea.Raw("\a"))
	}
	c.turn, c.list.Cursor = info.Turn, kit.Clamp(c.list.Cursor, len(c.seat.Friends().Members))
	return tea.Batch(cmds...)
}

func (c *company) tick(tick kit.Tick) { c.showsSaid = c.showsSaid && !c.ticker.Owns(tick) }

// open reports whether a key that the screen has no use for is one of the company's.
func (c *company) open(k kit.Key) bool {
	switch {
	case key.Matches(k, talkKey):
		c.write(talking, table.MaxChatLength)
	case key.Matches(k, whoKey):
		c.doing, c.notice = seeingWho, kit.Notice{}
	}
	return c.doing != playing
}

// update takes the input while the player is not playing. It reports whether they have
// walked away without giving a name.
func (c *company) update(msg tea.Msg) (cmd tea.Cmd, left bool) {
	k, _ := msg.(kit.Key)
	if c.doing == seeingWho {
		return c.manage(msg, k), false
	}
	c.notice = kit.Notice{}
	confirmed := c.form.Update([][]kit.Control{{c.field}}, msg)
	switch content := strings.TrimSpace(text.Sanitize(c.field.Value())); {
	case key.Matches(k, kit.Back):
		left, c.doing = c.doing == naming, playing
	case !confirmed:
	case c.doing == talking:
		if content != "" {
			c.run(table.Say(content))
		}
		c.doing = playing
	case text.Name(content, table.MaxNameLength) != "" && c.run(table.Introduce(content)):
		playerSection.Change(c.arcade.settings, func(p *identity) { p.Name = content })
		c.showInvitations()
	}
	return nil, left
}

func (c *company) run(errand table.Command) bool {
	err := c.seat.Run(errand)
	if err != nil {
		c.notice = kit.ErrorNotice(err)
	}
	return err == nil
}

// manage takes the input of the page that shows who is at the table.
func (c *company) manage(msg tea.Msg, k kit.Key) tea.Cmd {
	asked, members := c.asking, c.seat.Friends().Members
	c.asking, c.notice = nil, kit.Notice{}
	guest := c.hosting() && c.list.Cursor > 0
	switch {
	case asked != nil && key.Matches(k, kit.Confirm):
		c.run(asked)
	case asked != nil:
	case key.Matches(k, toGameKey):
		c.doing = playing
	case key.Matches(k, copyKey) && c.line() != "":
		c.notice = kit.Notice{Text: "Copied, if this terminal allows it. If not, select the line with Shift held.", Color: kit.Good}
		return tea.SetClipboard(c.line())
	case key.Matches(k, addressKey):
		c.address++
	case key.Matches(k, withdrawKey) && guest:
		c.asking = table.Withdraw{Member: c.list.Cursor, Code: friends.NewCode()}
		c.notice = kit.Notice{Text: "Withdraw this invitation, and make a new one? Press Y if so.", Color: kit.Gold}
	case key.Matches(k, playOnKey) && guest && members[c.list.Cursor].Places != 0:
		c.asking = table.Dismiss(c.list.Cursor)
		c.notice = kit.Notice{Text: "Play on without them? They cannot come back. Press Y if so.", Color: kit.Gold}
	default:
		c.list.Update(msg, len(members))
	}
	return nil
}

// line returns what to send for the member selected, if the seat may know.
func (c *company) line() string {
	code, venue := c.seat.Friends().Members[c.list.Cursor].Code, c.seat.Endpoint()
	if code == "" || venue == nil {
		return ""
	}
	return fmt.Sprintf("ssh -p %d %s@%s", venue.Port, text.Sanitize(code), venue.Hosts[c.address%len(venue.Hosts)])
}

func (c *company) keys() []key.Binding {
	switch members := c.seat.Friends().Members; {
	case c.doing == naming:
		return []key.Binding{kit.WithAction(sendKey, "join"), kit.Leave}
	case c.doing == talking:
		return []key.Binding{sendKey, kit.WithAction(kit.Back, "cancel")}
	case c.asking != nil:
		return []key.Binding{kit.Confirm, kit.Cancel}
	default:
		guest, line := c.hosting() && c.list.Cursor > 0, c.line() != ""
		return []key.Binding{
			toGameKey, kit.EnabledIf(line, copyKey), kit.EnabledIf(guest, withdrawKey), kit.EnabledIf(guest && members[c.list.Cursor].Places != 0, playOnKey),
			kit.EnabledIf(line, addressKey), kit.Vertical,
		}
	}
}
