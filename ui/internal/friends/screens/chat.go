package screens

import (
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// chatStays is how long new lines of chat take the footer's place.
const chatStays = 10 * time.Second

// How many lines of chat are shown: as they are said, and when the player looks back.
const (
	maxNewLines     = 3
	maxEarlierLines = 6
)

var talkingKeys = []key.Binding{kit.Bind("enter", "send", "enter"), kit.WithAction(kit.Back, "cancel")}

// chat is the lines at the bottom of the window.
type chat struct {
	// missed was said while the player was away, and shows until they press a key.
	missed []friends.ChatLine
	// recent has been said since, and shows until the ticker ends.
	recent []friends.ChatLine
	ticker kit.Ticker
	// latest is the number of the latest line that has been noticed.
	latest int
	editor lineEditor
}

// start takes the lines so far for old ones, of which only those that the player missed are shown.
func (c *chat) start(roster friends.Roster) {
	c.missed = lastLines(roster.MissedChat, maxEarlierLines)
	c.recent = nil
	if len(roster.Chat) > 0 {
		c.latest = roster.Chat[len(roster.Chat)-1].Number
	}
}

func lastLines(lines []friends.ChatLine, n int) []friends.ChatLine {
	return lines[max(len(lines)-n, 0):]
}

// follow shows any new lines, and returns the timer that hides them again.
func (c *chat) follow(roster friends.Roster) tea.Cmd {
	before := c.latest
	for _, line := range roster.Chat {
		if line.Number > c.latest {
			c.recent = lastLines(append(c.recent, line), maxNewLines)
			c.latest = line.Number
		}
	}
	if c.latest == before {
		return nil
	}
	return c.ticker.After(chatStays)
}

func (s *party) updateTalking(msg tea.Msg) tea.Cmd {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		s.mode = playing
		return nil
	}
	line, entered := s.chat.editor.update(msg)
	if !entered {
		return nil
	}
	s.mode = playing
	if line == "" {
		return nil
	}
	_ = s.Conn.Say(line) // It fails only once the seat is lost, which the player is told of.
	return s.refreshRoster()
}

// Footer implements kit.Chrome.
func (s *party) Footer(t *kit.Theme, width int) kit.Block {
	switch s.mode {
	case talking:
		then := kit.Text(t.Fg(kit.Muted).Render("then Enter"))
		input := kit.Row(kit.Start, 1, kit.Text(" Say"), s.chat.editor.view(t), then).Widen(width, kit.Start)
		earlier := lastLines(s.roster.Chat, maxEarlierLines)
		return kit.Stack(kit.Start, titledChat(t, "Chat", earlier, width), input)
	case playing:
		// The way to answer stands beside the lines, so that one line covers no more than the keys.
		isSpoken := func(line friends.ChatLine) bool { return line.From != "" }
		canAnswer := slices.ContainsFunc(slices.Concat(s.chat.missed, s.chat.recent), isSpoken)
		answer := t.KeyButton(kit.If(canAnswer, kit.WithAction(talkKey, "answer"), talkKey))
		width -= answer.Size().Width
		missed := titledChat(t, "While you were away", s.chat.missed, width)
		if lines := kit.Stack(kit.Start, missed, chatLines(t, s.chat.recent, width)); lines.Size().Height > 0 {
			return kit.Row(kit.End, 0, lines, answer)
		}
	}
	return kit.Block{}
}

// titledChat draws some lines under a rule, or nothing if there are none.
func titledChat(t *kit.Theme, title string, lines []friends.ChatLine, width int) kit.Block {
	if len(lines) == 0 {
		return kit.Block{}
	}
	border := t.Fg(kit.Border)
	rule := border.Render("─ ") + kit.Bold.Render(title) + border.Render(" "+kit.Rule(width-len(title)-3))
	return kit.Stack(kit.Start, kit.Text(rule), chatLines(t, lines, width))
}

func chatLines(t *kit.Theme, lines []friends.ChatLine, width int) kit.Block {
	var drawn []kit.Block
	for _, line := range lines {
		drawn = append(drawn, kit.Line(" "+formatChatLine(t, line, width-1), width, kit.Start))
	}
	return kit.Stack(kit.Start, drawn...)
}

// formatChatLine sets the program's own lines apart by colour and by having no speaker, so that
// nobody can pass their words off as the program's.
func formatChatLine(t *kit.Theme, line friends.ChatLine, width int) string {
	const speakerWidth = 14
	if line.From == "" {
		return t.Fg(kit.Accent).Render(text.Name(line.Text, width))
	}
	speaker := text.Name(line.From, speakerWidth) + ":"
	return (t.Fg(kit.Gold) + kit.Bold).Render(speaker) + " " + text.Name(line.Text, width-text.Width(speaker)-1)
}
