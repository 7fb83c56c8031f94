package screens

import (
	"cmp"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

// bowlerForm is the screen that edits a bowler of a game in play, or adds a late bowler.
type bowlerForm struct {
	dialog
	roster *rosterScreen
	// original is the bowler as they were when the form opened.
	original bowling.Bowler
	// joining is set for a bowler who is not on the sheet yet.
	joining   bool
	directory directoryLoader
	*playerFields
	// score is for a blind score, or for a game that was recorded as a total without its balls.
	score *kit.Field
	done  *kit.Button
}

func newBowlerForm(roster *rosterScreen, b *bowling.Bowler) *bowlerForm {
	const scoreHint = "The score without handicap. A blind's is the average less the penalty."
	v := roster.view()
	s := &bowlerForm{
		roster:       roster,
		original:     *b,
		joining:      int(b.Seat) == len(v.Bowlers),
		directory:    newDirectoryLoader(),
		playerFields: newPlayerFields(b.Player),
		score:        kit.NewField("", "-", scoreHint, numberFieldWidth),
		done:         &kit.Button{Label: "Done", Description: "Press Enter to go back to the sheet."},
	}
	unnamed := bowling.Bowler{Seat: b.Seat}
	s.name.Placeholder = unnamed.Label()
	s.handicap.Description = "Pins added to each game."
	if !s.joining && b.Computer == bowling.Person { // A seat cannot pass from a person to a computer.
		s.kind = kit.NewChoice(s.kind.Value(), personOptions...)
	}
	if b.Game.TotalOnly() {
		s.score.Suggest(formatScore(b.Game.Score()))
	}
	isBlind := b.Blind > 0
	couldBeAbsent := !v.Lane && !b.Game.TotalOnly() && !hasBowled(b)
	s.allowBlind(isBlind || couldBeAbsent)
	s.team.Set(teamRole{team: b.Team, blind: isBlind})
	s.form.Focus = s.name
	roster.news.clearNotice()
	return s
}

// newLateBowler returns an unnamed bowler for the next seat. If there are teams, the bowler is on
// the smaller team.
func newLateBowler(sheet *match.Sheet) *bowling.Bowler {
	teamSizes := map[bowling.Team]int{}
	for _, other := range sheet.Bowlers {
		teamSizes[other.Team]++
	}
	b := &bowling.Bowler{Seat: bowling.Seat(len(sheet.Bowlers))}
	switch {
	case teamSizes[bowling.TeamA] > teamSizes[bowling.TeamB]:
		b.Team = bowling.TeamB
	case teamSizes[bowling.TeamB] > 0:
		b.Team = bowling.TeamA
	}
	return b
}

func (s *bowlerForm) Init() tea.Cmd { return s.directory.load(s.roster.Screens) }

func (s *bowlerForm) Info() kit.Info {
	return kit.Info{
		Title:  Title,
		Status: "Bowlers",
		Help:   assets.RosterHelp,
		Keys:   s.keys(),
		Typing: s.form.Typing(),
		Feed:   s.roster.client,
	}
}

func (s *bowlerForm) gameUsesHandicaps() bool {
	v := s.roster.view()
	return v.LeagueInfo.Terms.Percent > 0 || anyHandicap(v.Bowlers)
}

// hasTotalOnly reports whether the bowler's game was recorded as a total, other than a blind score.
func (s *bowlerForm) hasTotalOnly() bool { return s.original.Game.TotalOnly() && s.original.Blind == 0 }

// controls returns the controls to show. A late bowler is asked only for what the game uses. If that
// is a name alone, there is no button to pass on the way back to the sheet.
func (s *bowlerForm) controls() []labelledControl {
	controls := []labelledControl{{"Name", s.name}}
	isScorer := s.roster.view().IsScorer() // A friend may change their name, and nothing that bears on the result.
	if isScorer && (!s.joining || s.gameUsesHandicaps()) {
		controls = append(controls, labelledControl{"Handicap", s.handicap})
	}
	if isScorer && (!s.joining || s.original.Team != bowling.NoTeam) {
		controls = append(controls, labelledControl{"Team", s.team})
	}
	if isScorer && (s.team.Value().blind || s.hasTotalOnly()) {
		controls = append(controls, labelledControl{"Score", s.score})
	}
	if s.roster.view().Lane && s.original.Computer == bowling.Person {
		controls = append(controls, labelledControl{"Bowler", s.kind})
	}
	if len(controls) == 1 {
		return controls
	}
	return append(controls, labelledControl{"", s.done})
}

func (s *bowlerForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	defer s.refreshSuggestions()
	if s.directory.receive(msg) {
		return s, nil
	}
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		s.directory.cancel()
		return s.roster, nil
	}
	if s.updateForm(s.controls(), msg) {
		return s.submit(), nil
	}
	return s, nil
}

// refreshSuggestions takes from earlier games the names that can be completed, and the blind score
// and the handicap that empty fields stand for.
func (s *bowlerForm) refreshSuggestions() {
	v := s.roster.view()
	name := s.name.Value()
	terms := cmp.Or(v.LeagueInfo.Terms, league.Usual())
	averages := s.directory.Averages(v.LeagueInfo.League)
	average, hasAverage := averages.Of(bowling.Player{Name: name}, v.Rules, v.Lane)

	s.name.Completions = s.directory.Names
	s.score.Placeholder = "-"
	if hasAverage {
		s.score.Placeholder = formatScore(terms.Blind(average))
	}
	if !s.joining || !s.gameUsesHandicaps() {
		return
	}
	switch {
	case v.LeagueInfo.League == "":
		s.handicap.Placeholder = formatScore(s.directory.LastHandicap(name))
	case hasAverage:
		s.handicap.Placeholder = formatScore(terms.Handicap(average))
	default:
		s.handicap.Placeholder = "0"
	}
}

// submit checks the answers and makes the moves that they call for. It returns the screen to show next.
func (s *bowlerForm) submit() kit.Screen {
	player, err := s.player()
	if err != nil {
		s.showError(s.handicap, err)
		return s
	}
	blind := s.team.Value().blind
	score, err := parseScore(s.score)
	if err != nil && (blind || s.hasTotalOnly()) {
		s.showError(s.score, bowling.ErrScore)
		return s
	}

	var moves []bowling.Move
	switch {
	case blind:
		player.Blind = max(score, 1) // A Blind of 0 would mean that the bowler is present.
	case s.hasTotalOnly() && score != s.original.Game.Score():
		moves = append(moves, bowling.Total{Seat: s.original.Seat, Score: score})
	}
	player.Entering = s.original.Entering
	switch {
	case s.joining:
		moves = append(moves, bowling.Join{Player: player})
	case player != s.original.Player:
		moves = append(moves, bowling.Edit{Seat: s.original.Seat, Player: player})
	}

	if s.renamesInOwnSeries(player) {
		return newSamePersonDialog(s, player.Name, moves)
	}
	return s.playMoves(moves)
}

// renamesInOwnSeries reports whether the answers change a person's name in a series whose other
// games this player may change too.
func (s *bowlerForm) renamesInOwnSeries(player bowling.Player) bool {
	v := s.roster.view()
	// The earlier games of a shared table on a server are not the player's own to change.
	sharedOnServer := v.Shared && s.roster.Env.Key != ""
	ownSeries := v.InSeries && v.IsScorer() && !sharedOnServer
	oldName, newName := bowling.FoldName(s.original.Name), bowling.FoldName(player.Name)
	renamed := oldName != newName && oldName != "" && newName != ""
	return ownSeries && renamed && !s.joining && player.Computer == bowling.Person
}

// playMoves makes the moves and returns the game's screen. If a move is refused it returns the form,
// which then shows the reason.
func (s *bowlerForm) playMoves(moves []bowling.Move) kit.Screen {
	for _, move := range moves {
		if !s.roster.playOnSheet(move) {
			s.notice = s.roster.news.notice
			s.roster.news.clearNotice()
			return s
		}
	}
	s.directory.cancel()
	return s.roster.gameScreen()
}

func (s *bowlerForm) View(f kit.Frame) kit.Block {
	title := "Edit a bowler"
	if s.joining {
		title = "Add a late bowler"
	}
	return s.viewForm(f.Theme, title, s.controls())
}
