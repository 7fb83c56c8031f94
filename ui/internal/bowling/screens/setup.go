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
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// defaultPlayerCount is how many players the set-up has for an empty line-up.
	defaultPlayerCount = 2
	// maxPlayerControls is the most controls on a player's line. So many fit only beside a shorter name.
	maxPlayerControls = 4
)

// setupScreen is the screen that asks who is bowling, and how.
type setupScreen struct {
	Screens
	form  kit.Form
	count *kit.Counter
	// players holds the fields of every possible player. Only the first count.Value of them are shown.
	players       [bowling.MaxPlayers]*playerFields
	start, invite *kit.Button
	// defaultButton is the one of start and invite that Enter alone leads to.
	defaultButton *kit.Button
	setupOptions
	// lineups holds the line-up that the screen opened with, the earlier line-ups, and an empty line-up.
	lineups []match.Lineup
	// lineup is the choice among lineups, by index.
	lineup    *kit.Choice[int]
	directory directoryLoader
	notice    kit.Notice
}

func newSetupScreen(screens Screens, initial match.Lineup) *setupScreen {
	s := &setupScreen{
		Screens: screens,
		count: &kit.Counter{
			Min:         1,
			Max:         bowling.MaxPlayers,
			Description: "How many players? Type 1 to 10, then Enter.",
		},
		start: &kit.Button{Label: "Start", Description: "Press Enter to start the game."},
		invite: &kit.Button{
			Label:       "Play a friend",
			Description: "Friends join over ssh. Each name left empty, after the first, is a friend's seat.",
		},
		lineups:   screens.Lobby.Lineups(initial),
		directory: newDirectoryLoader(),
	}
	var options []kit.Option[int]
	for i, lineup := range s.lineups {
		options = append(options, lineupOption(i, lineup))
	}
	s.lineup = kit.NewChoice(0, options...)
	s.form.Focus = s.count
	s.defaultButton = s.start
	s.loadLineup(initial)
	s.refreshFields()
	return s
}

// lineupOption returns the option for a line-up, labelled with its players.
func lineupOption(index int, lineup match.Lineup) kit.Option[int] {
	if len(lineup.Players) == 0 {
		return kit.Option[int]{
			Value:       index,
			Label:       "New",
			Description: "No names, and the usual options. Left and right show earlier line-ups.",
		}
	}
	var names []string
	for seat, player := range lineup.Players {
		bowler := bowling.Bowler{Player: player.Decode(), Seat: bowling.Seat(seat)}
		names = append(names, text.Name(bowler.Label(), nameFieldWidth))
	}
	who := strings.Join(names, ", ")
	return kit.Option[int]{
		Value:       index,
		Label:       text.Name(who, optionFieldWidth-2),
		Description: text.Cut(who, hintWidth-1) + ". Left and right show other line-ups.",
	}
}

// loadLineup fills in all the answers from a line-up.
func (s *setupScreen) loadLineup(lineup match.Lineup) {
	s.setupOptions = newSetupOptions(lineup)
	s.league.setNames(s.directory.Seasons.Names(), "")
	var players []*playerFields
	for i, player := range lineup.Players {
		player.Team = cmp.Or(player.Team, bothTeams[i%2])
		players = append(players, newPlayerFields(player.Decode()))
	}
	s.setPlayers(players)
}

// setPlayers puts some players on the form and empties the remaining lines. Given no players, it
// shows two empty lines.
func (s *setupScreen) setPlayers(players []*playerFields) {
	count := copy(s.players[:], players)
	s.count.Value = cmp.Or(count, defaultPlayerCount)
	for i := count; i < len(s.players); i++ {
		s.players[i] = newPlayerFields(bowling.Player{Team: bothTeams[i%2]})
	}
}

func (s *setupScreen) shownPlayers() []*playerFields { return s.players[:s.count.Value] }

// waitingForAverages reports whether the handicaps need a history that has not been read yet.
func (s *setupScreen) waitingForAverages() bool { return s.usesAverages() && !s.directory.loaded }

func (s *setupScreen) Init() tea.Cmd { return s.directory.load(s.Screens) }

func (s *setupScreen) Info() kit.Info {
	enterAction := "next"
	switch s.form.Focus {
	case s.start:
		enterAction = "start"
	case s.invite:
		enterAction = "invite"
	case s.openLeague:
		enterAction = "open"
	}
	return kit.Info{
		Title:  kit.If(s.onLane(), LaneTitle, Title),
		Status: "New game",
		Help:   kit.If(s.onLane(), assets.LaneHelp, assets.BowlingHelp),
		Keys:   append(s.form.Keys(enterAction), kit.ToMenu),
		Typing: s.form.Typing(),
		Busy:   s.waitingForAverages(),
	}
}

// playerControls returns the controls to show on a player's line, each labelled with its column's heading.
func (s *setupScreen) playerControls(p *playerFields) []labelledControl {
	controls := []labelledControl{{"Name", p.name}}
	if s.usesAverages() && !s.onLane() {
		controls = append(controls, labelledControl{"Avg", p.average})
	}
	if s.usesHandicaps() {
		controls = append(controls, labelledControl{"Hcp", p.handicap})
	}
	if s.usesTeams() {
		controls = append(controls, labelledControl{"Team", p.team})
	}
	if s.onLane() {
		controls = append(controls, labelledControl{"Bowler", p.kind})
	}
	return controls
}

// optionControls returns the controls to show in the panel of options.
func (s *setupScreen) optionControls() []labelledControl {
	var controls []labelledControl
	if len(s.lineups) > 1 {
		controls = append(controls, labelledControl{"Line-up", s.lineup})
	}
	controls = append(controls, s.controls()...)
	if s.inLeague() {
		controls = append(controls, s.leagueControls()...)
	}
	return controls
}

// formRows returns all the controls that are shown, in the rows through which the focus moves.
func (s *setupScreen) formRows() [][]kit.Control {
	rows := append(controlRows(s.optionControls()), []kit.Control{s.count})
	for _, p := range s.shownPlayers() {
		var row []kit.Control
		for _, c := range s.playerControls(p) {
			row = append(row, c.control)
		}
		rows = append(rows, row)
	}
	return append(rows, []kit.Control{s.start, s.invite})
}

func (s *setupScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	defer s.refreshFields()
	switch msg := msg.(type) {
	case directoryLoadedMsg:
		if s.directory.receive(msg) {
			s.receiveLeagues()
		}
		return s, nil
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	case kit.Key:
		s.notice = kit.Notice{}
		if key.Matches(msg, kit.Back) {
			s.directory.cancel()
			return nil, nil
		}
	}
	if s.waitingForAverages() {
		return s, nil
	}
	return s.updateForm(msg), nil
}

// receiveLeagues offers the leagues of a directory that has just been read.
func (s *setupScreen) receiveLeagues() {
	wasPicked := s.league.isPicked()
	s.league.setNames(s.directory.Seasons.Names(), s.league.value())
	if wasPicked && !s.league.isPicked() {
		s.league.choice.Set(pickedNew) // Its name is still to be typed.
	}
	if s.inLeague() {
		s.loadLeague()
	}
}

// updateForm passes a message to the form, and returns the screen to show next.
func (s *setupScreen) updateForm(msg tea.Msg) kit.Screen {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Horizontal) {
		switch s.form.Focus {
		case s.start:
			s.form.Focus = s.invite
			return s
		case s.invite:
			s.form.Focus = s.start
			return s
		}
	}
	before := s.leadingAnswers()
	confirmed := s.form.Update(s.formRows(), msg)
	switch {
	case !confirmed:
		s.updateDependentAnswers(before)
	case s.form.Focus == s.start || s.form.Focus == s.invite:
		return s.submit()
	case s.form.Focus == s.openLeague:
		return s.showLeague()
	default:
		s.form.Advance(s.formRows(), s.defaultButton)
	}
	return s
}

// leadingAnswers holds the values of the controls that fill in other answers when they change.
type leadingAnswers struct {
	lineup, league, count int
	teams                 [2]int
}

func (s *setupScreen) leadingAnswers() leadingAnswers {
	return leadingAnswers{
		lineup: s.lineup.Value(),
		league: s.league.choice.Value(),
		count:  s.count.Value,
		teams:  [2]int{s.teamNames[0].choice.Value(), s.teamNames[1].choice.Value()},
	}
}

// updateDependentAnswers fills in the answers that follow from whichever leading answer has changed.
func (s *setupScreen) updateDependentAnswers(before leadingAnswers) {
	now := s.leadingAnswers()
	switch {
	case now.lineup != before.lineup:
		s.loadLineup(s.lineups[now.lineup])
	case now.league != before.league:
		s.loadLeague()
		teamsJustAppeared := before.league == pickedNone && now.league == pickedNew && !s.teams.Value()
		s.splitIntoTeams(teamsJustAppeared)
	case now.teams != before.teams:
		s.loadRosters([2]bool{now.teams[0] != before.teams[0], now.teams[1] != before.teams[1]})
	case now.count != before.count && s.inLeague():
		s.splitIntoTeams(false)
	}
}

// refreshFields fits the players' fields to the other answers. Above all it sets the placeholders,
// which are the name, average and handicap that an empty field stands for.
func (s *setupScreen) refreshFields() {
	if s.inLeague() {
		s.week.suggestWeek(s.season(), league.Match{Fixture: league.Fixture{Teams: s.chosenTeams()}})
	}
	terms, _, _ := s.parseHandicapTerms()
	nameWidth := nameFieldWidth
	if len(s.playerControls(s.players[0])) == maxPlayerControls {
		nameWidth -= 2
	}
	for seat, p := range s.shownPlayers() {
		unnamed := bowling.Bowler{Seat: bowling.Seat(seat)}
		if s.onLane() {
			unnamed.Computer = p.kind.Value().skill
			unnamed.Bumpers = p.kind.Value().bumpers
			unnamed.Guided = p.kind.Value().guided
		}
		p.name.Placeholder = unnamed.Label()
		p.name.Completions = s.directory.Names
		p.name.Resize(nameWidth)
		p.allowBlind(s.inLeague())
		if s.inLeague() {
			s.refreshLeagueFields(p)
			continue
		}

		p.average.Placeholder = "-"
		player := bowling.Player{Name: p.name.Value(), Bumpers: unnamed.Bumpers, Guided: unnamed.Guided}
		if stored, found := s.directory.Average(player, s.rules.Value(), s.onLane()); found {
			p.average.Placeholder = formatScore(stored)
		}

		var handicap bowling.Score
		if !s.usesAverages() {
			handicap = s.directory.LastHandicap(p.name.Value())
		} else if average, err := parseScore(p.average); err == nil {
			handicap = terms.Handicap(average)
		}
		p.handicap.Placeholder = formatScore(handicap)
	}
}
