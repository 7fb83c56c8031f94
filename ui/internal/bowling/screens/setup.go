package screens

import (
	"cmp"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// setupScreen is the screen that asks who is bowling, and how.
type setupScreen struct {
	Screens
	form          kit.Form
	count         *kit.Counter
	players       [bowling.MaxPlayers]*playerFields
	start, friend *kit.Button
	options
	// lineups has the one that the screen opened with, the earlier ones, and an empty one.
	lineups []match.Lineup
	lineup  *kit.Choice[int]
	known   directoryLoader
	notice  kit.Notice
}

func newSetupScreen(front Screens, last match.Lineup) *setupScreen {
	s := &setupScreen{
		Screens: front,
		count:   &kit.Counter{Min: 1, Max: bowling.MaxPlayers, Description: "How many players? Type 1 to 10, then Enter."},
		start:   &kit.Button{Label: "Start", Description: "Press Enter to start the game."},
		friend:  &kit.Button{Label: "Play a friend", Description: "Over ssh. Each name left empty, after the first, is a friend's seat."},
		lineups: front.Lobby.Lineups(last),
		known:   newDirectoryLoader(),
	}
	var offered []kit.Option[int]
	for i, lineup := range s.lineups {
		offered = append(offered, lineupOption(i, lineup))
	}
	s.lineup, s.form.Focus = kit.NewChoice(0, offered...), s.count
	s.load(last)
	s.refresh()
	return s
}

func lineupOption(index int, lineup match.Lineup) kit.Option[int] {
	var names []string
	for seat, player := range lineup.Players {
		names = append(names, text.Name((&bowling.Bowler{Player: bowling.Player(player), Seat: bowling.Seat(seat)}).Label(), nameFieldWidth))
	}
	if names == nil {
		return kit.Option[int]{Value: index, Label: "New", Description: "No names, and the usual options. Left and right show earlier line-ups."}
	}
	who := strings.Join(names, ", ")
	return kit.Option[int]{
		Value: index, Label: text.Name(cmp.Or(lineup.LeagueInfo.League, who), optionFieldWidth-2),
		Description: text.Cut(who, hintWidth-1) + ". Left and right show other line-ups.",
	}
}

// load fills in all the answers.
func (s *setupScreen) load(lineup match.Lineup) {
	s.options = newOptions(lineup)
	s.league.offer(s.known.LeagueNames(), lineup.LeagueInfo.League)
	s.offerTeams(lineup.LeagueInfo.Teams)
	var rows []*playerFields
	for i, player := range lineup.Players {
		player.Team = cmp.Or(player.Team, sides[i%2])
		rows = append(rows, newPlayerFields(bowling.Player(player)))
	}
	s.seat(rows)
}

// seat puts some lines on the form, and two empty ones in place of none.
func (s *setupScreen) seat(rows []*playerFields) {
	s.count.Value = cmp.Or(copy(s.players[:], rows), 2)
	for i := len(rows); i < len(s.players); i++ {
		s.players[i] = newPlayerFields(bowling.Player{Team: sides[i%2]})
	}
}

func (s *setupScreen) seated() []*playerFields { return s.players[:s.count.Value] }

// waiting is set while handicaps need a history that has not been read yet.
func (s *setupScreen) waiting() bool { return s.averaged() && !s.known.read }

func (s *setupScreen) Init() tea.Cmd { return s.known.begin(s.Screens) }

func (s *setupScreen) Info() kit.Info {
	enterAction := "next"
	switch s.form.Focus {
	case s.start:
		enterAction = "start"
	case s.friend:
		enterAction = "invite"
	}
	return kit.Info{
		Title: Title, Status: "New game", Help: assets.BowlingHelp,
		Keys: append(s.form.Keys(enterAction), kit.ToMenu), Typing: s.form.Typing(), Busy: s.waiting(),
	}
}

// column is one control of each player's line.
type column struct {
	heading string
	control kit.Control
}

func (s *setupScreen) playerRow(p *playerFields) []column {
	row := []column{{"Name", p.name}}
	if s.averaged() && !s.onLane() {
		row = append(row, column{"Avg", p.average})
	}
	if s.handicapped() {
		row = append(row, column{"Hcp", p.handicap})
	}
	if s.teamed() {
		row = append(row, column{"Team", p.team})
	}
	if s.onLane() {
		row = append(row, column{"Bowler", p.kind})
	}
	return row
}

func (s *setupScreen) shownOptions() []labelledControl {
	if len(s.lineups) == 1 {
		return s.shown()
	}
	return append([]labelledControl{{"Line-up", s.lineup}}, s.shown()...)
}

func (s *setupScreen) rows() [][]kit.Control {
	rows := [][]kit.Control{{s.count}}
	for _, p := range s.seated() {
		var row []kit.Control
		for _, c := range s.playerRow(p) {
			row = append(row, c.control)
		}
		rows = append(rows, row)
	}
	return append(append(rows, []kit.Control{s.start, s.friend}), rowsOf(s.shownOptions())...)
}

func (s *setupScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	defer s.refresh()
	switch msg := msg.(type) {
	case directoryRead:
		if s.known.receive(msg) {
			s.league.offer(s.known.LeagueNames(), s.league.value())
			s.offerTeams([2]string{s.sides[0].value(), s.sides[1].value()})
		}
		return s, nil
	case game.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	case kit.Key:
		s.notice = kit.Notice{}
		if key.Matches(msg, kit.Back) {
			s.known.stop()
			return nil, nil
		}
	}
	k, _ := msg.(kit.Key)
	before := s.choices()
	switch {
	case s.waiting():
	case key.Matches(k, kit.Sideways) && s.form.Focus == s.start:
		s.form.Focus = s.friend
	case key.Matches(k, kit.Sideways) && s.form.Focus == s.friend:
		s.form.Focus = s.start
	case !s.form.Update(s.rows(), msg):
		s.follow(before)
	case s.form.Focus == s.start || s.form.Focus == s.friend:
		return s.begin(), nil
	default:
		s.form.Advance(s.rows(), s.start)
	}
	return s, nil
}

// choices are the answers that fill in others.
type choices struct {
	lineup, league, count int
	teams                 [2]int
}

func (s *setupScreen) choices() choices {
	return choices{s.lineup.Value(), s.league.choice.Value(), s.count.Value, [2]int{s.sides[0].choice.Value(), s.sides[1].choice.Value()}}
}

func (s *setupScreen) follow(before choices) {
	switch now := s.choices(); {
	case now.lineup != before.lineup:
		s.load(s.lineups[now.lineup])
	case now.league != before.league:
		s.enterLeague()
		s.halveTeams(before.league == pickedNone && now.league == pickedNew && !s.teams.Value())
	case now.teams != before.teams:
		s.seatTeams([2]bool{now.teams[0] != before.teams[0], now.teams[1] != before.teams[1]})
	case now.count != before.count && s.inLeague():
		s.halveTeams(false)
	}
}

// refresh shows in each empty field the name or figure that it stands for.
func (s *setupScreen) refresh() {
	terms, _, _ := s.terms.terms()
	for seat, p := range s.seated() {
		unnamed := bowling.Bowler{Seat: bowling.Seat(seat)}
		if s.onLane() {
			unnamed.Computer, unnamed.Bumpers = p.kind.Value().skill, p.kind.Value().bumpers
		}
		p.name.Placeholder, p.name.Completions, p.average.Placeholder, p.handicap.Placeholder = unnamed.Label(), s.known.Names, "-", "0"
		p.offerBlind(s.inLeague())
		p.name.Resize(nameFieldWidth - kit.If(s.inLeague(), 2, 0))
		if stored, found := s.storedAverage(p, unnamed.Bumpers); found {
			p.average.Placeholder = formatScore(stored)
		}
		switch average, err := numberIn(p.average, int(bowling.PerfectScore)); {
		case !s.averaged():
			p.handicap.Placeholder = formatScore(s.known.Handicap(p.name.Value()))
		case err == nil:
			p.handicap.Placeholder = formatScore(terms.Handicap(bowling.Score(average)))
		}
	}
}

func (s *setupScreen) storedAverage(p *playerFields, bumpers bool) (bowling.Score, bool) {
	averages := s.known.Averages("")
	if s.inLeague() {
		averages = s.known.Averages(cmp.Or(s.league.value(), s.league.name.Placeholder))
	}
	return averages.Of(bowling.Player{Name: p.name.Value(), Bumpers: bumpers}, s.rules.Value(), s.onLane())
}

// answers returns the game that is asked for, or else the control that is wrong.
func (s *setupScreen) answers() (answers match.Setup, wrong kit.Control, err error) {
	answers = match.Setup{Setup: bowling.Setup{Rules: s.rules.Value(), Lane: s.onLane()}, Practice: s.game.Value() == practising}
	if answers.Lane {
		answers.Oil = s.oil.Value()
	}
	terms, wrong, err := s.terms.terms()
	if err != nil && s.averaged() {
		return answers, wrong, err
	}
	if answers.LeagueInfo, wrong, err = s.leagueInfo(terms); err != nil {
		return answers, wrong, err
	}
	for _, p := range s.seated() {
		player, wrong, err := s.playerOf(p, terms)
		if err != nil {
			return answers, wrong, err
		}
		answers.Players = append(answers.Players, player)
	}
	return answers, nil, nil
}

// playerOf leaves out whatever is in controls that are not shown.
func (s *setupScreen) playerOf(p *playerFields, terms league.Terms) (bowling.Player, kit.Control, error) {
	player, err := p.player()
	if !s.handicapped() {
		player.Handicap = 0
	} else if err != nil {
		return player, p.handicap, err
	}
	if !s.teamed() {
		player.Team = bowling.NoTeam
	}
	if s.onLane() {
		return player, nil, nil
	}
	player.Computer, player.Bumpers = bowling.Person, false
	average, err := numberIn(p.average, int(bowling.PerfectScore))
	typed := s.averaged() && strings.TrimSpace(p.average.Value()) != ""
	switch {
	case err != nil && typed:
		return player, p.average, errAverage
	case err != nil && p.team.Value().blind:
		return player, p.average, errNoAverage
	case p.team.Value().blind:
		player.Blind = terms.Blind(bowling.Score(average))
	}
	if typed {
		player.Entering = bowling.Score(average)
	}
	return player, nil, nil
}

// remembered leaves out what held for one night, or will come from a newer average.
func (s *setupScreen) remembered(answers match.Setup) match.Lineup {
	lineup := match.Lineup{Players: match.PlayersOf(answers.Players), Rules: answers.Rules, Lane: answers.Lane, Oil: s.oil.Value(), LeagueInfo: answers.LeagueInfo}
	if s.averaged() {
		terms, _, _ := s.terms.terms()
		lineup.Averaging = &league.Terms{Basis: terms.Basis, Percent: terms.Percent}
		for i := range lineup.Players {
			p := &lineup.Players[i]
			p.Handicap, p.Entering, p.Blind = 0, 0, 0
		}
	}
	return lineup
}

func (s *setupScreen) refuse(at kit.Control, err error) kit.Screen {
	s.form.Focus, s.notice = at, kit.ErrorNotice(err)
	return s
}

func (s *setupScreen) begin() kit.Screen {
	answers, wrong, err := s.answers()
	if err != nil {
		return s.refuse(wrong, err)
	}
	if s.form.Focus == s.friend {
		plan, err := s.Lobby.HostPlan(answers)
		if err != nil {
			return s.refuse(s.friend, err)
		}
		return s.Env.Invite(s, plan)
	}
	seat, err := s.Lobby.Begin(answers)
	if err != nil {
		return s.refuse(s.start, err)
	}
	s.known.stop()
	s.Lobby.RememberLineup(s.remembered(answers))
	return s.Play(seat)
}
