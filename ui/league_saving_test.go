package ui

import (
	"testing"
)

func TestEscDoesNotPretendToCallOffASave(t *testing.T) {
	play(t, func(d *driver) {
		d.newLeague("L")
		d.keys("aBlues⏎Cy⏎170⏎")
		d.stalled = true
		d.clickOn("Save")
		d.keys("⎋")
		d.catchUp()
		d.want("Blues", "Matches")
		d.wantNo("Save")
	})
}
