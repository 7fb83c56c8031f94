package bench

import (
	"maps"
	"math"
	"slices"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/simulation"
)

// Result holds the statistics of a run. The figures from Mean to MeanByGame are of shots per game.
type Result struct {
	Bench
	Mean   float64 `json:"mean"`
	StdErr float64 `json:"stderr"`
	Median float64 `json:"median"`
	Min    int     `json:"min"`
	Max    int     `json:"max"`
	// Histogram maps a number of shots to the number of games that took so many.
	Histogram map[int]int `json:"histogram"`
	// MeanByGame is the mean of the matches' first games, of their second games, and so on.
	MeanByGame []float64 `json:"mean_by_game"`
	// BusiestCell is the highest share of the fleets that had a ship on one cell.
	BusiestCell float64 `json:"busiest_cell"`

	// MoveMillis and GameMillis are means, and SlowMoveMillis is the 99th percentile of the moves.
	MoveMillis     float64 `json:"ms_per_move"`
	SlowMoveMillis float64 `json:"ms_per_move_p99"`
	GameMillis     float64 `json:"ms_per_game"`
}

// totals accumulates the games of a run, in any order.
type totals struct {
	shots simulation.Sample
	// byGame holds the shots for each position in a match.
	byGame []simulation.Sample
	// gamesByShots and movesByMicros are histograms.
	gamesByShots, movesByMicros map[int]int
	// occupied counts the fleets that had a ship on each cell.
	occupied  [battleship.CellCount]int
	totalTime time.Duration
}

func newTotals(gamesPerMatch int) *totals {
	return &totals{
		byGame:        make([]simulation.Sample, gamesPerMatch),
		gamesByShots:  map[int]int{},
		movesByMicros: map[int]int{},
	}
}

func (t *totals) add(indexInMatch int, game playedGame) {
	shots := len(game.moveTimes)
	t.shots.Add(shots)
	t.byGame[indexInMatch].Add(shots)
	t.gamesByShots[shots]++
	for _, moveTime := range game.moveTimes {
		t.totalTime += moveTime
		t.movesByMicros[int(moveTime.Microseconds())+1]++
	}
	for c := range game.fleet.Cells().All() {
		t.occupied[c]++
	}
}

func (t *totals) result(b Bench) Result {
	millis := t.totalTime.Seconds() * 1000
	moves := float64(t.shots.Sum)
	lowerMedian := valueAtRank(t.gamesByShots, (b.Games+1)/2)
	upperMedian := valueAtRank(t.gamesByShots, b.Games/2+1)
	slowMoveMicros := valueAtRank(t.movesByMicros, int(math.Ceil(0.99*moves)))
	return Result{
		Bench:          b,
		Mean:           t.shots.Mean(),
		StdErr:         t.shots.StandardError(),
		Median:         float64(lowerMedian+upperMedian) / 2,
		Min:            valueAtRank(t.gamesByShots, 1),
		Max:            valueAtRank(t.gamesByShots, b.Games),
		Histogram:      t.gamesByShots,
		MeanByGame:     lists.Map(t.byGame, simulation.Sample.Mean),
		BusiestCell:    float64(slices.Max(t.occupied[:])) / float64(b.Games),
		MoveMillis:     millis / moves,
		SlowMoveMillis: float64(slowMoveMicros) / 1000,
		GameMillis:     millis / float64(b.Games),
	}
}

// valueAtRank returns a value from a histogram that maps values to their counts. Rank 1 is the
// smallest value.
func valueAtRank(counts map[int]int, rank int) int {
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		rank -= counts[value]
		if rank <= 0 {
			return value
		}
	}
	return 0
}
