package league

import (
	"errors"
	"iter"

	"arcade/bowling"
)

// ErrNoReason refuses points that are set by hand without saying why.
var ErrNoReason = errors.New("points that are set by hand need a reason")

// Sides returns the teams of a match, in the order of every array here that has one element for each.
func Sides() [2]bowling.Team { return [2]bowling.Team{bowling.TeamA, bowling.TeamB} }

// Match is one night's series between two teams, or of one team on a bye. The games of bowlers who
// are in no team are a match too, which counts only toward their averages.
type Match struct {
	// ID is any text that tells the match from the others of its season.
	ID   string
	Date Date
	Fixture
	// Games is in order. A game that was not bowled has no players.
	Games []bowling.Card
}

// Fixture is all that is recorded of a match besides its date and its games.
type Fixture struct {
	// Teams holds the names of the two [Sides]. A team on a bye has "" for its opponent.
	Teams [2]string `json:"teams,omitzero"`
	// Week is 0 if it goes by the date: see [NewSeason].
	Week int `json:"week,omitzero"`
	// Second is set on a match that a team bowls in a week in which it has one already.
	Second   bool    `json:"second,omitzero"`
	Forfeits [2]bool `json:"forfeits,omitzero"`
	Ruling   Ruling  `json:"ruling,omitzero"`
	// Unpaired is set if a lone team's opponent is not known. It then has its pins, and no bye.
	Unpaired bool `json:"unpaired,omitzero"`
	// AsPlayed has a match scored from its sheets alone, as when it was recorded without a league's
	// rules at hand. A lone team then has no bye, and nothing is made up for a bowler who retired.
	AsPlayed bool `json:"as_played,omitzero"`
}

// Ruling is a match's points as set by hand. The zero value leaves the points to the pins.
type Ruling struct {
	// Points go to each side. Each side counts the other's as lost, even on a bye.
	Points [2]Points `json:"points"`
	Reason string    `json:"reason"`
}

// Check returns why no match can have this fixture, or nil.
func (f Fixture) Check() error {
	switch {
	case f.Week < 0 || f.Week > MaxWeek:
		return ErrWeek
	case f.Ruling != Ruling{} && f.Ruling.Reason == "":
		return ErrNoReason
	}
	return nil
}

// TeamName returns the name given to a side, or "".
func (f Fixture) TeamName(team bowling.Team) string {
	for i, side := range Sides() {
		if side == team {
			return f.Teams[i]
		}
	}
	return ""
}

// HasTeam reports whether the named team is in the match.
func (f Fixture) HasTeam(name string) bool {
	return name != "" && (bowling.SameName(f.Teams[0], name) || bowling.SameName(f.Teams[1], name))
}

// HasTeams reports whether any team is named.
func (f Fixture) HasTeams() bool { return f.Teams != [2]string{} }

// hasTwoTeams reports whether both teams are named.
func (f Fixture) hasTwoTeams() bool { return f.Teams[0] != "" && f.Teams[1] != "" }

// lines yields each line of a game's sheet.
func lines(game bowling.Card) iter.Seq2[bowling.Player, bowling.Result] {
	return func(yield func(bowling.Player, bowling.Result) bool) {
		for seat := range min(len(game.Players), len(game.Results)) {
			if !yield(game.Players[seat], game.Results[seat]) {
				return
			}
		}
	}
}

// isBowler reports whether a line is a named person's.
func isBowler(player bowling.Player) bool {
	return bowling.FoldName(player.Name) != "" && !IsVacancy(player.Name) && player.Computer == bowling.Person
}

// countsForAverage reports whether a line is a whole game that its bowler really bowled.
func countsForAverage(player bowling.Player, result bowling.Result) bool {
	return !player.Absent() && !result.Retired && !result.InPlay && isBowler(player)
}

// TakesWeek reports whether the match is to be its teams' only one of its week.
func (f Fixture) TakesWeek() bool { return !f.Second && !f.AsPlayed }

// forfeitsGame reports whether side i gives up game n: by forfeiting the match, or by having nobody to
// bowl in a game that was bowled. A side that has no line in any game is not known to have had nobody,
// since the match may come from one team's own log.
func (m Match) forfeitsGame(i, n int) bool {
	if m.Games[n].Players == nil {
		return false
	}
	if m.Forfeits[i] {
		return true
	}
	side := Sides()[i]
	for player, result := range lines(m.Games[n]) {
		hasLeft := result.Retired && !result.Bowled
		if player.Team == side && !player.Absent() && !hasLeft {
			return false
		}
	}
	return !m.AsPlayed && m.Teams[i] != "" && lineupsOf(m, side) != nil
}
