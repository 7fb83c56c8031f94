package screens

import (
	"cmp"
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

// careersRead carries the stored averages.
type careersRead struct {
	careers []*bowling.Career
}

// setup is the screen that asks who is bowling, and how.
type setup struct {
	Front
	form          kit.Form
	count         *kit.Counter
	players       [bowling.MaxPlayers]*playerFields
	start, friend *kit.Button
	options
	// averages is nil until handicaps need it, since it takes the whole history.
	averages    *careersRead
	stopReading context.CancelFunc
	notice      kit.Notice
}

func newSetup(front Front, last match.Lineup) *setup {
	s := &setup{
		Front:       front,
		count:       &kit.Counter{Min: 1, Max: bowling.MaxPlayers, Meaning: "How many players? Type 1 to 10, then Enter."},
		start:       &kit.Button{Label: "Start", Meaning: "Press Enter to start the game."},
		friend:      &kit.Button{Label: "Play a friend", Meaning: "Over ssh. Each name left empty, after the first, is a friend's seat."},
		options:     newOptions(last),
		stopReading: func() {},
	}
	var players [bowling.MaxPlayers]match.Player
	s.count.Value = cmp.Or(copy(players[:], last.Players), 2)
	for i, player := range players {
		player.Team = cmp.Or(player.Team, [...]bowling.Team{bowling.TeamA, bowling.TeamB}[i%2])
		s.players[i] = newPlayerFields(bowling.Player(player), bowling.Seat(i))
	}
	s.form.Focus = s.count
	s.fillPlaceholders()
	return s
}

func (s *setup) needsAverages() bool {
	return s.handicap.Value() == averagedHandicap && s.averages == nil
}

func (s *setup) Init() tea.Cmd {
	if !s.needsAverages() {
		return nil
	}
	ctx, stop := context.WithCancel(s.Host.Context())
	s.stopReading = stop
	return func() tea.Msg {
		defer stop()
		careers, err := s.Lobby.Averages(ctx)
		if err != nil {
			return nil // The screen has been left.
		}
		return careersRead{careers}
	}
}

func (s *setup) Info() kit.Info {
	enterAction := "next"
	if s.form.Focus == s.start {
		enterAction = "start"
	}
	return kit.Info{
		Title: Title, Status: "New game", Help: assets.BowlingHelp,
		Keys: append(s.form.Keys(enterAction), kit.ToMenu), Typing: s.form.Typing(), Busy: s.needsAverages(),
	}
}

func (s *setup) seated() []*playerFields { return s.players[:s.count.Value] }

func (s *setup) playerRow(p *playerFields) []kit.Control {
	row := []kit.Control{p.name}
	if s.handicap.Value() != noHandicap {
		row = append(row, p.handicap)
	}
	if s.teams.Value() {
		row = append(row, p.team)
	}
	if s.onLane() {
		row = append(row, p.kind)
	}
	return row
}

func (s *setup) rows() [][]kit.Control {
	rows := [][]kit.Control{{s.count}}
	for _, p := range s.seated() {
		rows = append(rows, s.playerRow(p))
	}
	rows = append(rows, []kit.Control{s.start, s.friend})
	for _, option := range s.shown() {
		rows = append(rows, []kit.Control{option.control})
	}
	return rows
}

func (s *setup) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	defer s.fillPlaceholders()
	switch msg := msg.(type) {
	case careersRead:
		s.averages = &msg
		return s, nil
	case host.NotOpened:
		s.notice = kit.Refusal(msg.Err)
		return s, nil
	case kit.Key:
		s.notice = (kit.Notice{})
		if key.Matches(msg, kit.Back) {
			s.stopReading()
			return nil, nil
		}
	}
	k, _ := msg.(kit.Key)
	switch waiting := s.needsAverages(); {
	case waiting:
		return s, nil
	case key.Matches(k, kit.Sideways) && s.form.Focus == s.start:
		s.form.Focus = s.friend
	case key.Matches(k, kit.Sideways) && s.form.Focus == s.friend:
		s.form.Focus = s.start
	case !s.form.Update(s.rows(), msg):
	case s.form.Focus == s.start || s.form.Focus == s.friend:
		return s.begin(), nil
	default:
		s.form.Advance(s.rows(), s.start)
	}
	return s, s.Init()
}

// fillPlaceholders shows in each empty field the name or handicap that it stands for.
func (s *setup) fillPlaceholders() {
	averaging, _, _ := s.averaging()
	for seat, p := range s.seated() {
		unnamed := bowling.Bowler{Seat: bowling.Seat(seat)}
		if s.onLane() {
			unnamed.Computer, unnamed.Bumpers = p.kind.Value().skill, p.kind.Value().bumpers
		}
		p.name.Placeholder, p.handicap.Placeholder = unnamed.Label(), "0"
		if averaging == nil || s.averages == nil {
			continue
		}
		if career := match.CareerOf(s.averages.careers, bowling.Player{Name: p.name.Value(), Bumpers: unnamed.Bumpers}, s.rules.Value(), s.onLane()); career != nil {
			p.handicap.Placeholder = points(bowling.Handicap(career.Average(), averaging.Basis, averaging.Percent))
		}
	}
}

func (s *setup) refuse(at kit.Control, err error) kit.Screen {
	s.form.Focus, s.notice = at, kit.Refusal(err)
	return s
}

func (s *setup) begin() kit.Screen {
	averaging, wrong, err := s.averaging()
	if err != nil {
		return s.refuse(wrong, err)
	}
	answers := match.Setup{Setup: bowling.Setup{Rules: s.rules.Value(), Lane: s.onLane()}, Practice: s.game.Value() == practising}
	if answers.Lane {
		answers.Oil = s.oil.Value()
	}
	remembered := match.Lineup{Rules: answers.Rules, Lane: answers.Lane, Oil: s.oil.Value(), Averaging: averaging}
	for _, p := range s.seated() {
		if s.handicap.Value() == noHandicap {
			p.handicap.Clear()
		}
		player, err := p.player()
		if err != nil {
			return s.refuse(p.handicap, err)
		}
		if !s.teams.Value() {
			player.Team = bowling.NoTeam
		}
		if !answers.Lane {
			player.Computer, player.Bumpers = bowling.Person, false
		}
		answers.Players = append(answers.Players, player)
		if averaging != nil {
			player.Handicap = 0 // Next time it comes from the new average.
		}
		remembered.Players = append(remembered.Players, match.Player(player))
	}
	if s.form.Focus == s.friend {
		plan, err := s.Lobby.Gathering(answers)
		if err != nil {
			return s.refuse(s.friend, err)
		}
		return s.Host.Invite(s, plan)
	}
	seat, err := s.Lobby.Begin(answers)
	if err != nil {
		return s.refuse(s.start, err)
	}
	s.Lobby.RememberLineup(remembered)
	return s.Play(seat)
}
