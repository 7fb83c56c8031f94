package screens

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

// bowlerForm is the form for a bowler who is being changed or added.
type bowlerForm struct {
	dialog
	roster *rosterScreen
	was    bowling.Bowler
	// joining is set for a bowler who is not on the sheet yet.
	joining bool
	known   directoryLoader
	*playerFields
	// score is a blind's, or that of a game which is a total alone.
	score *kit.Field
	done  *kit.Button
}

func newBowlerForm(from *rosterScreen, b *bowling.Bowler) *bowlerForm {
	s := &bowlerForm{
		roster: from, was: *b, joining: int(b.Seat) == len(from.view().Bowlers), known: newDirectoryLoader(), playerFields: newPlayerFields(b.Player),
		score: kit.NewField("", "-", "The score without handicap. A blind's is the average less the penalty.", numberFieldWidth),
		done:  &kit.Button{Label: "Done", Description: "Press Enter to go back to the sheet."},
	}
	s.name.Placeholder, s.handicap.Description = (&bowling.Bowler{Seat: b.Seat}).Label(), "Pins added to each game."
	if !s.joining && b.Computer == bowling.Person {
		s.kind = kit.NewChoice(s.kind.Value(), personKinds...)
	}
	if b.Game.TotalOnly() {
		s.score.Suggest(formatScore(b.Game.Score()))
	}
	s.offerBlind(b.Blind > 0 || !from.view().Lane && !b.Game.TotalOnly() && len(b.Game.Frame(1).Balls()) == 0)
	s.team.Set(teamPlace{b.Team, b.Blind > 0})
	s.form.Focus = s.name
	from.news.clearNotice()
	return s
}

func (s *bowlerForm) Init() tea.Cmd { return s.known.begin(s.roster.Screens) }

func (s *bowlerForm) Info() kit.Info {
	return kit.Info{Title: Title, Status: "Bowlers", Help: assets.RosterHelp, Keys: s.keys(), Typing: s.form.Typing(), Client: s.roster.client}
}

// latecomer is on the smaller team, if there are teams.
func latecomer(sheet *match.Sheet) *bowling.Bowler {
	b, members := &bowling.Bowler{Seat: bowling.Seat(len(sheet.Bowlers))}, map[bowling.Team]int{}
	for _, other := range sheet.Bowlers {
		members[other.Team]++
	}
	switch {
	case members[bowling.TeamA] > members[bowling.TeamB]:
		b.Team = bowling.TeamB
	case members[bowling.TeamB] > 0:
		b.Team = bowling.TeamA
	}
	return b
}

func (s *bowlerForm) handicapped() bool {
	v := s.roster.view()
	return v.LeagueInfo.Terms.Percent > 0 || slices.ContainsFunc(v.Bowlers, func(b bowling.Bowler) bool { return b.Handicap > 0 })
}

func (s *bowlerForm) totalOnly() bool { return s.was.Game.TotalOnly() && s.was.Blind == 0 }

// shown asks a late bowler only for what the game uses. If that is a name alone, there
// is no button to pass on the way back to the sheet.
func (s *bowlerForm) shown() []labelledControl {
	shown := []labelledControl{{"Name", s.name}}
	if !s.joining || s.handicapped() {
		shown = append(shown, labelledControl{"Handicap", s.handicap})
	}
	if !s.joining || s.was.Team != bowling.NoTeam {
		shown = append(shown, labelledControl{"Team", s.team})
	}
	if s.team.Value().blind || s.totalOnly() {
		shown = append(shown, labelledControl{"Score", s.score})
	}
	if s.roster.view().Lane && s.was.Computer == bowling.Person {
		shown = append(shown, labelledControl{"Bowler", s.kind})
	}
	if len(shown) == 1 {
		return shown
	}
	return append(shown, labelledControl{"", s.done})
}

func (s *bowlerForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	defer s.refresh()
	switch k, _ := msg.(kit.Key); {
	case s.known.receive(msg):
	case key.Matches(k, kit.Back):
		s.known.stop()
		return s.roster, nil
	case s.update(s.shown(), msg):
		return s.submit(), nil
	}
	return s, nil
}

// refresh shows what the records make of the name.
func (s *bowlerForm) refresh() {
	v, name := s.roster.view(), s.name.Value()
	terms := cmp.Or(v.LeagueInfo.Terms, league.Usual())
	average, found := s.known.Averages(v.LeagueInfo.League).Of(bowling.Player{Name: name}, v.Rules, v.Lane)
	s.name.Completions, s.score.Placeholder = s.known.Names, "-"
	if found {
		s.score.Placeholder = formatScore(terms.Blind(average))
	}
	switch {
	case !s.joining || !s.handicapped():
	case v.LeagueInfo.League == "":
		s.handicap.Placeholder = formatScore(s.known.Handicap(name))
	case found:
		s.handicap.Placeholder = formatScore(terms.Handicap(average))
	default:
		s.handicap.Placeholder = "0"
	}
}

// moves returns those that the form asks for, or else the control that is wrong.
func (s *bowlerForm) moves() (bowling.Player, []bowling.Move, kit.Control, error) {
	player, err := s.player()
	if err != nil {
		return player, nil, s.handicap, err
	}
	var moves []bowling.Move
	switch score, err := numberIn(s.score, int(bowling.PerfectScore)); {
	case err != nil && (s.team.Value().blind || s.totalOnly()):
		return player, nil, s.score, bowling.ErrScore
	case s.team.Value().blind:
		player.Blind = bowling.Score(max(score, 1))
	case s.totalOnly() && bowling.Score(score) != s.was.Game.Score():
		moves = append(moves, bowling.Total{Seat: s.was.Seat, Score: bowling.Score(score)})
	}
	player.Entering = s.was.Entering
	switch {
	case s.joining:
		moves = append(moves, bowling.Join{Player: player})
	case player != s.was.Player:
		moves = append(moves, bowling.Edit{Seat: s.was.Seat, Player: player})
	}
	return player, moves, nil, nil
}

func (s *bowlerForm) submit() kit.Screen {
	player, moves, wrong, err := s.moves()
	if err != nil {
		s.refuse(wrong, err)
		return s
	}
	v, old, name := s.roster.view(), bowling.FoldName(s.was.Name), bowling.FoldName(player.Name)
	// The earlier games of a table on a server are not the player's own to change.
	ownSeries := v.InSeries && v.Scorer() && (!v.Shared || s.roster.Env.Key == "")
	if ownSeries && !s.joining && player.Computer == bowling.Person && old != name && old != "" && name != "" {
		return newSamePersonDialog(s, player.Name, moves)
	}
	return s.write(moves)
}

func (s *bowlerForm) write(moves []bowling.Move) kit.Screen {
	for _, move := range moves {
		if !s.roster.write(move) {
			s.notice = s.roster.news.notice
			s.roster.news.clearNotice()
			return s
		}
	}
	s.known.stop()
	return s.roster.screen()
}

func (s *bowlerForm) View(f kit.Frame) kit.Block {
	if s.joining {
		return s.view(f.Theme, "Add a late bowler", s.shown())
	}
	return s.view(f.Theme, "Edit a bowler", s.shown())
}
