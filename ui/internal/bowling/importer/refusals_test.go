package importer_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"

	"arcade/ui/internal/bowling/importer"
)

// numbered returns count pieces of text, each with its number in place of %d.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

// archiveOf returns a zip file with a part for each text.
func archiveOf(t *testing.T, parts ...string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i, text := range parts {
		part, err := archive.Create(fmt.Sprint(i, ".xml"))
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.WriteString(part, text) // Close reports a failure.
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestEachRefusalNamesItsCause(t *testing.T) {
	const (
		plain   = "date,name,score\n"
		withIDs = "date,name,score,game_id,league,team_name\n"
		kib     = 1 << 10
	)
	longText := strings.Repeat("a", 65*kib)
	noise := make([]byte, 100*kib)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // This never fails.
	emptyCells := strings.Repeat("<c/>", 200*kib)

	for _, c := range []struct{ file, want string }{
		{plain, "no games"},
		{"[]", "no games"},
		{"date,name,entering average,score\n2026-01-02,Ann,301,150\n", league.ErrAverage.Error()},
		{"week,team,name,score\n1,Reds,Ann,150\n2,Reds,Ann,160\n", "each week needs its date"},
		{withIDs + "2026-01-02,Ann,150,g,L,\n2026-01-03,Bo,150,g,L,\n", "different rules, dates or leagues"},
		{withIDs + numbered(3, "2026-01-02,P%[1]d,150,g,L,T%[1]d\n"), "more than two teams"},
		{withIDs + numbered(11, "2026-01-02,P%d,150,g,,\n"), bowling.ErrPlayerCount.Error()},
		{"date,name,score,series_id\n2026-01-02,Ann,150," + longText[:2*kib], "series_id has more than"},
		{plain + "2026-01-02,Ann,150\n2026-01-02," + longText + ",150\n", "longer than 64 KiB"},
		{"Ann: 150\n" + longText + ": 150\n", "longer than 64 KiB"},
		{`[{"name": "Ann", "score": 150}, {"name": "` + longText + `", "score": 150}]`, "longer than 64 KiB"},
		{`[{"name": "Ann", "score": 150}, 7]`, "not a JSON object"},
		{`[{"name": "Ann", "score": 150}] ]`, "has a mistake"},
		{"[{" + numbered(2001, `"k%d": 1, `) + `"score": 150}]`, "2,000 different keys"},
		{"[" + strings.Repeat(`{"name":"A","score":1},`, 150_001) + "{}]", "more than 150,000"},
		{"name,g1,g2,g3\n" + strings.Repeat("A,1,2,3\n", 50_001), "more than 150,000"},
		{strings.Repeat("\n", 1_100_001) + plain, "more than 1,100,000 lines"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an .xls workbook"},
		{archiveOf(t, emptyCells+emptyCells, string(noise)), "over 100 times its size"},
		{archiveOf(t, emptyCells, emptyCells), "over 100 times its size"},
	} {
		_, err := read(c.file, importer.Options{League: "L"})
		if bad, ok := errors.AsType[*importer.BadRowsError](err); ok {
			err = bad.Listed[0]
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.70q gave %.200v, want %q", c.file, err, c.want)
		}
	}
}
