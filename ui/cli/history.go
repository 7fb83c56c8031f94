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
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// dataDir returns $ARCADE_HOME, or else the platform's usual data folder.
func dataDir() string { return cmp.Or(os.Getenv("ARCADE_HOME"), filepath.Join(xdg.DataHome, "arcade")) }

// bowlingStore opens the data folder for games of bowling. A command that queues no writes need
// not close the store.
func bowlingStore() *store.Store { return store.New(dataDir(), time.Local, match.Codec) }

// bowlingHistory lists the finished games. It reports on standard error each file that it has to skip.
func bowlingHistory(cmd *cobra.Command) match.History {
	limitHeadroom(50)
	return match.ReadHistory(cmd.Context(), bowlingStore(), reporter(cmd))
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

func (f *historyFlags) registerDates(cmd *cobra.Command) {
	cmd.Flags().Var(&f.from, "from", "only games from this `date`, month or year on")
	cmd.Flags().Var(&f.to, "to", "only games up to the end of this `date`, month or year")
}

func (f *historyFlags) register(cmd *cobra.Command) {
	f.registerDates(cmd)
	cmd.Flags().StringVar(&f.league, "league", "", "only the games of the league with this `name`")
	_ = cmd.RegisterFlagCompletionFunc("league", completeLeagues) // This fails only for a flag that does not exist.
}

func (f *historyFlags) anyGiven() bool { return *f != historyFlags{} }

// storedGames yields finished games in the order played.
type storedGames = iter.Seq2[store.Entry, *match.Record]

// games returns the finished games that pass the filter. It fails if the dates are in the wrong
// order or the league does not exist. The list function is [match.History.All] or
// [match.History.Distinct].
func (f *historyFlags) games(cmd *cobra.Command, list func(match.History) storedGames) (storedGames, error) {
	days := dates.Span{From: f.from.days.From, To: f.to.days.To}
	if days.To != "" && days.From > days.To {
		return nil, usagef("--from is after --to")
	}
	if f.league != "" {
		if directory := readDirectory(cmd); directory.League(f.league) == nil {
			return nil, fmt.Errorf("there is no league called %q; %s", f.league, describeLeagues(directory))
		}
	}
	return func(yield func(store.Entry, *match.Record) bool) {
		for entry, game := range list(bowlingHistory(cmd)) {
			if !game.LeagueInfo.InLeague(f.league) || !days.Contains(entry.Played, time.Local) {
				continue
			}
			if !yield(entry, game) {
				return
			}
		}
	}, nil
}

// readDirectory returns the bowlers and leagues that the stored games name.
func readDirectory(cmd *cobra.Command) *match.Directory {
	directory, _ := match.ReadDirectory(cmd.Context(), bowlingStore()) // It fails only once the program is ending.
	return directory
}

// describeLeagues returns the end of an error message: the names of the leagues, or how to start one.
func describeLeagues(directory *match.Directory) string {
	const maxListLength = 200
	if len(directory.Leagues) == 0 {
		return "a night joins one in the set-up, and a file with import --league"
	}
	return "there is " + text.Cut(strings.Join(directory.LeagueNames(), ", "), maxListLength)
}
