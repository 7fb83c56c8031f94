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

// Grid is a match as a grid of totals, with a line for each bowler and a column for each game.
// Its stored form is the draft of a match that has not been saved yet.
type Grid struct {
	record.LeagueInfo
	Date dates.Date `json:"date"`
	// Lines has team A's first.
	Lines []GridLine `json:"lines"`

	// stored is the match as it was read, or nil for a new one.
	stored *storedMatch
}

// GridLine is one bowler's part in a grid, or a vacancy's.
type GridLine struct {
	Team       bowling.Team `json:"team"`
	Name       string       `json:"name"`
	Substitute bool         `json:"substitute,omitzero"`
	// Entering is an entering average that has been typed here, or 0.
	Entering bowling.Score `json:"entering_average,omitzero"`
	Games    []GridCell    `json:"games"`
}

// GridCell is one cell of a grid.
type GridCell struct {
	State CellState `json:"state,omitzero"`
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

// CellState says what a grid knows of one bowler in one game.
type CellState string

// The states of a game.
const (
	Untyped CellState = ""
	Bowled  CellState = "bowled"
	Absent  CellState = "absent"
	// SatOut is for a bowler who was not in the line-up for the game.
	SatOut CellState = "out"
	// OnSheet is for a game that was recorded ball by ball.
	OnSheet CellState = "sheet"
)

// inLineup reports whether the game has a line on its sheet.
func (c GridCell) inLineup() bool { return c.State != Untyped && c.State != SatOut }

// NewGrid returns an empty grid of a new match, with each team's roster.
func (s *Season) NewGrid(date dates.Date, fixture league.Fixture) *Grid {
	g := &Grid{LeagueInfo: record.LeagueInfo{League: s.Name(), Fixture: fixture}, Date: date}
	games := s.League.TermsOf(fixture.Week).Games
	for i, lineup := range s.Lineups(fixture.Teams) {
		if len(lineup) == 0 && fixture.Teams[i] != "" {
			lineup = []string{league.VacancyName}
		}
		for _, name := range lineup {
			g.Lines = append(g.Lines, GridLine{Team: league.Sides()[i], Name: name, Games: make([]GridCell, games)})
			g.Lines[len(g.Lines)-1].enter(0)
		}
	}
	return g
}

// enter puts the line in the line-up from a game on.
func (l *GridLine) enter(from int) {
	for n := from; n < len(l.Games); n++ {
		l.Games[n].State = Untyped
		l.Games[n].Score = 0
		if league.IsVacancy(l.Name) {
			l.Games[n].State = Absent
		}
	}
}

// GridOf returns the grid of a stored match.
func (s *Season) GridOf(matchID string) (*Grid, bool) {
	m := s.matches[matchID]
	if m == nil {
		return nil, false
	}
	g := &Grid{
		LeagueInfo: record.LeagueInfo{League: s.Name(), Fixture: m.Fixture, Terms: m.terms},
		Date:       m.Date,
		stored:     m,
	}
	games := max(len(m.games), s.League.TermsOf(m.Week).Games)
	for i, side := range league.Sides() {
		first := len(g.Lines)
		for n, game := range m.games {
			if game.Summary != nil {
				g.addSide(first, side, n, games, game.Summary)
			}
		}
		if len(g.Lines) == first && m.Teams[i] != "" { // The team has not bowled.
			g.Lines = append(g.Lines, s.NewGrid(g.Date, g.Fixture).linesOf(side, games)...)
		}
	}
	return g, true
}

// linesOf returns the lines of one team, with room for so many games.
func (g *Grid) linesOf(team bowling.Team, games int) []GridLine {
	lines := slices.DeleteFunc(slices.Clone(g.Lines), func(l GridLine) bool { return l.Team != team })
	for i := range lines {
		lines[i].Games = make([]GridCell, games)
		lines[i].enter(0)
	}
	return lines
}

// addSide fills in game n for one team, whose lines begin at the index first.
func (g *Grid) addSide(first int, side bowling.Team, n, games int, game *record.Summary) {
	after := first - 1
	for seat, player := range game.Players {
		result := game.Results[seat]
		if player.Team != side || isPlaceholder(player, result) {
			continue
		}
		cell := storedCell(sheetLine{seat: bowling.Seat(seat), player: player, result: result}, game.HasBalls(seat))
		at := slices.IndexFunc(g.Lines, func(l GridLine) bool {
			return l.Team == side && bowling.SameName(l.Name, player.Name) && !l.Games[n].inLineup()
		})
		if at < 0 {
			at = after + 1
			if n > 0 && at < len(g.Lines) {
				at++ // A substitute goes under the bowler who had that place in the game before.
			}
			line := GridLine{Team: side, Name: player.Name, Substitute: player.Substitute}
			line.Games = slices.Repeat([]GridCell{{State: SatOut, Handicap: cell.Handicap}}, games)
			g.Lines = slices.Insert(g.Lines, at, line)
		}
		g.Lines[at].Games[n] = cell
		if n == len(g.stored.games)-1 {
			g.Lines[at].enter(n + 1)
		}
		after = at
	}
}

func storedCell(line sheetLine, hasBalls bool) GridCell {
	cell := GridCell{State: Bowled, Score: line.result.Scratch, origin: &line}
	switch {
	case hasBalls || line.result.Retired:
		cell.State = OnSheet
	case line.player.Absent():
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

// Clone returns a copy that later changes to the grid do not touch.
func (g *Grid) Clone() *Grid {
	clone := *g
	clone.Lines = slices.Clone(g.Lines)
	for i := range clone.Lines {
		clone.Lines[i].Games = slices.Clone(clone.Lines[i].Games)
	}
	return &clone
}

// FirstGame returns the first game that the line has not sat out, or 0.
func (l GridLine) FirstGame() int {
	return max(slices.IndexFunc(l.Games, func(c GridCell) bool { return c.State != SatOut }), 0)
}

// IsNew reports whether the match has never been saved.
func (g *Grid) IsNew() bool { return g.stored == nil }

// Games returns how many games the grid has room for.
func (g *Grid) Games() int { return len(g.Lines[0].Games) }

// HasScores reports whether anybody has a score in any game.
func (g *Grid) HasScores() bool {
	for n := range g.Games() {
		if g.isBowled(n, bowling.TeamA) || g.isBowled(n, bowling.TeamB) {
			return true
		}
	}
	return false
}

// isBowled reports whether a team is in a game. Absences alone do not make a game, unless it is
// stored like that.
func (g *Grid) isBowled(n int, team bowling.Team) bool {
	return slices.ContainsFunc(g.Lines, func(l GridLine) bool {
		game := l.Games[n]
		return l.Team == team && game.inLineup() && (game.State != Absent || game.origin != nil)
	})
}

// counts reports whether a line is on the sheet of game n.
func (g *Grid) counts(line GridLine, n int) bool {
	if !line.Games[n].inLineup() {
		return false
	}
	if g.isBowled(n, line.Team) {
		return true
	}
	// A team whose bowlers are all absent has their blinds in the games that its opponent bowled.
	untyped := func(l GridLine) bool { return l.Team == line.Team && l.Games[n].State == Untyped }
	opposed := g.isBowled(n, bowling.TeamA) || g.isBowled(n, bowling.TeamB)
	return opposed && !slices.ContainsFunc(g.Lines, untyped) && !g.HasForfeited(line.Team)
}

// HasForfeited reports whether a team is marked as having forfeited the match.
func (g *Grid) HasForfeited(team bowling.Team) bool {
	sides := league.Sides()
	return g.Forfeits[slices.Index(sides[:], team)]
}

// Player returns the player that a line is in game n.
func (l GridLine) Player(n int) bowling.Player {
	cell := l.Games[n]
	player := record.LeaguePlayer(l.Name, l.Team, false)
	player.Substitute = l.Substitute
	// A vacancy may have a score typed, or stored, as if it were bowled.
	player.Derived.Blind = cell.State == Absent && cell.Score == 0
	if cell.State == Absent {
		player.Blind = cell.Score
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
func (g *Grid) Match() league.Match {
	m := league.Match{Date: g.Date, Fixture: g.Fixture}
	if g.stored != nil {
		m.ID = g.stored.ID
	}
	for n := range g.Games() {
		var card bowling.Card
		for _, line := range g.Lines {
			if !g.counts(line, n) {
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

// Seat returns the seat that a line has in game n of [Grid.Match], or false if it has none.
func (g *Grid) Seat(line, n int) (bowling.Seat, bool) {
	var seat bowling.Seat
	for _, above := range g.Lines[:line] {
		if g.counts(above, n) {
			seat++
		}
	}
	return seat, g.counts(g.Lines[line], n)
}

// LeagueWith returns a league with the entering averages that have been typed in the grid.
func (g *Grid) LeagueWith(l league.League) league.League {
	typed := map[string]bowling.Score{}
	for _, line := range g.Lines {
		if line.Entering > 0 {
			typed[line.Name] = line.Entering
		}
	}
	l.SetEnteringAverages(typed)
	return l
}

// SetScore gives a line a total in game n. A vacancy's total is still a blind. A bowler who was marked
// as away from that game on has come after all, so their later games need scores too.
func (g *Grid) SetScore(line, n int, score bowling.Score) error {
	isVacancy := league.IsVacancy(g.Lines[line].Name)
	if state := g.Lines[line].Games[n].State; !isVacancy && (state == Absent || state == SatOut) {
		_ = g.SetFrom(line, n, Untyped) // Only a game that is on a sheet refuses.
	}
	state := Bowled
	if isVacancy && score > 0 {
		state = Absent
	}
	return g.Lines[line].set(n, n+1, state, score)
}

// SetFrom gives a line a state in game n, and in the later games that have the same state as that
// one, unless that is a score.
func (g *Grid) SetFrom(line, n int, state CellState) error {
	games := g.Lines[line].Games
	end := n + 1
	for end < len(games) && games[end].State == games[n].State && games[n].State != Bowled {
		end++
	}
	return g.Lines[line].set(n, end, state, 0)
}

// Clear takes a line's score out of game n.
func (g *Grid) Clear(line, n int) error { return g.Lines[line].set(n, n+1, Untyped, 0) }

func (l *GridLine) set(from, to int, state CellState, score bowling.Score) error {
	if slices.ContainsFunc(l.Games[from:to], func(c GridCell) bool { return c.State == OnSheet }) {
		return ErrOnSheet
	}
	for n := from; n < to; n++ {
		l.Games[n].State = state
		l.Games[n].Score = score
	}
	return nil
}

// SetHandicap gives a line a handicap in every game, or leaves it to the league for nil.
func (g *Grid) SetHandicap(line int, handicap *bowling.Score) {
	for n := range g.Lines[line].Games {
		g.Lines[line].Games[n].Handicap = handicap
	}
}

// Reasons for refusing a line.
var (
	errAlreadyBowling = errors.New("that bowler is in this game already")
	errFullGrid       = errors.New("a match has room for no more bowlers")
)

// maxGridLines leaves room for a substitute for everybody.
const maxGridLines = 2 * bowling.MaxPlayers

// AddLine puts a bowler in a team's line-up from game n on, under a line, and returns the bowler's
// line. If replace is set, the bowler takes over that line's games, with any totals typed in them.
func (g *Grid) AddLine(under, n int, added GridLine, replace bool) (int, error) {
	added.Team = g.Lines[under].Team
	at := slices.IndexFunc(g.Lines, func(l GridLine) bool { return bowling.SameName(l.Name, added.Name) })
	if league.IsVacancy(added.Name) {
		at = -1
	}
	isPlaying := func(c GridCell) bool { return c.State != SatOut }
	switch {
	case at >= 0 && (g.Lines[at].Team != added.Team || slices.ContainsFunc(g.Lines[at].Games[n:], isPlaying)):
		return 0, errAlreadyBowling
	case at < 0 && len(g.Lines) == maxGridLines:
		return 0, errFullGrid
	}
	replaced := slices.Clone(g.Lines[under].Games)
	if replace {
		if err := g.Lines[under].set(n, g.Games(), SatOut, 0); err != nil {
			return 0, err
		}
	}
	if at < 0 {
		at = under + 1
		added.Games = slices.Repeat([]GridCell{{State: SatOut}}, g.Games())
		g.Lines = slices.Insert(g.Lines, at, added)
	}
	line := &g.Lines[at]
	line.Entering = cmp.Or(added.Entering, line.Entering)
	line.enter(n)
	for game := n; replace && game < g.Games(); game++ {
		if replaced[game].State == Bowled && !league.IsVacancy(line.Name) {
			line.Games[game].State = Bowled
			line.Games[game].Score = replaced[game].Score
		}
	}
	return at, nil
}

// IncompleteError says which cell keeps a grid from being saved.
type IncompleteError struct {
	Line, Game int
	name       string
}

func (e *IncompleteError) Error() string {
	const nameWidth = 20
	return fmt.Sprintf("%s has no score in game %d", text.Name(e.name, nameWidth), e.Game+1)
}

var errNothingToSave = errors.New("type some scores, or record a forfeit or the points")

// Check returns why the grid cannot be saved as it stands, or nil.
func (g *Grid) Check() error {
	hasVerdict := g.Forfeits != [2]bool{} || g.Ruling != league.Ruling{}
	if !g.HasScores() && !hasVerdict {
		return errNothingToSave
	}
	for i, line := range g.Lines {
		for n, cell := range line.Games {
			anyBowled := g.isBowled(n, bowling.TeamA) || g.isBowled(n, bowling.TeamB)
			// A stored match may have only one team's scores, as one bowler's own log has.
			excused := !g.isBowled(n, line.Team) && (hasVerdict || !g.IsNew())
			if cell.State == Untyped && anyBowled && !excused {
				return &IncompleteError{Line: i, Game: n, name: line.Name}
			}
		}
	}
	for _, game := range g.Match().Games {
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
