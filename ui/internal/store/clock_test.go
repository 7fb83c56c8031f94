package store_test

import (
	"strings"
	"testing"
	"testing/synctest"
)

func TestGamesSavedWithinOneTickOfTheClockKeepTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // Its clock stands still.
		const finished = "a. b. c. d. e. f. g. h. i. j."
		h := newHome(t)
		for text := range strings.FieldsSeq(finished) {
			h.saveNew(text)
		}
		h.reopen().want("", finished)
	})
}
