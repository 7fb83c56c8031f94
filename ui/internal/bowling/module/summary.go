package module

import (
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
	"arcade/ui/internal/text"
)

const nameWidth = 16

type summary struct {
	match.Summary
	// yourTurn is set on a game with friends in which the player is up.
	yourTurn bool
}

// Summarise implements game.Module.
func (m Module) Summarise(entry store.Entry, game store.Game) game.Summary {
	s := &summary{Summary: match.Summarise(entry, game)}
	// The seat that is up is the last member's who holds it, since the host holds them all.
	for _, member := range entry.Members {
		if places := table.Places(member.Places); places&match.PlaceOf(s.Turn) != 0 {
			s.yourTurn = places == friends.PlacesOf(entry, m.Env.Key)
		}
	}
	return s
}

func (s *summary) bowlerLabels() []string {
	bowlers := make([]bowling.Bowler, len(s.Players))
	for seat, player := range s.Players {
		bowlers[seat] = bowling.Bowler{Player: player, Seat: bowling.Seat(seat)}
	}
	return draw.BowlerLabels(bowlers, nameWidth)
}

func (s *summary) Who() string {
	who := strings.Join(s.bowlerLabels(), ", ")
	if s.Teams[0] != "" && s.Teams[1] != "" {
		who = text.Name(s.Teams[0], nameWidth) + " v " + text.Name(s.Teams[1], nameWidth)
	}
	if s.Number > 1 {
		who = fmt.Sprintf("Game %d: %s", s.Number, who)
	}
	if s.Lane {
		who = "Lane: " + who
	}
	return who
}

func (s *summary) Progress() string {
	leaders := s.Leaders()
	switch teams, matched := s.TeamResult(); {
	case s.FinishedFrames < bowling.LastFrame && s.yourTurn:
		return "your turn"
	case s.FinishedFrames < bowling.LastFrame:
		return fmt.Sprintf("frame %d", s.FinishedFrames+1)
	case leaders == nil:
		return "Nobody finished"
	case matched && s.Teams[0] != "" && s.Teams[1] != "": // In the order that Who names them.
		game := bowling.Series{s.Results}
		return fmt.Sprintf("%d to %d", game.OfTeam(bowling.TeamA)[0].Total(), game.OfTeam(bowling.TeamB)[0].Total())
	case matched && teams.Leader == bowling.NoTeam:
		return fmt.Sprintf("Teams tied at %d", teams.High)
	case matched:
		return fmt.Sprintf("Team %s, %d to %d", teams.Leader, teams.High, teams.Low)
	case len(leaders) > 1:
		return fmt.Sprintf("Tie at %d", s.Results[leaders[0]].Total())
	default:
		return fmt.Sprintf("%s %d", s.bowlerLabels()[leaders[0]], s.Results[leaders[0]].Total())
	}
}

func (s *summary) SearchText() string {
	words := []string{s.LeagueInfo.League, s.Teams[0], s.Teams[1], s.Rules.String(), kit.If(s.Lane, "lane", "")}
	for seat, player := range s.Players {
		words = append(words, player.Name, formatInt(s.Results[seat].Scratch))
	}
	return strings.Join(words, " ")
}

// Group returns the game's league.
func (s *summary) Group() string { return s.LeagueInfo.League }
