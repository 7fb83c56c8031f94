package importer

import (
	"slices"
	"strings"
	"time"

	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// A game's identity is its league, its match or date, its number and its bowler. A sheet that has a
// game_id, or no date, is known by its ID first.

// idInOwnLeague returns the ID for a sheet without a date, if another league has the same scores.
func (s *sheet) idInOwnLeague() store.ID {
	return match.ImportID(string(s.id), strings.ToLower(s.first().League))
}

// identifyByID finds the stored game that has a sheet's ID, if that is how the sheet is known.
func (p *planner) identifyByID(s *sheet) {
	if !s.hasID() && s.first().Date != "" {
		return
	}
	game := p.byID[s.id]
	if game != nil && !s.hasID() {
		if stored := game.record.LeagueInfo; stored.League != "" && !stored.InLeague(s.first().League) {
			s.id = s.idInOwnLeague()
			game = p.byID[s.id]
		}
	}
	if game != nil {
		s.claim(game)
	}
}

// nightGame is a file's game with what tells it from the others of its bowler's night.
type nightGame struct {
	sheet *sheet
	// ordinal counts the bowler's games of the night, from 1.
	ordinal int
}

// nightFinder finds the stored lines that a file's games are, where those are in no league match.
type nightFinder struct {
	*planner
	// nights holds the games of each bowler's night, in order.
	nights [][]*checkedGame
	about  map[*checkedGame]nightGame
}

func (p *planner) identifyGames(sheets []*sheet) {
	f := nightFinder{planner: p, about: map[*checkedGame]nightGame{}}
	var games []*checkedGame
	for _, s := range sheets {
		for _, g := range s.games {
			f.about[g] = nightGame{sheet: s}
			games = append(games, g)
		}
	}
	f.nights = lists.GroupBy(games, func(g *checkedGame) bowlerNight { return g.night(p.zone) })
	for _, night := range f.nights {
		for i, g := range night {
			f.about[g] = nightGame{sheet: f.about[g].sheet, ordinal: i + 1}
		}
		claimLines(night, f.linesOf(night), f.isSameGame)
	}
	// A file that repeats some stored games is a later copy of one that has been imported.
	isLaterCopy := slices.ContainsFunc(games, func(g *checkedGame) bool { return g.stored != nil })

	f.claimFromOtherLeagues()
	f.claimRespelt(isLaterCopy)
	for _, night := range f.nights {
		sharesGames := slices.ContainsFunc(night, func(g *checkedGame) bool { return g.stored != nil })
		claimLines(night, f.linesOf(night), func(l *storedLine, g *checkedGame) bool {
			switch {
			case g.GameID != "" || !f.timesAgree(l, g):
				return false
			case g.number > 0:
				return numbersAgree(l, g) && (l.game.wasImported() || sharesGames)
			}
			return isLaterCopy && l.game.wasImported() && l.ordinal == f.about[g].ordinal
		})
	}
}

func (f nightFinder) linesOf(night []*checkedGame) []*storedLine {
	return f.planner.nights[night[0].night(f.zone)]
}

// isSameGame reports whether a line of a bowler's night is a file's game, unchanged.
func (f nightFinder) isSameGame(l *storedLine, g *checkedGame) bool {
	return l.hasSameScore(g) && f.timesAgree(l, g) && (g.number == 0 || numbersAgree(l, g))
}

// numbersAgree allows for a night that was kept in the program as several series.
func numbersAgree(l *storedLine, g *checkedGame) bool {
	return g.number == l.game.record.Number || (!l.game.wasImported() && g.number == l.ordinal)
}

// timesAgree reports whether two games of one date could have been bowled at the same time. A game
// that was kept in the program has the time of its last ball, which only its own export repeats.
func (f nightFinder) timesAgree(l *storedLine, g *checkedGame) bool {
	stored := l.game.Played
	if isSameTime(stored, g.played) || isSameTime(stored, f.about[g].sheet.played) {
		return true
	}
	return g.GameID == "" && (stored.DateOnly || g.played.DateOnly || !l.game.wasImported())
}

// isSameTime reports whether two times are the same to the second, or two dates are the same in
// whatever time zones they were written.
func isSameTime(a, b dates.When) bool { return formatWhen(a) == formatWhen(b) }

func formatWhen(when dates.When) string {
	if when.DateOnly {
		return when.At.Format(time.DateOnly)
	}
	return when.At.UTC().Format(time.DateTime)
}

// isSameNight reports whether some free lines are all of a night's free games, and no more.
func (f nightFinder) isSameNight(night []*checkedGame, lines []*storedLine) bool {
	return slices.EqualFunc(lines, night, func(l *storedLine, g *checkedGame) bool {
		return !l.claimed && g.stored == nil && f.isSameGame(l, g)
	})
}

// freeNights returns the stored nights that no game of the file has been found in, by a key.
func (f nightFinder) freeNights(key func(bowlerNight) bowlerNight) map[bowlerNight][][]*storedLine {
	free := map[bowlerNight][][]*storedLine{}
	for _, game := range f.games {
		for _, line := range game.lines {
			if line.ordinal == 1 && !line.claimed {
				night := line.night()
				free[key(night)] = append(free[key(night)], f.planner.nights[night])
			}
		}
	}
	return free
}

// claimFromOtherLeagues finds the nights that the file has in a league and the records in none, or
// the other way round. Two leagues never share a game.
func (f nightFinder) claimFromOtherLeagues() {
	withoutLeague := func(night bowlerNight) bowlerNight {
		night.league = ""
		return night
	}
	free := f.freeNights(withoutLeague)
	// eachPair visits each night of the file with each stored night that it could be, and that one's
	// league and date.
	eachPair := func(visit func(night []*checkedGame, lines []*storedLine, leagueAndDate bowlerNight)) {
		for _, night := range f.nights {
			own := night[0].night(f.zone)
			for _, lines := range free[withoutLeague(own)] {
				if other := lines[0].night(); other != own && (own.league == "" || other.league == "") {
					other.bowler = ""
					visit(night, lines, other)
				}
			}
		}
	}
	claim := func(night []*checkedGame, lines []*storedLine) {
		claimLines(night, lines, f.isSameGame)
		claimLines(night, lines, func(l *storedLine, g *checkedGame) bool { return l.ordinal == f.about[g].ordinal })
	}

	// One bowler's unchanged night shows that the others of that league and date are the same games too.
	hasUnchangedNight := map[bowlerNight]bool{}
	eachPair(func(night []*checkedGame, lines []*storedLine, leagueAndDate bowlerNight) {
		if f.isSameNight(night, lines) {
			hasUnchangedNight[leagueAndDate] = true
			claim(night, lines)
		}
	})
	eachPair(func(night []*checkedGame, lines []*storedLine, leagueAndDate bowlerNight) {
		isEdited := len(f.linesOf(night)) == 0 && (hasUnchangedNight[leagueAndDate] || f.sharesMostGames(night, lines))
		if isEdited || f.isSameNight(night, lines) {
			claim(night, lines)
		}
	})
}

// sharesMostGames reports whether more than half of a night's games are among some lines.
func (f nightFinder) sharesMostGames(night []*checkedGame, lines []*storedLine) bool {
	shared := lists.Count(night, func(g *checkedGame) bool {
		return slices.ContainsFunc(lines, func(l *storedLine) bool { return !l.claimed && f.isSameGame(l, g) })
	})
	return 2*shared > max(len(night), len(lines))
}

// claimRespelt finds the nights that the records have under a name which the file no longer has.
// Two people can bowl the same score on one date, so that alone is not enough to go by.
func (f nightFinder) claimRespelt(isLaterCopy bool) {
	const gamesBeyondChance = 3
	withoutBowler := func(night bowlerNight) bowlerNight {
		night.bowler = ""
		return night
	}
	inFile := map[string]bool{}
	for _, night := range f.nights {
		inFile[night[0].bowlerKey()] = true
	}
	type respelling struct {
		names [2]string
		night []*checkedGame
		lines []*storedLine
	}
	var found []respelling
	free := f.freeNights(withoutBowler)
	for _, night := range f.nights {
		if night[0].stored != nil || night[0].GameID != "" || len(f.linesOf(night)) > 0 {
			continue
		}
		for _, lines := range free[withoutBowler(night[0].night(f.zone))] {
			if old := lines[0].night().bowler; old != "" && !inFile[old] && f.isSameNight(night, lines) {
				names := [2]string{old, night[0].bowlerKey()}
				found = append(found, respelling{names: names, night: night, lines: lines})
			}
		}
	}
	for _, nights := range lists.GroupBy(found, func(r respelling) [2]string { return r.names }) {
		games := 0
		for _, r := range nights {
			games += len(r.night)
		}
		if isLaterCopy || games >= gamesBeyondChance || areAlike(nights[0].names) {
			for _, r := range nights {
				claimLines(r.night, r.lines, f.isSameGame)
			}
		}
	}
}

// areAlike reports whether two folded names begin with the same few letters.
func areAlike(names [2]string) bool {
	const letters = 3
	a, b := []rune(names[0]), []rune(names[1])
	return min(len(a), len(b)) >= letters && slices.Equal(a[:letters], b[:letters])
}
