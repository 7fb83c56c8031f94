package screens

import (
	"context"

	"arcade/bowling"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/kit"
)

// submit checks the answers, and starts the game or invites friends to it. It returns the screen to
// show next.
func (s *setupScreen) submit() (kit.Screen, error) {
	setup, err := s.parseSetup()
	if err != nil {
		return nil, err
	}
	if s.form.Focus == s.invite {
		plan, err := s.Lobby.HostPlan(setup)
		if err != nil {
			return nil, err
		}
		return s.Env.Invite(s, plan), nil
	}
	begin := func(context.Context) (kit.Screen, error) {
		seat, err := s.Lobby.Begin(setup)
		if err != nil {
			return nil, err
		}
		return s.Play(seat, nil), nil
	}
	if setup.Season != nil { // The league is stored first.
		return s.Env.Save(s, begin), nil
	}
	next, err := begin(s.Env.Context())
	if err == nil {
		s.directory.Cancel()
		s.Lobby.RememberLineup(s.lineupToRemember(setup))
	}
	return next, err
}

// parseSetup returns the game that the answers describe.
func (s *setupScreen) parseSetup() (setup match.Setup, err error) {
	setup = match.Setup{
		Setup:    bowling.Setup{Rules: s.rules.Value(), Lane: s.onLane()},
		Practice: s.game.Value() == practising,
	}
	if setup.Lane {
		setup.Oil = s.oil.Value()
	}
	if s.inLeague() {
		err := s.parseLeagueNight(&setup)
		return setup, err
	}
	if _, err := s.parseHandicapTerms(); err != nil && s.usesAverages() { // Otherwise they are not shown.
		return setup, err
	}
	for _, p := range s.shownPlayers() {
		player, err := s.parsePlayer(p)
		if err != nil {
			return setup, err
		}
		setup.Players = append(setup.Players, player)
	}
	return setup, nil
}

// parsePlayer returns the player on one line. It ignores whatever is in controls that are not shown.
func (s *setupScreen) parsePlayer(p *playerFields) (bowling.Player, error) {
	player, err := p.player()
	if !s.usesHandicaps() {
		player.Handicap = 0
	} else if err != nil {
		return player, err
	}
	if !s.usesTeams() {
		player.Team = bowling.NoTeam
	}
	if s.onLane() {
		return player, nil
	}
	player.Computer = bowling.Person
	player.Bumpers = false
	player.Guided = false
	if !s.usesAverages() {
		return player, nil
	}
	player.Entering, err = fields.Entering(p.average)
	return player, err
}

// lineupToRemember returns the line-up to offer next time. If handicaps come from averages, it leaves
// out the handicaps, which a newer average will change, and the entering averages, which are
// in the stored game.
func (s *setupScreen) lineupToRemember(setup match.Setup) match.Lineup {
	lineup := match.Lineup{
		Players: record.PlayersOf(setup.Players),
		Rules:   setup.Rules,
		Lane:    setup.Lane,
		Oil:     s.oil.Value(),
	}
	if s.usesAverages() {
		terms, _ := s.parseHandicapTerms()
		lineup.FromAverage = &match.HandicapTerms{Basis: terms.Basis, Percent: terms.Percent}
		for i := range lineup.Players {
			p := &lineup.Players[i]
			p.Handicap = 0
			p.Entering = 0
		}
	}
	return lineup
}
