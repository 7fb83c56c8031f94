package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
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
	directory directory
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
		lineups: screens.Lobby.Lineups(initial),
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
		Label:       text.Name(who, fields.OptionWidth-2),
		Description: text.Cut(who, kit.HintWidth-1) + ". Left and right show other line-ups.",
	}
}

// loadLineup fills in all the answers from a line-up.
func (s *setupScreen) loadLineup(lineup match.Lineup) {
	s.setupOptions = newSetupOptions(lineup)
	s.league.SetNames(s.directory.Seasons.Names(), "")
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
func (s *setupScreen) waitingForAverages() bool { return s.usesAverages() && s.directory.Loading() }

func (s *setupScreen) Init() tea.Cmd { return s.directory.refresh(s.Screens, s.receiveLeagues) }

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
		Title:  TitleFor(s.onLane()),
		Status: "New game",
		Help:   kit.If(s.onLane(), assets.LaneHelp, assets.BowlingHelp),
		Keys:   append(s.form.Keys(enterAction), kit.ToMenu),
		Typing: s.form.Typing(),
		Busy:   s.waitingForAverages(),
	}
}

// playerControls returns the controls to show on a player's line, each labelled with its column's heading.
func (s *setupScreen) playerControls(p *playerFields) []kit.FormRow {
	controls := []kit.FormRow{kit.Labelled("Name", p.name)}
	if s.usesAverages() && !s.onLane() {
		controls = append(controls, kit.Labelled("Avg", p.average))
	}
	if s.usesHandicaps() {
		controls = append(controls, kit.Labelled("Hcp", p.handicap))
	}
	if s.usesTeams() {
		controls = append(controls, kit.Labelled("Team", p.team))
	}
	if s.onLane() {
		controls = append(controls, kit.Labelled("Bowler", p.kind))
	}
	return controls
}

// optionControls returns the controls to show in the panel of options.
func (s *setupScreen) optionControls() []kit.FormRow {
	var controls []kit.FormRow
	if len(s.lineups) > 1 {
		controls = append(controls, kit.Labelled("Line-up", s.lineup))
	}
	controls = append(controls, s.controls()...)
	if s.inLeague() {
		controls = append(controls, s.leagueControls()...)
	}
	return controls
}

// formRows returns all the controls that are shown, in the rows through which the focus moves.
func (s *setupScreen) formRows() [][]kit.Control {
	rows := append(kit.ControlsOf(s.optionControls()), []kit.Control{s.count})
	for _, p := range s.shownPlayers() {
		rows = append(rows, slices.Concat(kit.ControlsOf(s.playerControls(p))...))
	}
	return append(rows, []kit.Control{s.start, s.invite})
}

func (s *setupScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	defer s.refreshFields()
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		s.directory.Cancel()
		return nil, nil
	}
	if s.waitingForAverages() {
		return s, nil
	}
	return s.updateForm(msg), nil
}

// receiveLeagues offers the leagues of a directory that has just been read.
func (s *setupScreen) receiveLeagues() {
	wasPicked := s.league.IsPicked()
	s.league.SetNames(s.directory.Seasons.Names(), s.league.Name())
	if wasPicked && !s.league.IsPicked() {
		s.league.Set(fields.PickedNew) // Its name is still to be typed.
	}
	if s.inLeague() {
		s.loadLeague()
	}
	s.refreshFields()
}

// updateForm passes a message to the form, and returns the screen to show next.
func (s *setupScreen) updateForm(msg tea.Msg) kit.Screen {
	before := s.leadingAnswers()
	confirmed := s.form.Update(s.formRows(), msg)
	switch {
	case !confirmed:
		s.updateDependentAnswers(before)
	case s.form.Focus == s.start || s.form.Focus == s.invite:
		return s.leadTo(s.submit())
	case s.form.Focus == s.openLeague:
		return s.leadTo(s.showLeague())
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
		league: s.league.Value(),
		count:  s.count.Value,
		teams:  [2]int{s.teamNames[0].Value(), s.teamNames[1].Value()},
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
		teamsJustAppeared := before.league == fields.PickedNone && now.league == fields.PickedNew && !s.teams.Value()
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
		s.weekRows() // They suggest the week, which the figures go by.
	}
	terms, _ := s.parseHandicapTerms()
	nameWidth := nameFieldWidth
	if len(s.playerControls(s.players[0])) == maxPlayerControls {
		nameWidth -= 3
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
			p.average.Placeholder = fmt.Sprint(stored)
		}

		var handicap bowling.Score
		if !s.usesAverages() {
			handicap = s.directory.LastHandicap(p.name.Value())
		} else if average, err := fields.Score(p.average, league.ErrAverage); err == nil {
			handicap = terms.Handicap(average)
		}
		p.handicap.Placeholder = fmt.Sprint(handicap)
	}
}

// leadTo returns the next screen, unless there is an error for the form to show.
func (s *setupScreen) leadTo(next kit.Screen, err error) kit.Screen {
	if err != nil {
		s.form.Refuse(err)
		return s
	}
	return next
}
