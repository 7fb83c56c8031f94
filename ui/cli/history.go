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

// bowlingStore needs no closing, since the commands queue nothing in it.
func bowlingStore() *store.Store { return store.New(dataDir(), time.Local, match.Codec) }

// bowlingHistory lists the finished games, and names the files it had to skip.
func bowlingHistory(cmd *cobra.Command) match.History {
	limitHeadroom(50)
	return match.ReadHistory(cmd.Context(), bowlingStore(), reporter(cmd))
}

// dateFlag is a date, a month or a year.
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

// historyFlags choose among the finished games.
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

// storedGames is finished games in the order played.
type storedGames = iter.Seq2[store.Entry, *match.Record]

// games refuses flags that could choose none, and otherwise yields those chosen. The among
// function is [match.History.All] or [match.History.Distinct].
func (f *historyFlags) games(cmd *cobra.Command, among func(match.History) storedGames) (storedGames, error) {
	days := dates.Span{From: f.from.days.From, To: f.to.days.To}
	if days.To != "" && days.From > days.To {
		return nil, usagef("--from is after --to")
	}
	if f.league != "" {
		if known := readDirectory(cmd); known.League(f.league) == nil {
			return nil, fmt.Errorf("there is no league called %q; %s", f.league, describeLeagues(known))
		}
	}
	return func(yield func(store.Entry, *match.Record) bool) {
		for entry, game := range among(bowlingHistory(cmd)) {
			if game.LeagueInfo.In(f.league) && days.Contains(entry.Played, time.Local) && !yield(entry, game) {
				return
			}
		}
	}, nil
}

func readDirectory(cmd *cobra.Command) *match.Directory {
	known, _ := match.ReadDirectory(cmd.Context(), bowlingStore()) // It fails only once the program is ending.
	return known
}

func describeLeagues(known *match.Directory) string {
	if len(known.Leagues) == 0 {
		return "a night joins one in the set-up, and a file with import --league"
	}
	return "there is " + text.Cut(strings.Join(known.LeagueNames(), ", "), 200)
}
