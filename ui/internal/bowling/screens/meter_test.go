package screens

import (
	"testing"
	"testing/synctest"
	"time"

	"arcade/bowling/lane"
)

func TestReleaseCountsWhereTheNeedleWasARoundTripAgo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const lag = 200 * time.Millisecond
		var m meter
		var sawTheMiddle time.Time
		for sawTheMiddle.IsZero() || time.Since(sawTheMiddle) < lag {
			time.Sleep(laneStep)
			if m.advance() && m.needle() == 0 {
				sawTheMiddle = time.Now()
			}
		}
		if fair, raw := m.timing(lag), m.timing(0); fair < 0 || fair > 0.1 || raw < 0.6 {
			t.Errorf("it counts as %v, and would have as %v", fair, raw)
		}
	})
}

func TestMeterCrossesTheMiddleSixTimesAndStops(t *testing.T) {
	var m meter
	passes := map[lane.Timing]int{m.timing(0): 1}
	for m.advance() {
		passes[m.timing(0)]++
	}
	if passes[0] != 6 || passes[-1] != 3 || passes[1] != 3 || len(passes) != 2*meterReach+1 {
		t.Errorf("the needle stood at %v", passes)
	}
}
