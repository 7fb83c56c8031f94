package battleship_test

import (
	"flag"
	"log"
	"os"
	"testing"
)

// TestMain seeds the property tests so that every run is the same. The command
// line is parsed later, so -rapid.seed=0 still asks for a random seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}
