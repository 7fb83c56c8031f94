package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// gameEdit is a stored game as the file would have it. What the file lacks is kept.
type gameEdit struct {
	// claimed is set once a sheet of the file has been found to be the game.
	claimed bool
	played  dates.When
	info    match.LeagueInfo
	// source, if set, is a row whose rules and lane the game takes.
	source *checkedGame
	// lines holds the stored lines that change, and added the lines that the game lacks.
	lines map[*storedLine]line
	added []*checkedGame
	// differences says, row by row, how the file differs from the game. An edit without any only
	// adds lines, and is made without being asked for.
	differences []string
}

// line is one bowler's line of a game that is to be stored.
type line struct {
	player bowling.Player
	game   bowling.Game
	// stopped is set if the game is unfinished because it was ended early.
	stopped bool
}

func (l *storedLine) line() line { return line{player: l.Player, game: l.Game, stopped: l.Stopped} }

// differences lists how one row differs from the records.
type differences []string

// differ notes a field if its values differ, and reports whether they do.
func (d *differences) differ(field string, inFile, inRecords any) bool {
	newText, oldText := fmt.Sprint(inFile), fmt.Sprint(inRecords)
	if newText != oldText {
		*d = append(*d, fmt.Sprintf("%s is %.60q, and %.60q in the records", field, newText, oldText))
	}
	return newText != oldText
}

func (e *gameEdit) note(pos position, d ...string) {
	if len(d) > 0 {
		e.differences = append(e.differences, fmt.Sprintf("%s: %s", pos, strings.Join(d, "; ")))
	}
}

func (e *gameEdit) isEmpty() bool { return e.differences == nil && e.added == nil }

// editDetails lays a sheet's date, league and fixture over those of a stored game.
func (p *planner) editDetails(game *storedGame, s *sheet) {
	var d differences
	e := &game.edit
	first := s.first()
	sameDate := isSameTime(s.played, e.played) || (!s.hasID() && s.played.Date(p.zone) == e.played.Date(p.zone))
	if first.Date != "" && !sameDate && d.differ("the date", formatWhen(s.played), formatWhen(e.played)) {
		e.played = s.played
	}
	if first.League != "" && !bowling.SameName(first.League, e.info.League) {
		d.differ("league", first.League, e.info.League)
		e.info = s.leagueInfo()
	}
	if s.hasID() && first.hasColumn["rules"] && d.differ("rules", first.game.Rules(), game.lines[0].Game.Rules()) {
		e.source = first
	}
	wasOnLane := game.record.Session.Setup().Lane
	if s.hasID() && first.hasColumn["on_screen"] && d.differ("on_screen", first.Lane, wasOnLane) {
		e.source = first
	}
	for i, name := range s.fixture.Teams {
		if name != "" && !bowling.SameName(name, export.CleanName(e.info.Teams[i])) {
			d.differ("team_name", name, e.info.Teams[i])
			e.info.Teams[i] = name
		}
	}
	if e.info.League != "" {
		p.editFixture(game, s, &d)
	}
	e.note(first.pos, d...)
}

func (p *planner) editFixture(game *storedGame, s *sheet, d *differences) {
	fixture := &game.edit.info.Fixture
	has := s.first().hasColumn
	week := fixture.Week
	if season := p.seasons.Named(game.record.LeagueInfo.League); season != nil {
		week = cmp.Or(week, season.MatchOf(game.Entry, game.record).Week)
	}
	if s.fixture.Week > 0 && d.differ("week", s.fixture.Week, week) {
		fixture.Week = s.fixture.Week
	}
	if has["second_match"] && d.differ("second_match", s.fixture.Second, fixture.Second) {
		fixture.Second = s.fixture.Second
	}
	for i, side := range league.Sides() {
		hasBowled := slices.ContainsFunc(s.games, func(g *checkedGame) bool { return g.Team == side })
		isKnown := has["match_forfeit_a"] || s.fixture.Forfeits[i] || (hasBowled && !game.hasTeam(side))
		if isKnown && d.differ("the forfeit of "+fixture.Teams[i], s.fixture.Forfeits[i], fixture.Forfeits[i]) {
			fixture.Forfeits[i] = s.fixture.Forfeits[i]
		}
	}
	stored := fixture.Ruling
	stored.Reason = export.CleanName(stored.Reason)
	if has["match_points_reason"] && d.differ("the ruling", s.fixture.Ruling, stored) {
		fixture.Ruling = s.fixture.Ruling
	}
}

func (g *storedGame) hasTeam(team bowling.Team) bool {
	return slices.ContainsFunc(g.lines, func(l *storedLine) bool { return l.Team == team })
}

// editLine lays a file's game over the stored line that it is.
func (p *planner) editLine(g *checkedGame, s *sheet) {
	stored := g.stored
	var d differences
	edited := stored.line()
	given := g.player()
	// inUse has the figures that the stored line counts with.
	inUse := stored.Player
	info := stored.game.record.LeagueInfo
	if season := p.seasons.Named(info.League); season != nil && inUse.Derived != (bowling.Derived{}) {
		inUse = season.Figures(season.MatchOf(stored.game.Entry, stored.game.record), inUse).Apply(inUse)
	}

	areVacancies := g.vacant && league.IsVacancy(stored.Name)
	isRespelt := !stored.isBowler(g) && !areVacancies
	if (isRespelt || s.hasID()) && d.differ("player", g.Player, export.CleanName(stored.Name)) {
		edited.player.Name = g.Player
		edited.player.Substitute = g.Substitute
	}
	if editGame(&edited, g, inUse, &d) {
		edited.player.Blind = given.Blind
		edited.player.Derived.Blind = given.Derived.Blind
	}
	joinsLeague := stored.game.record.LeagueInfo.League == "" && g.League != ""
	lacksHandicaps := info.AsPlayed && g.hasColumn["entering_average"] && !g.hasColumn["handicap"]
	couldBeDerived := stored.Handicap == 0 && given.Derived.Handicap && !stored.Derived.Handicap
	handicapDiffers := false
	if handicap := g.givenHandicap(); handicap != nil {
		handicapDiffers = d.differ("handicap", *handicap, inUse.Handicap)
	} else if couldBeDerived && (joinsLeague || lacksHandicaps) {
		handicapDiffers = d.differ("handicap", "worked out", 0)
	}
	if handicapDiffers {
		edited.player.Handicap = given.Handicap
		edited.player.Derived.Handicap = given.Derived.Handicap
	}
	hasOwnTeams := s.stored != nil && (g.Team != bowling.NoTeam || g.hasColumn["team"])
	if hasOwnTeams && d.differ("team", g.Team, stored.Team) {
		edited.player.Team = g.Team
	}
	if given.Entering > 0 && d.differ("entering_average", given.Entering, stored.Entering) {
		edited.player.Entering = given.Entering
	}
	if g.hasColumn["computer"] && d.differ("computer", g.Computer, stored.Computer) {
		edited.player.Computer = g.Computer
	}
	if g.hasColumn["bumpers"] && d.differ("bumpers", g.Bumpers, stored.Bumpers) {
		edited.player.Bumpers = g.Bumpers
	}
	if g.hasColumn["guided"] && d.differ("guided", g.Guided, stored.Guided) {
		edited.player.Guided = g.Guided
	}

	e := &stored.game.edit
	e.note(g.pos, d...)
	if e.lines == nil {
		e.lines = map[*storedLine]line{}
	}
	if d != nil || e.source != nil {
		e.lines[stored] = edited
	}
}

// editGame gives a line the file's game if that differs, and reports whether it did.
func editGame(edited *line, g *checkedGame, inUse bowling.Player, d *differences) bool {
	stored := g.stored
	before := len(*d)
	switch {
	case g.vacant && league.IsVacancy(stored.Name) && stored.Blind == 0 && stored.Game.Score() == g.game.Score():
		// File format 2 has a vacancy as a bowler with a total.
	case g.Blind && inUse.Blind > 0:
		if blind := g.givenBlind(); blind != nil {
			d.differ("score", *blind, inUse.Blind)
		}
	case g.Blind || inUse.Blind > 0:
		d.differ("blind", g.Blind, inUse.Blind > 0)
	case g.game.TotalOnly():
		if !d.differ("score", g.game.Score(), stored.Game.Score()) {
			d.differ("retired", false, stored.Retired)
		}
	case d.differ("marks", g.game.String(), stored.Game.String()):
		d.differ("score", g.game.Score(), stored.Game.Score())
	case g.hasColumn["leaves"]:
		d.differ("leaves", export.FormatLeaves(&g.game), export.FormatLeaves(&stored.Game))
	}
	if len(*d) > before {
		edited.game = g.game
	}
	return len(*d) > before
}

// replacement returns a stored game with its edit made.
func (g *storedGame) replacement() (store.Replacement, error) {
	e := &g.edit
	record := *g.record
	record.LeagueInfo = e.info
	entry := g.Entry
	entry.Played = e.played
	if len(e.lines) == 0 && e.added == nil {
		return store.Replacement{Entry: entry, Game: &record}, nil
	}
	var lines []line
	for _, stored := range g.lines {
		edited, changes := e.lines[stored]
		if !changes {
			edited = stored.line()
		}
		lines = append(lines, edited)
	}
	setup := bowling.Setup{SeriesID: g.record.Session.Setup().SeriesID}
	setup.Rules = g.record.Session.Setup().Rules
	setup.Lane = g.record.Session.Setup().Lane
	if e.source != nil {
		setup.Rules = e.source.game.Rules()
		setup.Lane = e.source.Lane
	}
	var err error
	record.Session, err = sessionOf(setup, append(lines, linesOf(e.added)...))
	return store.Replacement{Entry: entry, Game: &record}, err
}

func linesOf(games []*checkedGame) []line {
	var lines []line
	for _, g := range games {
		lines = append(lines, line{player: g.player(), game: g.game, stopped: g.Stopped})
	}
	return lines
}

// sessionOf returns the session of some lines, in a set-up that has no players yet.
func sessionOf(setup bowling.Setup, lines []line) (*bowling.Session, error) {
	var games []bowling.Game
	var stopped []bowling.Seat
	for seat, l := range lines {
		setup.Players = append(setup.Players, l.player)
		games = append(games, l.game)
		if l.stopped && !l.game.Complete() {
			stopped = append(stopped, bowling.Seat(seat))
		}
	}
	session, err := match.SessionFromGames(setup, games)
	if err != nil || stopped == nil {
		return session, err
	}
	// Their balls ran out, so they have retired. Only a bowler who is playing is stopped by the end.
	for _, seat := range stopped {
		err = errors.Join(err, session.Play(bowling.Recall{Seat: seat}))
	}
	return session, errors.Join(err, session.Play(bowling.End{}))
}
