package seasons

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/text"
)

// ErrOnSheet refuses to type over a game whose balls are recorded.
var ErrOnSheet = errors.New("that game has its balls, and is corrected on its sheet")

// Recap is a match as a grid of totals, with a line for each bowler and a column for each game.
// Its stored form is the draft of a match that has not been saved yet.
type Recap struct {
	League string     `json:"league"`
	Date   dates.Date `json:"date"`
	league.Fixture
	// Lines has team A's first.
	Lines []RecapLine `json:"lines"`

	// stored is the match as it was read, or nil for a new one.
	stored *storedMatch
}

// RecapLine is one bowler's part in a recap, or a vacancy's.
type RecapLine struct {
	Team       bowling.Team `json:"team"`
	Name       string       `json:"name"`
	Substitute bool         `json:"substitute,omitzero"`
	// Entering is an entering average that has been typed here, or 0.
	Entering bowling.Score `json:"entering_average,omitzero"`
	Games    []RecapGame   `json:"games"`
}

// RecapGame is one cell of a recap.
type RecapGame struct {
	State GameState `json:"state,omitzero"`
	// Score is 0 for a blind that the league works out, and Handicap is nil for such a handicap.
	Score    bowling.Score  `json:"score,omitzero"`
	Handicap *bowling.Score `json:"handicap,omitzero"`

	// origin is nil unless the cell comes from a stored game.
	origin *sheetLine
}

// sheetLine is a line of a stored game.
type sheetLine struct {
	seat   bowling.Seat
	player bowling.Player
	result bowling.Result
}

// GameState says what a recap knows of one bowler in one game.
type GameState string

// The states of a game.
const (
	Untyped GameState = ""
	Bowled  GameState = "bowled"
	Absent  GameState = "absent"
	// SatOut is for a bowler who was not in the line-up for the game.
	SatOut GameState = "out"
	// OnSheet is for a game that was recorded ball by ball.
	OnSheet GameState = "sheet"
)

// inLineup reports whether the game has a line on its sheet.
func (g RecapGame) inLineup() bool { return g.State != Untyped && g.State != SatOut }

// NewRecap returns an empty recap of a new match, with each team's roster.
func (s *Season) NewRecap(date dates.Date, fixture league.Fixture) *Recap {
	r := &Recap{League: s.Name(), Date: date, Fixture: fixture}
	games := s.League.TermsOf(fixture.Week).Games
	for i, lineup := range s.Lineups(fixture.Teams) {
		if len(lineup) == 0 && fixture.Teams[i] != "" {
			lineup = []string{league.VacancyName}
		}
		for _, name := range lineup {
			r.Lines = append(r.Lines, RecapLine{Team: league.Sides()[i], Name: name, Games: make([]RecapGame, games)})
			r.Lines[len(r.Lines)-1].enter(0)
		}
	}
	return r
}

// enter puts the line in the line-up from a game on.
func (l *RecapLine) enter(from int) {
	for n := from; n < len(l.Games); n++ {
		l.Games[n].State = Untyped
		l.Games[n].Score = 0
		if league.IsVacancy(l.Name) {
			l.Games[n].State = Absent
		}
	}
}

// RecapOf returns the recap of a stored match.
func (s *Season) RecapOf(matchID string) (*Recap, bool) {
	m := s.matches[matchID]
	if m == nil {
		return nil, false
	}
	r := &Recap{League: s.Name(), Date: dates.Date(m.Date), Fixture: m.Fixture, stored: m}
	games := max(len(m.games), s.League.TermsOf(m.Week).Games)
	for i, side := range league.Sides() {
		first := len(r.Lines)
		for n, game := range m.games {
			if game.Summary != nil {
				r.addSide(first, side, n, games, game.Summary)
			}
		}
		if len(r.Lines) == first && m.Teams[i] != "" { // The team has not bowled.
			r.Lines = append(r.Lines, s.NewRecap(r.Date, r.Fixture).linesOf(side, games)...)
		}
	}
	return r, true
}

// linesOf returns the lines of one team, with room for so many games.
func (r *Recap) linesOf(team bowling.Team, games int) []RecapLine {
	lines := slices.DeleteFunc(slices.Clone(r.Lines), func(l RecapLine) bool { return l.Team != team })
	for i := range lines {
		lines[i].Games = make([]RecapGame, games)
		lines[i].enter(0)
	}
	return lines
}

// addSide fills in game n for one team, whose lines begin at the index first.
func (r *Recap) addSide(first int, side bowling.Team, n, games int, game *record.Summary) {
	after := first - 1
	for seat, player := range game.Players {
		result := game.Results[seat]
		if player.Team != side || isPlaceholder(player, result) {
			continue
		}
		cell := storedCell(sheetLine{seat: bowling.Seat(seat), player: player, result: result}, game.HasBalls(seat))
		at := slices.IndexFunc(r.Lines, func(l RecapLine) bool {
			return l.Team == side && bowling.SameName(l.Name, player.Name) && !l.Games[n].inLineup()
		})
		if at < 0 {
			at = after + 1
			if n > 0 && at < len(r.Lines) {
				at++ // A substitute goes under the bowler who had that place in the game before.
			}
			line := RecapLine{Team: side, Name: player.Name, Substitute: player.Substitute}
			line.Games = slices.Repeat([]RecapGame{{State: SatOut, Handicap: cell.Handicap}}, games)
			r.Lines = slices.Insert(r.Lines, at, line)
		}
		r.Lines[at].Games[n] = cell
		if n == len(r.stored.games)-1 {
			r.Lines[at].enter(n + 1)
		}
		after = at
	}
}

func storedCell(line sheetLine, hasBalls bool) RecapGame {
	cell := RecapGame{State: Bowled, Score: line.result.Scratch, origin: &line}
	switch {
	case hasBalls || line.result.Retired:
		cell.State = OnSheet
	case line.player.Blind > 0:
		cell.State = Absent
		if line.player.Derived.Blind {
			cell.Score = 0
		}
	}
	if !line.player.Derived.Handicap {
		cell.Handicap = new(line.player.Handicap)
	}
	return cell
}

// Clone returns a copy that later changes to the recap do not touch.
func (r *Recap) Clone() *Recap {
	clone := *r
	clone.Lines = slices.Clone(r.Lines)
	for i := range clone.Lines {
		clone.Lines[i].Games = slices.Clone(clone.Lines[i].Games)
	}
	return &clone
}

// FirstGame returns the first game that the line has not sat out, or 0.
func (l RecapLine) FirstGame() int {
	return max(slices.IndexFunc(l.Games, func(g RecapGame) bool { return g.State != SatOut }), 0)
}

// IsNew reports whether the match has never been saved.
func (r *Recap) IsNew() bool { return r.stored == nil }

// Games returns how many games the recap has room for.
func (r *Recap) Games() int { return len(r.Lines[0].Games) }

// HasScores reports whether anybody has a score in any game.
func (r *Recap) HasScores() bool {
	for n := range r.Games() {
		if r.isBowled(n, bowling.TeamA) || r.isBowled(n, bowling.TeamB) {
			return true
		}
	}
	return false
}

// isBowled reports whether a team is in a game. Absences alone do not make a game, unless it is
// stored like that.
func (r *Recap) isBowled(n int, team bowling.Team) bool {
	return slices.ContainsFunc(r.Lines, func(l RecapLine) bool {
		game := l.Games[n]
		return l.Team == team && game.inLineup() && (game.State != Absent || game.origin != nil)
	})
}

// counts reports whether a line is on the sheet of game n.
func (r *Recap) counts(line RecapLine, n int) bool {
	if !line.Games[n].inLineup() {
		return false
	}
	if r.isBowled(n, line.Team) {
		return true
	}
	// A team whose bowlers are all absent has their blinds in the games that its opponent bowled.
	untyped := func(l RecapLine) bool { return l.Team == line.Team && l.Games[n].State == Untyped }
	opposed := r.isBowled(n, bowling.TeamA) || r.isBowled(n, bowling.TeamB)
	return opposed && !slices.ContainsFunc(r.Lines, untyped) && !r.forfeits(line.Team)
}

func (r *Recap) forfeits(team bowling.Team) bool {
	sides := league.Sides()
	return r.Forfeits[slices.Index(sides[:], team)]
}

// Player returns the player that a line is in game n.
func (l RecapLine) Player(n int) bowling.Player {
	cell := l.Games[n]
	player := record.LeaguePlayer(l.Name, l.Team, cell.State == Absent)
	player.Substitute = l.Substitute
	if cell.State != Absent { // A vacancy may have a score typed, or stored, as if it were bowled.
		player.Blind = 0
		player.Derived.Blind = false
	} else if cell.Score > 0 {
		player.Blind = cell.Score
		player.Derived.Blind = false
	}
	if cell.Handicap != nil {
		player.Handicap = *cell.Handicap
		player.Derived.Handicap = false
	}
	if origin := cell.origin; origin != nil {
		player.Name = origin.player.Name
		player.Entering = origin.player.Entering
		player.Substitute = origin.player.Substitute
	}
	return player
}

// Match returns the match as it stands. Each game's seats are in the order of the lines that it has.
func (r *Recap) Match() league.Match {
	m := league.Match{Date: league.Date(r.Date), Fixture: r.Fixture}
	if r.stored != nil {
		m.ID = r.stored.ID
	}
	for n := range r.Games() {
		var card bowling.Card
		for _, line := range r.Lines {
			if !r.counts(line, n) {
				continue
			}
			cell := line.Games[n]
			result := bowling.Result{Scratch: cell.Score, Team: line.Team, Bowled: true}
			if cell.State == OnSheet {
				result = cell.origin.result
			}
			card.Players = append(card.Players, line.Player(n))
			card.Results = append(card.Results, result)
		}
		m.Games = append(m.Games, card)
	}
	return m
}

// Seat returns the seat that a line has in game n of [Recap.Match], or false if it has none.
func (r *Recap) Seat(line, n int) (bowling.Seat, bool) {
	var seat bowling.Seat
	for _, above := range r.Lines[:line] {
		if r.counts(above, n) {
			seat++
		}
	}
	return seat, r.counts(r.Lines[line], n)
}

// LeagueWith returns a league with the entering averages that have been typed in the recap.
func (r *Recap) LeagueWith(l league.League) league.League {
	typed := map[string]bowling.Score{}
	for _, line := range r.Lines {
		if line.Entering > 0 {
			typed[line.Name] = line.Entering
		}
	}
	l.SetEnteringAverages(typed)
	return l
}

// SetScore gives a line a total in game n. A vacancy's total is still a blind.
func (r *Recap) SetScore(line, n int, score bowling.Score) error {
	state := Bowled
	if league.IsVacancy(r.Lines[line].Name) && score > 0 {
		state = Absent
	}
	return r.Lines[line].set(n, n+1, state, score)
}

// SetFrom gives a line a state in game n, and in the later games that have the same state as that
// one, unless that is a score.
func (r *Recap) SetFrom(line, n int, state GameState) error {
	games := r.Lines[line].Games
	end := n + 1
	for end < len(games) && games[end].State == games[n].State && games[n].State != Bowled {
		end++
	}
	return r.Lines[line].set(n, end, state, 0)
}

// Clear takes a line's score out of game n.
func (r *Recap) Clear(line, n int) error { return r.Lines[line].set(n, n+1, Untyped, 0) }

func (l *RecapLine) set(from, to int, state GameState, score bowling.Score) error {
	if slices.ContainsFunc(l.Games[from:to], func(g RecapGame) bool { return g.State == OnSheet }) {
		return ErrOnSheet
	}
	for n := from; n < to; n++ {
		l.Games[n].State = state
		l.Games[n].Score = score
	}
	return nil
}

// SetHandicap gives a line a handicap in every game, or leaves it to the league for nil.
func (r *Recap) SetHandicap(line int, handicap *bowling.Score) {
	for n := range r.Lines[line].Games {
		r.Lines[line].Games[n].Handicap = handicap
	}
}

// Reasons for refusing a line.
var (
	errAlreadyBowling = errors.New("that bowler is in this game already")
	errFullRecap      = errors.New("a match has room for no more bowlers")
)

// maxRecapLines leaves room for a substitute for everybody.
const maxRecapLines = 2 * bowling.MaxPlayers

// AddLine puts a bowler in a team's line-up from game n on, under a line, and returns the bowler's
// line. If replace is set, the bowler takes over that line's games, with any totals typed in them.
func (r *Recap) AddLine(under, n int, added RecapLine, replace bool) (int, error) {
	added.Team = r.Lines[under].Team
	at := slices.IndexFunc(r.Lines, func(l RecapLine) bool { return bowling.SameName(l.Name, added.Name) })
	if league.IsVacancy(added.Name) {
		at = -1
	}
	isPlaying := func(g RecapGame) bool { return g.State != SatOut }
	switch {
	case at >= 0 && (r.Lines[at].Team != added.Team || slices.ContainsFunc(r.Lines[at].Games[n:], isPlaying)):
		return 0, errAlreadyBowling
	case at < 0 && len(r.Lines) == maxRecapLines:
		return 0, errFullRecap
	}
	replaced := slices.Clone(r.Lines[under].Games)
	if replace {
		if err := r.Lines[under].set(n, r.Games(), SatOut, 0); err != nil {
			return 0, err
		}
	}
	if at < 0 {
		at = under + 1
		added.Games = slices.Repeat([]RecapGame{{State: SatOut}}, r.Games())
		r.Lines = slices.Insert(r.Lines, at, added)
	}
	line := &r.Lines[at]
	line.Entering = cmp.Or(added.Entering, line.Entering)
	line.enter(n)
	for game := n; replace && game < r.Games(); game++ {
		if replaced[game].State == Bowled && !league.IsVacancy(line.Name) {
			line.Games[game].State = Bowled
			line.Games[game].Score = replaced[game].Score
		}
	}
	return at, nil
}

// IncompleteError says which cell keeps a recap from being saved.
type IncompleteError struct {
	Line, Game int
	name       string
}

func (e *IncompleteError) Error() string {
	const nameWidth = 20
	return fmt.Sprintf("%s has no score in game %d", text.Name(e.name, nameWidth), e.Game+1)
}

var errNothingToSave = errors.New("type some scores, or record a forfeit or the points")

// Check returns why the recap cannot be saved as it stands, or nil.
func (r *Recap) Check() error {
	hasVerdict := r.Forfeits != [2]bool{} || r.Ruling != league.Ruling{}
	if !r.HasScores() && !hasVerdict {
		return errNothingToSave
	}
	for i, line := range r.Lines {
		for n, cell := range line.Games {
			anyBowled := r.isBowled(n, bowling.TeamA) || r.isBowled(n, bowling.TeamB)
			// A stored match may have only one team's scores, as one bowler's own log has.
			excused := !r.isBowled(n, line.Team) && (hasVerdict || !r.IsNew())
			if cell.State == Untyped && anyBowled && !excused {
				return &IncompleteError{Line: i, Game: n, name: line.Name}
			}
		}
	}
	for _, game := range r.Match().Games {
		if len(game.Players) > bowling.MaxPlayers {
			return bowling.ErrPlayerCount
		}
	}
	return nil
}

// Lineups returns who bowls for two teams, unless somebody says otherwise: as much of each roster
// as a sheet has room for.
func (s *Season) Lineups(teams [2]string) [2][]string {
	var lineups [2][]string
	for i, name := range teams {
		team, _ := s.League.Team(name)
		lineups[i] = team.Roster
	}
	if len(lineups[0])+len(lineups[1]) > bowling.MaxPlayers {
		for i, lineup := range lineups {
			lineups[i] = lineup[:min(len(lineup), bowling.MaxPlayers/2)]
		}
	}
	return lineups
}
