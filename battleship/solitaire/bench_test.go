package solitaire_test

import (
	"testing"
	"time"

	"arcade/battleship/solitaire"
)

// BenchmarkTenYears makes every daily puzzle of ten years.
func BenchmarkTenYears(b *testing.B) {
	days := 3653
	if testing.Short() {
		days = 7
	}
	var slowest time.Duration
	for b.Loop() {
		for day := range days {
			began := time.Now()
			solitaire.Daily(firstDay.AddDate(0, 0, day))
			slowest = max(slowest, time.Since(began))
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*days), "mean-ms")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
