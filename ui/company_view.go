package ui

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/table"
	"arcade/ui/internal/text"
)

const companyWidth = 76

func memberName(m table.Member, at, width int) string {
	return cmp.Or(text.Name(m.Name, width), kit.If(at == 0, "Host", fmt.Sprintf("Friend %d", at)))
}

func presence(t *kit.Theme, here bool) string {
	if here {
		return t.Fg(kit.Good).Render("●")
	}
	return t.Fg(kit.Muted).Render("○")
}

// summary says whose turn it is and who is connected, in as many words as a width holds.
func (c *company) summary(t *kit.Theme, turn string, width int) string {
	friends := c.seat.Friends()
	var names []string
	here := 0
	for i, m := range friends.Members {
		if m.Places == 0 || i == friends.Me {
			continue
		}
		name := memberName(m, i, 10)
		if friends.Present[i] {
			here++
		} else {
			name += " away"
		}
		names = append(names, presence(t, friends.Present[i])+" "+name)
	}
	count := presence(t, here == len(names)) + fmt.Sprintf(" %d of %d here", here, len(names))
	if watching := len(friends.Watchers); watching > 0 {
		names = append(names, t.Fg(kit.Muted).Renderf("%d watching", watching))
	}
	if turn == kit.YourTurn {
		turn = t.Selected().Render(" " + turn + " ")
	}
	join := func(parts ...string) string { return strings.TrimSpace(strings.Join(parts, "  ")) }
	return text.FirstFitting(width, join(turn, join(names...)), join(turn, count))
}

// footer takes the place of the keys while someone talks.
func (c *company) footer(t *kit.Theme, width int) (kit.Block, bool) {
	said := c.seat.Friends().Said
	switch {
	case c.doing == talking:
		return kit.Row(kit.Start, 1, kit.Text(" Say"), c.form.View(t, c.field), kit.Text(t.Fg(kit.Muted).Render("then Enter"))).Widen(width, kit.Start), true
	case c.doing == playing && c.showsSaid:
		return kit.Line(" "+tellRemark(t, said), width, kit.Start), true
	default:
		return kit.Block{}, false
	}
}

func tellRemark(t *kit.Theme, said table.ChatLine) string {
	return (t.Fg(kit.Gold) + kit.Bold).Render(text.Name(said.From, 14)+":") + " " + text.Name(said.Text, 2*table.MaxChatLength)
}

// page is what covers the game, if anything does.
func (c *company) page(f kit.Frame) (kit.Block, bool) {
	switch c.doing {
	case naming:
		hint := cmp.Or(f.Notice(c.notice), f.Fg(kit.Muted).Render(cmp.Or(c.field.Hint(), "The others at the table will see it.")))
		body := kit.Stack(kit.Center, c.form.View(f.Theme, c.field), kit.Gap(1), kit.Line(hint, 56, kit.Center))
		return f.Panel(kit.Accent, "What is your name?", body.Pad(2, 1)), true
	case seeingWho:
		return c.whoPage(f.Theme), true
	default:
		return kit.Block{}, false
	}
}

func (c *company) whoPage(t *kit.Theme) kit.Block {
	friends := c.seat.Friends()
	columns := []kit.Column{{Title: "Seat", Width: 24}, {Title: "Now", Width: companyWidth - 28}}
	list := c.list.View(t, columns, len(friends.Members), c.memberRow, len(friends.Members))
	muted := func(text string) string { return t.Fg(kit.Muted).Render(text) }
	lines := make([]string, 5)
	if line, venue := c.line(), c.seat.Endpoint(); line != "" {
		lines = []string{
			kit.If(c.list.Cursor != friends.Me, "Send this line. They need only ssh, and it always leads to this seat.", "This line always brings you back to your seat."),
			"", (t.Fg(kit.Gold) + kit.Bold).Render(line), muted("This machine is " + strings.Join(venue.Hosts, ", ")), muted("Its key is " + venue.Fingerprint),
		}
	}
	last := t.Notice(c.notice)
	if friends.Said.Number > 0 {
		last = cmp.Or(last, tellRemark(t, friends.Said))
	}
	text := kit.Text(append(lines, "", last)...).Widen(companyWidth, kit.Start)
	return kit.Stack(kit.Center, t.Panel(kit.Border, "Friends", list), kit.Gap(1), text)
}

func (c *company) memberRow(i int) []string {
	friends := c.seat.Friends()
	m := friends.Members[i]
	name, now := memberName(m, i, table.MaxNameLength), "away"
	switch {
	case m.Places == 0:
		name, now = "Watchers", cmp.Or(text.Name(strings.Join(friends.Watchers, ", "), companyWidth), "nobody")
	case i == friends.Me:
		now = "you"
	case friends.Present[i]:
		now = "here"
	case m.Open:
		now = "open to anyone on this server"
	case m.Name == "":
		now = "has yet to come"
	}
	return []string{kit.If(friends.Present[i], "● ", "○ ") + name, now}
}
