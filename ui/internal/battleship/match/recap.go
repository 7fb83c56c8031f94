package match

import (
	"context"
	"slices"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// streakForNextLevel is how many wins in a row say that a level has little left to teach.
const streakForNextLevel = 3

// Recap is what a finished game amounts to.
type Recap struct {
	Grade Grade
	// Before and After are the standing that the game counts toward.
	Before, After Standing
	// FirstWin and SuggestNextLevel look at the level under any rules.
	FirstWin, SuggestNextLevel bool
	// Habits are those that Admiral shot by, the surest first.
	Habits []Habit
	// Calendar is set for a daily sea.
	Calendar Calendar
	// HeadToHead is set against a friend: see [View.HeadToHead].
	HeadToHead [2]int
}

// Recap sets a finished game against those before it. It reads the disk.
func (l *Lobby) Recap(ctx context.Context, v View) Recap {
	d := Recap{Grade: v.completeGrade(ctx)}
	if v.Friend || v.Role == Watcher {
		return d
	}
	if v.Daily != "" {
		d.Calendar = CalendarOf(summariesOf(l.listFinished(ctx, dailyField)))
		if this, counts := d.Calendar[v.Daily]; counts && this.Grade.Par == 0 {
			this.Grade = d.Grade
			d.Calendar[v.Daily] = this
		}
		return d
	}
	if v.AgainstComputer() && v.Level == Admiral {
		d.Habits = habitsIn(l.recentFleets(v.Options.Variant, v.id))
	}
	listed := l.listFinished(ctx, "")
	this := slices.IndexFunc(listed, func(game store.Listed[Summary]) bool { return game.ID == v.id })
	if this < 0 {
		return d
	}
	games := summariesOf(listed[:this+1])
	d.Before, d.After = standingFor(games[this], games[:this]), standingFor(games[this], games)
	if v.TwoPlayers || d.After.Streak == 0 || v.Assisted {
		return d
	}
	beaten := func(level Level) bool {
		return slices.ContainsFunc(games[:this], func(game Summary) bool { return game.AgainstComputer() && game.Level == level && game.Won() })
	}
	d.FirstWin, d.SuggestNextLevel = !beaten(v.Level), v.Level < Admiral && d.After.Streak >= streakForNextLevel && !beaten(v.Level+1)
	return d
}

// listFinished lists the finished games that may mention a text, oldest first.
func (l *Lobby) listFinished(ctx context.Context, mentioning string) []store.Listed[Summary] {
	query := store.Query{Kind: Kind, Stage: store.Finished, Containing: mentioning}
	// It fails only once the program has ended.
	listing, _ := store.List(ctx, l.store, query, func(_ store.Entry, game store.Game) Summary { return Summarise(game, table.Everyone) })
	return listing.Games
}

func summariesOf(listed []store.Listed[Summary]) []Summary {
	games := make([]Summary, len(listed))
	for i, game := range listed {
		games[i] = game.Summary
	}
	return games
}

// standingFor returns that of the games that count toward the same one as another.
func standingFor(like Summary, games []Summary) (s Standing) {
	for i, game := range games {
		if game.standingKey() == like.standingKey() {
			s.add(i, game)
		}
	}
	return s
}
