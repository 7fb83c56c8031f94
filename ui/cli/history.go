package cli

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// dataDir returns $ARCADE_HOME, or else the platform's usual data folder.
func dataDir() string { return cmp.Or(os.Getenv("ARCADE_HOME"), filepath.Join(xdg.DataHome, "arcade")) }

// bowlingStore opens the data folder for games of bowling. A command that queues no writes need
// not close the store.
func bowlingStore() *store.Store { return store.New(dataDir(), time.Local, record.Codec) }

// bowlingHistory lists the finished games. It reports on standard error each file that it has to skip.
func bowlingHistory(cmd *cobra.Command) seasons.History {
	limitHeadroom(50)
	return seasons.ReadHistory(cmd.Context(), bowlingStore(), reporter(cmd))
}

// dateFlag is a flag that takes a date, a month or a year.
type dateFlag struct {
	text string
	days dates.Span
}

func (f *dateFlag) Set(text string) (err error) {
	f.text = text
	f.days, err = dates.ParseSpan(text, time.Local)
	return err
}

func (f *dateFlag) String() string { return f.text }

func (f *dateFlag) Type() string { return "date" }

// historyFlags are --from, --to and --league, which filter the finished games.
type historyFlags struct {
	from, to dateFlag
	league   string
}

func (f *historyFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(&f.from, "from", "only games from this `date`, month or year on")
	cmd.Flags().Var(&f.to, "to", "only games up to the end of this `date`, month or year")
	cmd.Flags().StringVar(&f.league, "league", "", "only the games of the league with this `name`")
	_ = cmd.RegisterFlagCompletionFunc("league", completeLeagues) // This fails only for a flag that does not exist.
}

func (f *historyFlags) anyGiven() bool { return *f != historyFlags{} }

// storedGames yields finished games in the order played.
type storedGames = iter.Seq2[store.Entry, *record.Record]

func (f *historyFlags) days() dates.Span { return dates.Span{From: f.from.days.From, To: f.to.days.To} }

// readHistory lists all finished games. It fails if the dates are in the wrong order or the league
// does not exist.
func (f *historyFlags) readHistory(cmd *cobra.Command) (seasons.History, error) {
	if days := f.days(); days.To != "" && days.From > days.To {
		return seasons.History{}, usagef("--from is after --to")
	}
	history := bowlingHistory(cmd)
	if f.league == "" {
		return history, nil
	}
	if history.Seasons.Named(f.league) == nil {
		// A league whose only game is still in play is not in the history.
		history.Seasons = readDirectory(cmd).Seasons
	}
	season := history.Seasons.Named(f.league)
	if season == nil {
		return history, fmt.Errorf("there is no league called %q; %s", f.league, describeLeagues(history.Seasons))
	}
	f.league = season.Name() // The flag may have a former name, which no game has.
	return history, nil
}

// choose yields the games that pass the filter.
func (f *historyFlags) choose(games storedGames) storedGames {
	days := f.days()
	return func(yield func(store.Entry, *record.Record) bool) {
		for entry, game := range games {
			if !game.LeagueInfo.InLeague(f.league) || !days.Contains(entry.Played, time.Local) {
				continue
			}
			if !yield(entry, game) {
				return
			}
		}
	}
}

// newLobby returns the lobby of a store, for a command that plays no game.
func newLobby(s *store.Store) *match.Lobby { return match.NewLobby(s, s.Settings(), nil) }

// readDirectory returns the bowlers and leagues that the stored games name.
func readDirectory(cmd *cobra.Command) *seasons.Directory {
	directory, _ := newLobby(bowlingStore()).ReadDirectory(cmd.Context()) // It fails only once the program is ending.
	return directory
}

// describeLeagues returns the end of an error message: the names of the leagues, or how to start one.
func describeLeagues(all seasons.Seasons) string {
	const maxListLength = 200
	if len(all.All) == 0 {
		return "a night joins one in the set-up, and a file with import --league"
	}
	return "there is " + text.Cut(strings.Join(all.Names(), ", "), maxListLength)
}
