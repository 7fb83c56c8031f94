package screens

import (
	"testing"
	"testing/synctest"
	"time"

	"arcade/bowling/lane"
)

func TestMeterAllowsForNetworkDelay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const lag = 200 * time.Millisecond
		var m meter
		var reachedMiddle time.Time
		for reachedMiddle.IsZero() || time.Since(reachedMiddle) < lag {
			time.Sleep(laneFrameTime)
			if m.advance() && m.needle() == 0 {
				reachedMiddle = time.Now()
			}
		}
		corrected, raw := m.timing(lag), m.timing(0)
		if corrected < 0 || corrected > 0.1 || raw < 0.6 {
			t.Errorf("the timing is %v with the delay allowed for, and %v without", corrected, raw)
		}
	})
}

func TestMeterCrossesTheMiddleSixTimesAndStops(t *testing.T) {
	var m meter
	visits := map[lane.Timing]int{m.timing(0): 1}
	for m.advance() {
		visits[m.timing(0)]++
	}
	if visits[0] != 6 || visits[-1] != 3 || visits[1] != 3 || len(visits) != 2*meterReach+1 {
		t.Errorf("the needle stood at %v", visits)
	}
}
