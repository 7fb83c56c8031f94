package screens

import (
	"fmt"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// bowlerForm is the screen that edits a bowler of a game in play, or adds a late bowler.
type bowlerForm struct {
	*kit.FormScreen
	roster *rosterScreen
	// original is the bowler as they were when the form opened.
	original bowling.Bowler
	// joining is set for a bowler who is not on the sheet yet.
	joining bool
	*playerFields
	// score is for a blind score, or for a game that was recorded as a total without its balls.
	score *kit.Field
	done  *kit.Button
}

func newBowlerForm(roster *rosterScreen, b *bowling.Bowler) kit.Screen {
	const scoreHint = "The score without handicap. A blind's is the average less the penalty."
	v := roster.view()
	s := &bowlerForm{
		roster:       roster,
		original:     *b,
		joining:      int(b.Seat) == len(v.Bowlers),
		playerFields: newPlayerFields(b.Player),
		score:        kit.NewField("", "-", scoreHint, fields.NumberWidth),
		done:         &kit.Button{Label: "Done", Description: "Press Enter to go back to the sheet."},
	}
	unnamed := bowling.Bowler{Seat: b.Seat}
	s.name.Placeholder = unnamed.Label()
	s.handicap.Description = "Pins added to each game."
	if !s.joining && b.Computer == bowling.Person { // A seat cannot pass from a person to a computer.
		s.kind = kit.NewChoice(s.kind.Value(), personOptions...)
	}
	if b.Game.TotalOnly() {
		s.score.Suggest(fmt.Sprint(b.Game.Score()))
	}
	if b.Derived.Blind {
		s.score.Clear()
	}
	isBlind := b.Absent() && (v.Season == nil || !league.IsVacancy(b.Name)) // A vacancy goes by its name.
	couldBeAbsent := !v.Lane && !b.Game.TotalOnly() && !hasBowled(b)
	s.allowBlind(b.Absent() || couldBeAbsent)
	s.team.Set(teamRole{team: b.Team, blind: isBlind})
	s.FormScreen = kit.NewFormScreen(roster.about(), kit.If(s.joining, "Add a late bowler", "Edit a bowler"), roster)
	s.Rows = s.controls
	s.Submit = s.submit
	roster.news.clearNotice()
	return s.FormScreen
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

func (s *bowlerForm) gameUsesHandicaps() bool {
	v := s.roster.view()
	return (v.Outcome != nil && v.Outcome.Terms.Percent > 0) || anyHandicap(v.Bowlers)
}

// isAbsent reports whether the answers give the line a blind score.
func (s *bowlerForm) isAbsent() bool {
	return s.team.Value().blind || (s.roster.view().Season != nil && league.IsVacancy(s.name.Value()))
}

// needsAverage reports whether the name is that of a newcomer to the league who has no entering average.
func (s *bowlerForm) needsAverage() bool {
	v := s.roster.view()
	name := s.name.Text()
	if v.Season == nil || name == "" || league.IsVacancy(name) || !s.gameUsesHandicaps() {
		return false
	}
	return v.Season.IsNewcomer(name) && v.Season.EnteringAverage(name) == 0
}

// hasTotalOnly reports whether the bowler's game was recorded as a total, other than a blind score.
func (s *bowlerForm) hasTotalOnly() bool { return s.original.Game.TotalOnly() && !s.original.Absent() }

// controls returns the controls to show. A late bowler is asked only for what the game uses. If that
// is a name alone, there is no button to pass on the way back to the sheet.
func (s *bowlerForm) controls() []kit.FormRow {
	s.refreshSuggestions()
	controls := []kit.FormRow{kit.Labelled("Name", s.name)}
	isScorer := s.roster.view().IsScorer() // A friend may change their name, and nothing that bears on the result.
	if isScorer && s.needsAverage() {
		controls = append(controls, kit.Labelled("Average", s.average))
	}
	if isScorer && (!s.joining || s.gameUsesHandicaps()) {
		controls = append(controls, kit.Labelled("Handicap", s.handicap))
	}
	if isScorer && (!s.joining || s.original.Team != bowling.NoTeam) {
		controls = append(controls, kit.Labelled("Team", s.team))
	}
	if isScorer && (s.isAbsent() || s.hasTotalOnly()) {
		controls = append(controls, kit.Labelled("Score", s.score))
	}
	if s.roster.view().Lane && s.original.Computer == bowling.Person {
		controls = append(controls, kit.Labelled("Bowler", s.kind))
	}
	if len(controls) == 1 {
		return controls
	}
	return append(controls, kit.Labelled("", s.done))
}

// refreshSuggestions takes from earlier games the names that can be completed, and the blind score
// and the handicap that empty fields stand for.
func (s *bowlerForm) refreshSuggestions() {
	v := s.roster.view()
	player := bowling.Player{Name: s.name.Value()}
	s.name.Completions = s.roster.directory.Names
	s.score.Placeholder = "-"
	if v.Season == nil {
		if average, found := s.roster.directory.Average(player, v.Rules, v.Lane); found {
			usual := league.Usual()
			s.score.Placeholder = fmt.Sprint(usual.Blind(average))
		}
		if s.joining && s.gameUsesHandicaps() {
			s.handicap.Placeholder = fmt.Sprint(s.roster.directory.LastHandicap(player.Name))
		}
		return
	}
	figures := v.Season.Figures(v.Outcome.Match, player)
	if average, _ := fields.Entering(s.average); average > 0 && s.needsAverage() {
		figures.Handicap = v.Outcome.Terms.Handicap(average)
		figures.Blind = v.Outcome.Terms.Blind(average)
	}
	s.score.Placeholder = fmt.Sprint(figures.Blind)
	if s.leavesHandicapToLeague() {
		s.handicap.Placeholder = fmt.Sprint(figures.Handicap)
	}
}

// leavesHandicapToLeague reports whether an empty field stands for the league's handicap. It stands for
// 0 outside a league, for a bowler without a name, and for one who was given 0 and has not been replaced.
func (s *bowlerForm) leavesHandicapToLeague() bool {
	givenZero := !s.joining && !s.original.Derived.Handicap && s.original.Handicap == 0 && !s.isRenamed()
	return s.roster.view().Season != nil && s.name.Text() != "" && !givenZero
}

func (s *bowlerForm) isRenamed() bool {
	return !bowling.SameName(s.original.Name, text.Sanitize(s.name.Value()))
}

// submit checks the answers and makes the moves that they call for. It returns the screen to show next.
func (s *bowlerForm) submit() (kit.Screen, error) {
	player, err := s.parse()
	switch {
	case err != nil:
		return nil, err
	case s.isRenamed() && league.IsVacancy(s.original.Name):
		player = s.asSomeoneElse(player)
	case s.renamesInOwnSeries(player):
		return s.askIfSamePerson(player), nil
	}
	return s.apply(player)
}

// parse returns the player that the answers describe.
func (s *bowlerForm) parse() (player bowling.Player, err error) {
	v := s.roster.view()
	if !v.IsScorer() {
		typed, _ := s.player()
		player = s.original.Player
		player.Name = typed.Name
		player.Bumpers = typed.Bumpers
		player.Guided = typed.Guided
		return player, nil
	}
	if player, err = s.player(); err != nil {
		return player, err
	}
	score, err := fields.Score(s.score, bowling.ErrScore)
	if err != nil && (s.isAbsent() || s.hasTotalOnly()) {
		return player, err
	}
	if s.isAbsent() {
		player.Blind = max(score, 1) // A Blind of 0 would mean that the bowler is present.
	}
	player.Entering = s.original.Entering
	player.Substitute = s.original.Substitute
	if v.Season == nil {
		return player, nil
	}

	player.Derived.Handicap = s.leavesHandicapToLeague() && s.handicap.Text() == ""
	player.Derived.Blind = s.isAbsent() && s.score.Text() == ""
	if s.isRenamed() {
		player.Entering = 0
		player.Substitute = v.Season.League.IsSubstitute(player.Name, v.LeagueInfo.TeamName(player.Team))
	}
	if s.needsAverage() {
		player.Entering, err = fields.Entering(s.average)
	}
	return player, err
}

// asSomeoneElse returns a player without the figures that the form still holds of the original bowler.
func (s *bowlerForm) asSomeoneElse(player bowling.Player) bowling.Player {
	inLeague := s.roster.view().Season != nil
	if !inLeague {
		player.Entering = 0
		player.Substitute = true
	}
	if player.Handicap == s.original.Handicap && !player.Derived.Handicap && s.gameUsesHandicaps() {
		player.Handicap = s.roster.directory.LastHandicap(player.Name)
		player.Derived.Handicap = inLeague
	}
	return player
}

// renamesInOwnSeries reports whether the answers change a person's name in a series whose other
// games this player may change too.
func (s *bowlerForm) renamesInOwnSeries(player bowling.Player) bool {
	v := s.roster.view()
	// The earlier games of a shared table on a server are not the player's own to change.
	sharedOnServer := v.Shared && s.roster.Env.Key != ""
	ownSeries := v.InSeries && v.IsScorer() && !sharedOnServer
	oldName, newName := bowling.FoldName(s.original.Name), bowling.FoldName(player.Name)
	renamed := oldName != newName && oldName != "" && newName != "" && !league.IsVacancy(newName)
	return ownSeries && renamed && !s.joining && player.Computer == bowling.Person
}

// apply makes the moves that give the line a player, and any new total, and returns the game's screen.
func (s *bowlerForm) apply(player bowling.Player) (kit.Screen, error) {
	var moves []bowling.Move
	score, _ := fields.Score(s.score, bowling.ErrScore)
	if !player.Absent() && s.hasTotalOnly() && score != s.original.Game.Score() {
		moves = append(moves, bowling.Total{Seat: s.original.Seat, Score: score})
	}
	switch {
	case s.joining:
		moves = append(moves, bowling.Join{Player: player})
	case player != s.original.Player:
		moves = append(moves, bowling.Edit{Seat: s.original.Seat, Player: player})
	}
	for _, move := range moves {
		if err := s.roster.tryMove(match.SheetMove{Move: move}); err != nil {
			return nil, err
		}
	}
	return s.roster.gameScreen(), nil
}
