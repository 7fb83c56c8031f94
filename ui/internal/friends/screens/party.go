// Package screens is what a player sees of their friends: the prompt for a name, the page of who is
// at the table, chat, and a server's list of tables. It is the same for every game, and is drawn
// round the game's own screens.
package screens

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// longWait is the least wait for a turn after which the bell calls a player back.
const longWait = 10 * time.Second

var (
	talkKey = kit.Bind("t", "talk", "t")
	whoKey  = kit.Bind("w", "who", "w")
	// asciiKey is for a guest who has only an invitation, and so cannot reach Settings.
	asciiKey = kit.Bind("tab", "ASCII", "tab")
)

// Player is what these screens need of the program that they run in.
type Player struct {
	Env      *game.Env
	Settings *store.Settings
	Modules  game.Modules
}

// Seating is a connection to a party, with what whoever made it wants to hear.
type Seating struct {
	Conn     *friends.Conn
	Endpoint friends.Endpoint
	// Left is called once the player is no longer at the table. It is given the last roster that
	// they had, and why they lost their seat, or nil if they chose to go.
	Left func(last friends.Roster, lost error)
}

// mode is what the player's keys are going to.
type mode uint8

const (
	playing mode = iota
	naming
	talking
	seeingWho
)

// party wraps the screens of a game that is played with friends.
type party struct {
	Player
	Seating
	roster friends.Roster
	// lost is why the seat was taken away, if it was.
	lost error
	// askedForRematch is set by the game's screen, so that the roster shows the offer at once.
	askedForRematch bool

	// inner is the game's screen in front, which plays from seat.
	inner kit.Screen
	seat  table.AnySeat
	feed  *seatFeed

	started bool
	// afterLetter is set while the latest keys could be words that were meant for the chat.
	afterLetter bool
	mode        mode
	prompt      *prompt
	chat        chat
	who         whoPage

	// turn is whose turn it was, and lastInput is when the player last did anything.
	turn      string
	lastInput time.Time
}

// rosterChanged ends a wait for the party.
type rosterChanged struct {
	to     *party
	roster friends.Roster
	err    error
}

func (rosterChanged) Waited() {}

// seated carries the game's screen for a new table seat.
type seated struct {
	to     *party
	seat   table.AnySeat
	screen kit.Screen
}

// AtTable returns the screen of someone who has just joined a party. It may wait for the disk, and
// so belongs in a command.
func AtTable(player Player, seating Seating) (kit.Screen, error) {
	s := &party{Player: player, Seating: seating, lastInput: time.Now()}
	if known := identitySection.In(s.Settings).Name; known != "" {
		_ = s.Conn.SetName(known) // If the seat has a name, or someone else has this one, nothing changes.
	}
	roster, err := s.Conn.Roster()
	if err != nil {
		seating.Left(roster, err)
		return nil, err
	}
	s.roster = roster
	s.chat.start(roster)
	s.useScreen(roster.TableSeat, s.screenFor(roster.TableSeat))
	s.begin()
	return s, nil
}

// begin asks for whatever the seat still needs. Then it starts play, or first shows who is at the table
// if there is something to do there.
func (s *party) begin() {
	s.prompt = nil // Its text field would take as much memory as all the rest of the screen.
	if s.roster.NeedsPassword || s.roster.Name == "" {
		s.mode = naming
		s.prompt = kit.If(s.roster.NeedsPassword, newPasswordPrompt, newNamePrompt)()
		return
	}
	s.mode = playing
	if row, found := rowNeedingAttention(s.roster); found {
		s.mode = seeingWho
		s.who.list.Cursor = row
	}
}

func (s *party) screenFor(seat table.AnySeat) kit.Screen {
	return s.Modules.For(s.Conn.Kind()).Play(seat, s)
}

func (s *party) useScreen(seat table.AnySeat, screen kit.Screen) {
	if s.feed != nil {
		s.feed.replaced = true
	}
	s.seat = seat
	s.inner = screen
	s.feed = &seatFeed{Feed: screen.Info().Feed, party: s}
}

// seatFeed is the game's own feed, except that closing it leaves the party too.
type seatFeed struct {
	kit.Feed
	party *party
	// replaced is set once the party has given the player another seat, which the root then follows.
	replaced bool
}

func (f *seatFeed) Close() {
	if f.replaced {
		return
	}
	s := f.party
	if roster, err := s.Conn.Roster(); err == nil {
		s.roster = roster
	}
	s.Conn.Leave()
	s.Left(s.roster, s.lost)
}

// AskForRematch implements game.Party.
func (s *party) AskForRematch() error {
	s.askedForRematch = true
	return s.Conn.AskForRematch()
}

// Rematch implements game.Party.
func (s *party) Rematch() friends.Rematch { return s.roster.Rematch }

// History implements game.Party.
func (s *party) History() (*store.Store, []store.ID) { return s.Conn.History() }

func (s *party) Init() tea.Cmd {
	if s.started { // A question has been answered, and the wait for the roster has gone on beneath it.
		return nil
	}
	s.started = true
	return tea.Batch(s.inner.Init(), s.awaitRoster())
}

func (s *party) awaitRoster() tea.Cmd {
	return func() tea.Msg {
		roster, err := s.Conn.Next(s.Env.Context())
		return rosterChanged{to: s, roster: roster, err: err}
	}
}

func (s *party) Info() kit.Info {
	info := s.inner.Info()
	info.Feed = s.feed
	info.Chrome = s
	info.HandlesQuit = s.wouldDisconnectOthers()
	if s.mode == playing {
		// Keys that are typed ahead of a new seat are meant for its game.
		info.Busy = info.Busy || s.roster.StartingRematch || s.roster.TableSeat != s.seat
		if s.roster.IsWatcher {
			info.Help = assets.WatchingHelp
		}
		if info.Typing == kit.NotTyping {
			info.Keys = withOwnKeys(info.Keys)
		}
		return info
	}

	info.Busy = false
	info.Timed = false
	info.Gestures = false
	info.Typing = kit.NotTyping
	info.More = nil
	info.Help = kit.If(s.roster.IsWatcher && s.mode != naming, assets.WatchingHelp, assets.FriendsHelp)
	switch s.mode {
	case naming:
		info.Keys = nameKeys
		info.Typing = kit.TypingText
	case talking:
		info.Keys = talkingKeys
		info.Typing = kit.TypingText
	case seeingWho:
		info.Keys = s.whoKeys()
		info.Selectable = true
	}
	return info
}

// withOwnKeys puts the party's keys after the first few of the game's, unless the game uses them.
func withOwnKeys(keys []key.Binding) []key.Binding {
	const position = 3
	if kit.IsBound(kit.KeyOf(whoKey), keys...) {
		return keys
	}
	split := min(len(keys), position)
	return slices.Concat(keys[:split], []key.Binding{talkKey, whoKey}, keys[split:])
}

func (s *party) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	next, cmd := s.update(msg)
	if next != kit.Screen(s) {
		return next, cmd
	}
	return s, tea.Batch(cmd, s.ringIfWaitEnded())
}

func (s *party) update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case rosterChanged:
		return s.handleRosterChanged(msg)
	case seated:
		if msg.to != s || msg.seat != s.roster.TableSeat {
			return s, nil
		}
		s.useScreen(msg.seat, msg.screen)
		return s, s.inner.Init()
	case kit.Tick:
		if s.chat.ticker.Owns(msg) {
			s.chat.recent = nil
		}
	case kit.Changed:
		if s.mode == seeingWho { // Whether the game can be claimed depends on whose turn it is.
			refresh := s.refreshRoster()
			next, cmd := s.forward(msg)
			return next, tea.Batch(refresh, cmd)
		}
	case kit.Key:
		s.lastInput = time.Now()
		return s.press(msg)
	case tea.PasteMsg:
		switch s.mode {
		case naming:
			return s.updateName(msg)
		case talking:
			return s, s.updateTalking(msg)
		case seeingWho:
			return s, nil
		}
	case kit.Scroll:
		if s.mode != playing {
			return s, nil
		}
	}
	// The game's screen gets the rest whatever covers it, so that its commands and animations go
	// on. No click is among them then, since a covered screen has nothing to click on.
	return s.forward(msg)
}

func (s *party) press(k kit.Key) (kit.Screen, tea.Cmd) {
	if info := s.Info(); info.HandlesQuit && info.Typing == kit.NotTyping && key.Matches(k, kit.Quit) {
		quit := func() (kit.Screen, tea.Cmd) { return s, kit.RequestQuit }
		return s.askBeforeLeaving(kit.Answer{Label: "Quit", Choose: quit}), nil
	}
	switch s.mode {
	case naming:
		return s.updateName(k)
	case talking:
		return s, s.updateTalking(k)
	case seeingWho:
		return s.pressOnWhoPage(k)
	}

	s.chat.missed = nil
	info := s.inner.Info()
	// Space fires and throws, which it must not do between the words of someone who forgot to press T.
	if k.String() == "space" && s.afterLetter && info.Typing == kit.NotTyping {
		return s, nil
	}
	s.afterLetter = strings.ContainsFunc(k.Press.Text, unicode.IsLetter)
	if info.Typing != kit.NotTyping || kit.IsBound(k, slices.Concat(info.Keys, info.More)...) {
		return s.forward(k)
	}
	switch {
	case key.Matches(k, talkKey):
		s.mode = talking
		s.chat.editor = newLineEditor(friends.MaxChatLength)
		return s, nil
	case key.Matches(k, whoKey):
		s.mode = seeingWho
		s.who.notice = kit.Notice{}
		return s, s.refreshRoster()
	}
	return s.forward(k)
}

// forward gives a message to the game's screen, and follows where that leads. A screen that does not
// play from the same seat is a way out of the party.
func (s *party) forward(msg tea.Msg) (kit.Screen, tea.Cmd) {
	next, cmd := s.inner.Update(msg)
	if s.askedForRematch {
		s.askedForRematch = false
		cmd = tea.Batch(cmd, s.refreshRoster())
	}
	switch {
	case next == s.inner:
		return s, cmd
	case next != nil && next.Info().Feed == s.feed.Feed:
		s.inner = next
		return s, tea.Batch(cmd, next.Init())
	case s.wouldDisconnectOthers():
		return s.askBeforeLeaving(kit.LeadsTo("Leave", func() kit.Screen { return next })), cmd
	}
	return next, cmd
}

func (s *party) handleRosterChanged(msg rosterChanged) (kit.Screen, tea.Cmd) {
	switch {
	case msg.to != s || s.Env.Context().Err() != nil:
		return s, nil
	case msg.err != nil:
		s.lost = msg.err
		return nil, func() tea.Msg { return kit.OpenFailed{Err: msg.err} }
	}
	return s, tea.Batch(s.setRoster(msg.roster), s.awaitRoster())
}

// refreshRoster shows the result of the player's own action at once.
func (s *party) refreshRoster() tea.Cmd {
	roster, err := s.Conn.Roster()
	if err != nil {
		return nil // The command that waits for the roster brings the error.
	}
	return s.setRoster(roster)
}

func (s *party) setRoster(roster friends.Roster) tea.Cmd {
	if roster.Version < s.roster.Version {
		return nil
	}
	seatChanged := roster.TableSeat != s.roster.TableSeat
	s.roster = roster
	s.who.list.Cursor = kit.Clamp(s.who.list.Cursor, len(roster.Seats))
	cmd := s.chat.follow(roster)
	if !seatChanged {
		return cmd
	}
	return tea.Batch(cmd, func() tea.Msg {
		return seated{to: s, seat: roster.TableSeat, screen: s.screenFor(roster.TableSeat)}
	})
}

// ringIfWaitEnded rings the bell when a long wait ends with the player's turn, or with the game.
func (s *party) ringIfWaitEnded() tea.Cmd {
	before := s.turn
	s.turn = s.inner.Info().Turn
	wasWaiting := before != kit.YourTurn && before != ""
	isWaiting := s.turn != kit.YourTurn && s.turn != ""
	if wasWaiting && !isWaiting && s.Env.Bell && time.Since(s.lastInput) >= longWait {
		return tea.Raw("\a")
	}
	return nil
}

func (s *party) View(f kit.Frame) kit.Block {
	switch s.mode {
	case naming:
		return s.prompt.view(f.Theme)
	case seeingWho:
		return s.whoView(f)
	case talking:
		return s.inner.View(f).WithoutClicks()
	}
	return s.inner.View(f)
}
