package screens

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	whoWidth        = 76
	nameColumnWidth = 24
)

var (
	toGameKey   = kit.Bind("enter", "to the game", "enter", "esc", "5", "space")
	copyKey     = kit.Bind("c", "copy", "c")
	addressKey  = kit.Bind("a", "address", "a")
	withdrawKey = kit.Bind("d", "withdraw", "d")
	dismissKey  = kit.Bind("p", "play without", "p")
	claimKey    = kit.Bind("g", "claim the game", "g")
)

// whoPage lists the seats, with the invitation to the one that is selected.
type whoPage struct {
	list kit.List
	// address counts through the endpoint's hosts.
	address int
	notice  kit.Notice
}

// rowNeedingAttention finds a reason to show the page before the game: a line of the player's own
// to note, a game to claim, or someone to invite or to call back.
func rowNeedingAttention(roster friends.Roster) (row int, found bool) {
	row = slices.IndexFunc(roster.Seats, func(seat friends.RosterSeat) bool {
		toInvite := seat.Code != "" && seat.CanWithdraw && !seat.ForWatchers && !seat.Present
		return toInvite || isClaimable(seat)
	})
	if row < 0 && roster.HasNewCode {
		row = roster.Me
	}
	return row, row >= 0
}

func isClaimable(seat friends.RosterSeat) bool {
	return !seat.ClaimableFrom.IsZero() && !time.Now().Before(seat.ClaimableFrom)
}

func (s *party) selectedSeat() friends.RosterSeat { return s.roster.Seats[s.who.list.Cursor] }

// command returns the invitation to the selected seat, in its two parts.
func (s *party) command() (options, destination string) {
	return s.Endpoint.Command(text.Sanitize(s.selectedSeat().Code), s.who.address)
}

func (s *party) whoKeys() []key.Binding {
	seat := s.selectedSeat()
	return []key.Binding{
		toGameKey,
		kit.EnabledIf(isClaimable(seat), claimKey),
		kit.EnabledIf(seat.Code != "", copyKey),
		kit.EnabledIf(seat.CanWithdraw, withdrawKey),
		kit.EnabledIf(seat.CanDismiss, dismissKey),
		kit.EnabledIf(seat.Code != "" && len(s.Endpoint.Hosts) > 1, addressKey),
		kit.Vertical,
		asciiKey,
	}
}

func (s *party) pressOnWhoPage(k kit.Key) (kit.Screen, tea.Cmd) {
	page := &s.who
	page.notice = kit.Notice{}
	seat := s.selectedSeat()
	switch {
	case key.Matches(k, toGameKey):
		s.mode = playing
	case key.Matches(k, asciiKey):
		s.Env.ASCII = !s.Env.ASCII
	case key.Matches(k, addressKey):
		page.address++
	case key.Matches(k, copyKey) && seat.Code != "":
		const copied = "Copied, if this terminal allows it. If not, select it with the mouse."
		page.notice = kit.Notice{Text: copied, Color: kit.Good}
		options, destination := s.command()
		return s, tea.SetClipboard(options + " " + destination)
	case key.Matches(k, withdrawKey) && seat.CanWithdraw:
		return s.askAboutSeat("Withdraw this invitation, and make a new one?", "Withdraw", s.Conn.Withdraw), nil
	case key.Matches(k, dismissKey) && seat.CanDismiss:
		return s.askAboutSeat("Play on without them? They cannot come back.", "Play on", s.Conn.Dismiss), nil
	case key.Matches(k, claimKey) && isClaimable(seat):
		return s.askAboutSeat("Claim the game? It counts as their resignation.", "Claim", s.Conn.Claim), nil
	default:
		page.list.Update(k, len(s.roster.Seats))
	}
	return s, nil
}

// askAboutSeat puts a question before an action on the selected seat.
func (s *party) askAboutSeat(question, label string, action func(seat int) error) kit.Screen {
	row, seats := s.who.list.Cursor, len(s.roster.Seats)
	return kit.AskFirst(s, question, kit.Answer{Label: label, Choose: func() (kit.Screen, tea.Cmd) {
		if len(s.roster.Seats) != seats { // The row may be another's by now.
			return s, nil
		}
		if err := action(row); err != nil {
			s.who.notice = kit.ErrorNotice(err)
		}
		return s, s.refreshRoster()
	}})
}

func (s *party) whoView(f kit.Frame) kit.Block {
	const detailLines = 5
	columns := []kit.Column{
		{Title: "Seat", Width: nameColumnWidth},
		{Title: "Now", Width: whoWidth - nameColumnWidth - 4},
	}
	rows := len(s.roster.Seats)
	list := s.who.list.View(f.Theme, columns, rows, s.seatRow, rows).WithoutClicks()

	lastLine := f.Notice(s.who.notice)
	if lines := s.roster.Chat; lastLine == "" && len(lines) > 0 {
		lastLine = formatChatLine(f.Theme, lines[len(lines)-1], whoWidth)
	}
	// The width is the window's, since an invitation with a long address is wider than the panel.
	details := kit.Text(s.details(f)...)
	width := min(max(details.Size().Width, whoWidth+2), f.Width)
	return kit.Stack(kit.Center,
		f.Panel(kit.Border, "Friends", list),
		kit.Gap(1),
		details.Place(kit.Size{Width: width, Height: detailLines}, kit.Start, kit.Start),
		kit.Gap(1),
		kit.Line(lastLine, width, kit.Start))
}

// details returns the lines under the list: the selected seat's invitation, or when it can be claimed.
func (s *party) details(f kit.Frame) []string {
	seat := s.selectedSeat()
	muted := f.Fg(kit.Muted)
	if seat.Code == "" {
		return s.claimDetails(seat)
	}
	isOwn := s.who.list.Cursor == s.roster.Me
	heading := "Send this line. They need only ssh."
	switch {
	case seat.ForWatchers:
		heading = "Send this line to anyone who wants to watch."
	case isOwn:
		heading = "Keep this line: it brings you back to your seat."
	}

	ink := f.Fg(kit.Gold) + kit.Bold
	options, destination := s.command()
	lines := []string{heading, "", ink.Render(options + " " + destination)}
	if text.Width(lines[2]) > f.Width { // A shell joins the two lines again.
		lines = []string{heading, ink.Render(options + ` \`), ink.Render(destination)}
	}
	if hosts := s.Endpoint.Hosts; len(hosts) > 1 {
		lines = append(lines, muted.Render(text.Cut("This machine is "+strings.Join(hosts, ", "), whoWidth)))
	}
	return append(lines, muted.Render("Its fingerprint is "+s.Endpoint.Fingerprint))
}

func (s *party) claimDetails(seat friends.RosterSeat) []string {
	name := text.Name(seat.Name, nameColumnWidth)
	switch {
	case isClaimable(seat):
		return []string{
			name + " has been away for seven days or more.",
			"Press G to claim the game, or Enter to go on waiting.",
		}
	case !seat.ClaimableFrom.IsZero():
		from := seat.ClaimableFrom.In(s.Env.Zone).Format("2 January, 15:04")
		return []string{
			"The game is waiting for " + name + ".",
			"If they stay away, you can claim it from " + from + ".",
		}
	}
	return []string{""}
}

func (s *party) seatRow(i int) []string {
	seat := s.roster.Seats[i]
	name := text.Name(seat.Name, friends.MaxNameLength)
	now := "away"
	switch {
	case seat.ForWatchers:
		name = "Watchers"
		now = cmp.Or(text.Name(strings.Join(s.roster.Watchers, ", "), whoWidth), kit.If(seat.Present, "here", "nobody"))
	case i == s.roster.Me:
		now = "you"
	case seat.Resigned:
		now = kit.If(seat.Taken, "has resigned", "never came")
	case seat.Present:
		now = "here"
	case seat.Open:
		now = "open to anyone on this server"
	case !seat.Taken:
		now = "has yet to come"
	}
	return []string{kit.If(seat.Present, "● ", "○ ") + name, now}
}
