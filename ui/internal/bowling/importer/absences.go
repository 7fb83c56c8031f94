package importer

import (
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
)

// absencePattern matches what people write for the score of a bowler who was not there: "absent",
// "b", "a141" or "120v". Its groups are a score before the word, the word, and a score after it.
var absencePattern = lazyPattern(
	`^(?:(\d{1,3}) ?)?\(?(a|abs|absent|b|bl|blind|v|vac|vacant|vacancy)[.)]?(?: ?(\d{1,3}))?$`)

// readAbsence reads a cell in which a score is expected, and reports whether it marks an absence or
// a vacancy. Any score in it is the blind.
func (g *Game) readAbsence(cell string) bool {
	m := absencePattern().FindStringSubmatch(strings.ToLower(cell))
	if m == nil || (m[1] != "" && m[3] != "") {
		return false
	}
	g.Blind = true
	g.vacant = g.vacant || strings.HasPrefix(m[2], "v")
	if score, err := strconv.Atoi(m[1] + m[3]); err == nil {
		g.Score = new(bowling.Score(score))
	}
	return true
}

// readStatus reads a cell that says whether a bowler was there. Any other word says that they were.
func (g *Game) readStatus(cell string) {
	switch strings.TrimSuffix(strings.ToLower(cell), ".") {
	case "absent", "abs", "absentee", "blind", "no show", "no-show":
		g.Blind = true
	case "vacant", "vac", "vacancy":
		g.Blind = true
		g.vacant = true
	case "sub", "substitute":
		g.Substitute = true
	case "forfeit", "forfeited":
		g.forfeit = true
	}
}

// readVacancy gives a league's vacancy its one spelling, whether the row marks it by its name or
// in another way. A score beside such a name is a blind, since nobody bowled it.
func (g *Game) readVacancy() {
	named := league.IsVacancy(g.Player) && g.League != "" && g.Marks == ""
	if g.vacant || named {
		g.Player = league.VacancyName
		g.Blind = true
		g.vacant = true
	}
}
