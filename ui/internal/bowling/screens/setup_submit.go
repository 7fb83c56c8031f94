package screens

import (
	"context"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/kit"
)

// submit checks the answers, and starts the game or invites friends to it. It returns the screen to
// show next.
func (s *setupScreen) submit() kit.Screen {
	setup, invalid, err := s.parseSetup()
	if err != nil {
		s.showError(invalid, err)
		return s
	}
	if s.form.Focus == s.invite {
		plan, err := s.Lobby.HostPlan(setup)
		if err != nil {
			s.showError(s.invite, err)
			return s
		}
		return s.Env.Invite(s, plan)
	}
	if setup.Season != nil { // The league is stored first.
		return s.Env.Save(s, func(context.Context) (kit.Screen, error) {
			seat, err := s.Lobby.Begin(setup)
			if err != nil {
				return nil, err
			}
			return s.Play(seat, nil), nil
		})
	}
	seat, err := s.Lobby.Begin(setup)
	if err != nil {
		s.showError(s.start, err)
		return s
	}
	s.directory.cancel()
	s.Lobby.RememberLineup(s.lineupToRemember(setup))
	return s.Play(seat, nil)
}

// showError shows an error under the form, and moves the focus to the control that caused it.
func (s *setupScreen) showError(at kit.Control, err error) {
	s.form.Focus = at
	s.notice = kit.ErrorNotice(err)
}

// parseSetup returns the game that the answers describe, or else the first invalid control and its error.
func (s *setupScreen) parseSetup() (setup match.Setup, invalid kit.Control, err error) {
	setup = match.Setup{
		Setup:    bowling.Setup{Rules: s.rules.Value(), Lane: s.onLane()},
		Practice: s.game.Value() == practising,
	}
	if setup.Lane {
		setup.Oil = s.oil.Value()
	}
	if s.inLeague() {
		invalid, err = s.parseLeagueNight(&setup)
		return setup, invalid, err
	}
	if _, invalid, err := s.parseHandicapTerms(); err != nil && s.usesAverages() { // Otherwise they are not shown.
		return setup, invalid, err
	}
	for _, p := range s.shownPlayers() {
		player, invalid, err := s.parsePlayer(p)
		if err != nil {
			return setup, invalid, err
		}
		setup.Players = append(setup.Players, player)
	}
	return setup, nil, nil
}

// parsePlayer returns the player on one line, or else the invalid control and its error. It ignores
// whatever is in controls that are not shown.
func (s *setupScreen) parsePlayer(p *playerFields) (bowling.Player, kit.Control, error) {
	player, err := p.player()
	if !s.usesHandicaps() {
		player.Handicap = 0
	} else if err != nil {
		return player, p.handicap, err
	}
	if !s.usesTeams() {
		player.Team = bowling.NoTeam
	}
	if s.onLane() {
		return player, nil, nil
	}
	player.Computer = bowling.Person
	player.Bumpers = false
	player.Guided = false
	if !s.usesAverages() {
		return player, nil, nil
	}
	player.Entering, err = parseEntering(p.average)
	return player, p.average, err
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
		terms, _, _ := s.parseHandicapTerms()
		lineup.FromAverage = &match.HandicapTerms{Basis: terms.Basis, Percent: terms.Percent}
		for i := range lineup.Players {
			p := &lineup.Players[i]
			p.Handicap = 0
			p.Entering = 0
		}
	}
	return lineup
}
