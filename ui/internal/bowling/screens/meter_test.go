package screens

import (
	"testing"

	"arcade/bowling/lane"
)

func TestMeterCrossesTheMiddleSixTimesAndStops(t *testing.T) {
	var m meter
	passes := map[lane.Timing]int{m.timing(): 1}
	for m.advance() {
		passes[m.timing()]++
	}
	if passes[0] != 6 || passes[-1] != 3 || passes[1] != 3 || len(passes) != 2*meterReach+1 {
		t.Errorf("the needle stood at %v", passes)
	}
}
