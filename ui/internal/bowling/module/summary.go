package module

import (
	"fmt"
	"slices"
	"strings"

	"arcade/ui/internal/bowling/screens"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
	"arcade/ui/internal/text"
)

// summary is a stored game of bowling as the lists show it. It implements [game.Summary].
type summary struct {
	record.Summary
	// yourTurn is set on a game with friends in which the player is up.
	yourTurn bool
	// season is set in Records, on a league's game. standsForMatch is set there if the game's row is
	// that of its whole match.
	season         *seasons.Season
	standsForMatch bool
}

// outcome returns how a league game's match came out, and the game's card with its handicaps. For
// any other game it returns the game's own card.
func (s *summary) outcome() (league.Outcome, bowling.Card) {
	if s.season != nil {
		if outcome, card, found := s.season.OutcomeOf(&s.Summary); found {
			return outcome, card
		}
	}
	return league.Outcome{}, s.Card
}

// Summarise implements game.Module.
func (m Module) Summarise(entry store.Entry, game store.Game) game.Summary {
	s := &summary{Summary: record.Summarise(entry, game)}
	// The host is the first member and holds every place. So the turn belongs to the last member who
	// holds the place that is up.
	for _, member := range entry.Members {
		if places := table.Places(member.Places); places&match.PlaceOf(s.Turn) != 0 {
			s.yourTurn = places == friends.PlacesOf(entry, m.Env.Key)
		}
	}
	return s
}

// bowlerLabels returns the bowlers' names by seat, cut short and safe to draw.
func (s *summary) bowlerLabels() []string {
	bowlers := make([]bowling.Bowler, len(s.Players))
	for seat, player := range s.Players {
		bowlers[seat] = bowling.Bowler{Player: player, Seat: bowling.Seat(seat)}
	}
	return draw.BowlerLabels(bowlers, nameWidth)
}

func (s *summary) hasNamedTeams() bool { return s.Teams[0] != "" && s.Teams[1] != "" }

// Game implements game.Summary.
func (s *summary) Game() string { return screens.TitleFor(s.Lane) }

// Who implements game.Summary.
func (s *summary) Who() string {
	if s.standsForMatch {
		outcome, _ := s.outcome()
		result := standings.ResultOf(outcome)
		teams := text.Cut(result.Team, nameWidth) + " v " + text.Cut(result.Against, nameWidth)
		if outcome.Unopposed() && slices.Contains(outcome.Teams[:], "") {
			teams = text.Cut(result.Team, nameWidth) + " on a bye"
		}
		return fmt.Sprintf("Week %d: %s", outcome.Week, teams)
	}
	who := strings.Join(s.bowlerLabels(), ", ")
	if s.hasNamedTeams() {
		who = text.Name(s.Teams[0], nameWidth) + " v " + text.Name(s.Teams[1], nameWidth)
	}
	if s.Number > 1 {
		who = fmt.Sprintf("Game %d: %s", s.Number, who)
	}
	return who
}

// Progress implements game.Summary.
func (s *summary) Progress() string {
	switch {
	case s.FinishedFrames >= bowling.LastFrame:
		return s.describeResult()
	case s.yourTurn:
		return "your turn"
	default:
		return fmt.Sprintf("frame %d", s.FinishedFrames+1)
	}
}

// describeResult says how a finished game ended.
func (s *summary) describeResult() string {
	outcome, card := s.outcome()
	leaders := card.Leaders()
	teams, hasTeams := card.TeamResult()
	switch {
	case s.standsForMatch:
		return "Points " + standings.ResultOf(outcome).Points
	case leaders == nil:
		return "Nobody finished"
	case s.EndedEarly():
		return "Ended early"
	case hasTeams && s.hasNamedTeams():
		// The totals are in the order in which Who names the teams.
		return fmt.Sprintf("%d to %d", teamTotal(card, bowling.TeamA), teamTotal(card, bowling.TeamB))
	case hasTeams && teams.Leader == bowling.NoTeam:
		return fmt.Sprintf("Teams tied at %d", teams.High)
	case hasTeams:
		return fmt.Sprintf("Team %s, %d to %d", teams.Leader, teams.High, teams.Low)
	case len(leaders) > 1:
		return fmt.Sprintf("Tie at %d", card.Results[leaders[0]].Total())
	default:
		return fmt.Sprintf("%s %d", s.bowlerLabels()[leaders[0]], card.Results[leaders[0]].Total())
	}
}

// teamTotal returns a team's pins in a game, with handicaps.
func teamTotal(card bowling.Card, team bowling.Team) bowling.Score {
	oneGame := bowling.Series{card.Results}
	return oneGame.OfTeam(team)[0].Total()
}

// SearchText implements game.Summary.
func (s *summary) SearchText() string {
	words := []string{s.League, s.Teams[0], s.Teams[1], s.Rules.String()}
	for seat, player := range s.Players {
		words = append(words, player.Name, fmt.Sprint(s.Results[seat].Scratch))
	}
	return strings.Join(words, " ")
}

// Group implements game.Summary. It returns the game's league.
func (s *summary) Group() string { return s.League }

// Set implements game.Summary. The games of a league's match are a set.
func (s *summary) Set() string {
	if !s.standsForMatch {
		return ""
	}
	return bowling.FoldName(s.League) + "\x00" + s.MatchID()
}
