package screens

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	errLeagueName = errors.New("give the league a name")
	errSameTeam   = errors.New("a team cannot meet itself")
	errNoAverage  = errors.New("a blind score needs an average: type one beside the name")
)

var sides = [2]bowling.Team{bowling.TeamA, bowling.TeamB}

// termFields are the controls for a league's terms. The first two serve any handicap from an average.
type termFields map[league.Term]*kit.Field

func newTermFields() termFields {
	const formula = "A handicap is the percentage of what the average falls short of the basis."
	meanings := map[league.Term]string{
		league.Basis:        formula,
		league.Percent:      formula + " 0 is scratch.",
		league.GamePoints:   "Points for winning a game. A tie splits them.",
		league.SeriesPoints: "Points for the most pins over the night. A tie splits them.",
		league.BlindPenalty: "An absent bowler scores their average less this, plus handicap.",
	}
	fields := termFields{}
	for _, term := range league.AllTerms() {
		placeholder := strconv.Itoa(league.Usual().Get(term))
		fields[term] = kit.NewField("", placeholder, meanings[term], numberFieldWidth)
	}
	return fields
}

func (f termFields) offer(terms league.Terms) {
	for term, field := range f {
		field.Suggest(strconv.Itoa(terms.Get(term)))
	}
}

// terms returns what the fields hold, and the first field that is wrong, if one is. A wrong
// field counts as 0.
func (f termFields) terms() (terms league.Terms, wrong kit.Control, err error) {
	for _, term := range league.AllTerms() {
		value, notANumber := numberIn(f[term], math.MaxInt)
		if notANumber != nil {
			value = -1 // No term takes this, and the term's own error says what it does take.
		}
		refusal := term.Check(value)
		if refusal == nil {
			terms = terms.With(term, value)
		} else if err == nil {
			wrong = f[term]
			err = refusal
		}
	}
	return terms, wrong, err
}

// leagueInfo returns the league and teams chosen, or the control that is wrong.
func (o *options) leagueInfo(terms league.Terms) (match.LeagueInfo, kit.Control, error) {
	if !o.inLeague() {
		return match.LeagueInfo{}, nil, nil
	}
	f := match.LeagueInfo{League: o.league.value(), Terms: terms}
	for i, side := range o.sides {
		f.Teams[i] = cmp.Or(side.value(), side.name.Placeholder)
	}
	switch {
	case f.League == "":
		return f, o.league.name, errLeagueName
	case bowling.FoldName(f.Teams[0]) == bowling.FoldName(f.Teams[1]):
		return f, o.sides[1].shown()[0].control, errSameTeam
	}
	return f, nil, nil
}

func (s *setupScreen) teamsKnown() []match.Team {
	if known := s.known.League(s.league.value()); known != nil {
		return known.Teams
	}
	return nil
}

// offerTeams offers those of the league chosen, and picks two by name.
func (s *setupScreen) offerTeams(picked [2]string) {
	var names []string
	for _, team := range s.teamsKnown() {
		names = append(names, team.Name)
	}
	for i, side := range s.sides {
		side.offer(names, picked[i])
	}
}

// enterLeague fills in what the league just chosen remembers.
func (s *setupScreen) enterLeague() {
	var teams [2]string
	for i, team := range s.teamsKnown() {
		if i < len(teams) {
			teams[i] = team.Name
		}
	}
	s.offerTeams(teams)
	if known := s.known.League(s.league.value()); known != nil {
		s.terms.offer(known.Terms)
		s.rules.Set(known.Rules)
		s.seatTeams([2]bool{true, true})
	}
}

// seatTeams gives the teams that have changed their rosters, or empty lines, A above B.
func (s *setupScreen) seatTeams(changed [2]bool) {
	var seated []*playerFields
	for i, side := range sides {
		rows := slices.DeleteFunc(slices.Clone(s.seated()), func(p *playerFields) bool { return p.team.Value().team != side })
		if changed[i] {
			roster := make([]string, max(len(rows), 1))
			if at := s.sides[i].choice.Value(); at >= 0 {
				roster = s.teamsKnown()[at].Roster
			}
			rows = nil
			for _, name := range roster {
				rows = append(rows, newPlayerFields(bowling.Player{Name: name, Team: side}))
			}
		}
		seated = append(seated, rows...)
	}
	s.seat(seated)
}

// halveTeams puts the first half of the lines on A, and the rest on B. One with a name
// keeps its team, unless teams have only now come into view.
func (s *setupScreen) halveTeams(firstShown bool) {
	for i, p := range s.seated() {
		if p.name.Value() == "" || firstShown {
			p.team.Set(teamPlace{team: sides[min(i/((s.count.Value+1)/2), 1)]})
		}
	}
}
