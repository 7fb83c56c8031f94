package importer

import (
	"cmp"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// history holds the stored games that a file's games could be: those of its IDs, its dates and its leagues.
type history struct {
	// taken has the ID of every stored game, and byID only the games that are held.
	taken map[store.ID]bool
	byID  map[store.ID]*storedGame
	// games is in the order played.
	games []*storedGame
	// seriesOn is by folded league and date, and matchesOf by folded league and team.
	seriesOn  map[leagueDate][]*storedSeries
	matchesOf map[[2]string][]*storedSeries
	nights    map[bowlerNight][]*storedLine
}

type leagueDate struct {
	league string
	date   dates.Date
}

// storedSeries is the stored games of one series, or of one league match.
type storedSeries struct {
	id    string
	games []*storedGame
	// claimed is set once a match of the file has been found to be this series.
	claimed bool
}

// storedGame is a game of the history, with the changes that the file would make to it.
type storedGame struct {
	store.Entry
	record *match.Record
	series *storedSeries
	date   dates.Date
	lines  []*storedLine
	edit   gameEdit
}

// storedLine is one bowler's line of a stored game.
type storedLine struct {
	bowling.Bowler
	game *storedGame
	// ordinal counts the bowler's games of the night, from 1.
	ordinal int
	// claimed is set once a game of the file has been found to be this line.
	claimed bool
}

// bowlerNight is the same for one bowler's games of one kind, in one league, on one date.
type bowlerNight struct {
	league, bowler string
	date           dates.Date
	rules          bowling.Rules
	onLane         bool
}

func (g *checkedGame) night(zone *time.Location) bowlerNight {
	return bowlerNight{
		league: bowling.FoldName(g.League),
		bowler: g.bowlerKey(),
		date:   g.played.Date(zone),
		rules:  g.game.Rules(),
		onLane: g.Lane,
	}
}

func (l *storedLine) night() bowlerNight {
	return bowlerNight{
		league: bowling.FoldName(l.game.record.LeagueInfo.League),
		bowler: bowling.FoldName(normalizeName(l.Name)),
		date:   l.game.date,
		rules:  l.Game.Rules(),
		onLane: l.game.record.Session.Setup().Lane,
	}
}

// readHistory keeps what the sheets need of the finished games.
func readHistory(games export.Games, sheets []*sheet, zone *time.Location) *history {
	wantedIDs := map[store.ID]bool{}
	wantedDates := map[dates.Date]bool{}
	wantedLeagues := map[string]bool{}
	for _, s := range sheets {
		wantedIDs[s.id] = true
		wantedIDs[s.idInOwnLeague()] = true
		wantedDates[s.played.Date(zone)] = true
		if s.isMatch() {
			wantedLeagues[bowling.FoldName(s.first().League)] = true
		}
	}
	h := &history{
		taken:     map[store.ID]bool{},
		byID:      map[store.ID]*storedGame{},
		seriesOn:  map[leagueDate][]*storedSeries{},
		matchesOf: map[[2]string][]*storedSeries{},
		nights:    map[bowlerNight][]*storedLine{},
	}
	type seriesKey struct{ id, league, teamA, teamB string }
	allSeries := map[seriesKey]*storedSeries{}
	for entry, record := range games {
		h.taken[entry.ID] = true
		info := record.LeagueInfo
		key := seriesKey{
			id:     cmp.Or(record.Session.Setup().SeriesID, string(entry.ID)),
			league: bowling.FoldName(info.League),
			teamA:  bowling.FoldName(info.Teams[0]),
			teamB:  bowling.FoldName(info.Teams[1]),
		}
		game := &storedGame{Entry: entry, record: record, date: entry.Played.Date(zone)}
		if !wantedIDs[entry.ID] && !wantedDates[game.date] && !wantedLeagues[key.league] {
			continue
		}
		if allSeries[key] == nil {
			series := &storedSeries{id: key.id}
			allSeries[key] = series
			on := leagueDate{league: key.league, date: game.date}
			h.seriesOn[on] = append(h.seriesOn[on], series)
			for _, team := range []string{key.teamA, key.teamB} {
				if team != "" {
					h.matchesOf[[2]string{key.league, team}] = append(h.matchesOf[[2]string{key.league, team}], series)
				}
			}
		}
		game.series = allSeries[key]
		h.add(game)
	}
	return h
}

func (h *history) add(game *storedGame) {
	h.byID[game.ID] = game
	h.games = append(h.games, game)
	game.series.games = append(game.series.games, game)
	game.edit = gameEdit{played: game.Played, info: game.record.LeagueInfo}
	for _, b := range game.record.Session.Bowlers() {
		line := &storedLine{Bowler: b, game: game}
		night := line.night()
		line.ordinal = len(h.nights[night]) + 1
		h.nights[night] = append(h.nights[night], line)
		game.lines = append(game.lines, line)
	}
}

func (s *storedSeries) info() match.LeagueInfo { return s.games[0].record.LeagueInfo }

// game returns the series' game with a number, or nil.
func (s *storedSeries) game(number int) *storedGame {
	if i := slices.IndexFunc(s.games, func(g *storedGame) bool { return g.record.Number == number }); i >= 0 {
		return s.games[i]
	}
	return nil
}

// wasImported reports whether a game came from a file, and was not kept or typed in the program.
func (g *storedGame) wasImported() bool { return match.IsImportID(g.ID) }

func (l *storedLine) claim(g *checkedGame) {
	l.claimed = true
	g.stored = l
}

// hasSameScore reports whether a line and a file's game could be the same bowling. A total says
// nothing against any balls that make it, nor a blind that is left to the league against any blind.
func (l *storedLine) hasSameScore(g *checkedGame) bool {
	switch {
	case g.Blind || l.Blind > 0:
		return g.Blind && l.Blind > 0
	case l.Game.TotalOnly() || g.game.TotalOnly():
		return l.Game.Score() == g.game.Score() && l.Retired == g.Retired
	}
	samePins := func(a, b bowling.Ball) bool { return a.Pins == b.Pins }
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		if !slices.EqualFunc(l.Game.Frame(n).Balls(), g.game.Frame(n).Balls(), samePins) {
			return false
		}
	}
	return true
}

func (l *storedLine) isBowler(g *checkedGame) bool {
	return bowling.SameName(normalizeName(l.Name), normalizeName(g.Player))
}
