package importer_test

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arcade/ui/internal/bowling/importer"
)

// workbookOf returns a workbook with the cells of some CSV, in which a cell that starts with "=" is a
// formula that was never worked out. Each range, such as "A1:B2", is merged.
func workbookOf(tb testing.TB, csv string, merged ...string) string {
	tb.Helper()
	const sheet = "Sheet1"
	book := excelize.NewFile()
	var errs []error
	for line, row := range strings.Split(csv, "\n") {
		for column, cell := range strings.Split(row, ",") {
			name, _ := excelize.CoordinatesToCellName(column+1, line+1)
			if strings.HasPrefix(cell, "=") {
				errs = append(errs, book.SetCellFormula(sheet, name, cell))
			} else if cell != "" {
				errs = append(errs, book.SetCellStr(sheet, name, cell))
			}
		}
	}
	for _, cells := range merged {
		first, last, _ := strings.Cut(cells, ":")
		errs = append(errs, book.MergeCell(sheet, first, last))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(append(errs, err)...); err != nil {
		tb.Fatal(err)
	}
	return data.String()
}

func TestAMergedCellHasItsValueInEveryCellThatItCovers(t *testing.T) {
	for _, test := range []struct{ book, want string }{
		{
			readSample(t, "more/merged-team.xlsx"),
			"2026-09-01 #1 Ann =161 Reds, Bo =180 Reds, Cy =155 Blues, Di =131 Blues;",
		},
		{
			workbookOf(t, "date,name,score\n2026-03-02,Ann,150\n2026-03-09,,160", "B2:B3"),
			"2026-03-02 #1 Ann =150; 2026-03-09 #1 Ann =160",
		},
		{
			workbookOf(t, "date,name,g1,g2\n2026-03-02,Ann,150", "C2:D2"),
			"2026-03-02 #1 Ann =150; 2026-03-02 #2 Ann =150",
		},
		{
			workbookOf(t, "Scores\ndate,name,score\n2026-03-02\n,Ann,150\n,Bo,160", "A1:C1", "A3:C3"),
			"2026-03-02 #1 Ann =150, Bo =160",
		},
		{
			workbookOf(t, "date,team,name,score\n2026-03-02,Reds,Ann,150\n,,Bo,160\n,,Cy,170", "A2:A4", "B2:B3"),
			"2026-03-02 #1 Ann =150 Reds, Bo =160 Reds; 2026-03-02 #1 Cy =170",
		},
	} {
		games, err := importGames(test.book, importer.Options{})
		if got := formatSheets(games); !strings.HasPrefix(got, test.want) {
			t.Errorf("got %s, %v\nwant %s", got, errorsOf(err), test.want)
		}
	}
}

func TestAFormulaWithNoValueIsNeverAnEmptyCell(t *testing.T) {
	for i, book := range []string{
		readSample(t, "more/formula-never-worked-out.xlsx"),
		workbookOf(t, "name,score\nAnn,=100+50"),
		workbookOf(t, "name,g1,g2\nAnn,150,=B2+1\nBo,150,160"),
		workbookOf(t, "name,hcp,score\nAnn,=20+1,150"),
		workbookOf(t, "name,score\nAnn,150\n=A2,=B2"),
	} {
		_, err := read(book, importer.Options{SkipBadRows: true})
		if err == nil || !strings.Contains(errorsOf(err)[0].Error(), "a formula has no value") {
			t.Errorf("workbook %d gave %v", i, errorsOf(err))
		}
	}
}

func TestAFormulaThatNoGameDependsOnNeedsNoValue(t *testing.T) {
	book := workbookOf(t, "name,g1,g2,series,mean\nAnn,150,160,=B2+C2,=D2/2\nTotal,=B2,=C2")
	if scores, err := scoresIn(book, importer.Options{}); !slices.Equal(scores, []int{150, 160}) {
		t.Errorf("got %v, %v", scores, errorsOf(err))
	}
}

func TestASheetWhoseNameIsTooLongIsNotTakenForAHiddenOne(t *testing.T) {
	_, err := read(readSample(t, "more/long-sheet-name.xlsx"), importer.Options{})
	if !errors.Is(err, excelize.ErrSheetNameLength) {
		t.Errorf("got %v", err)
	}
}

// farRightWorkbook returns a workbook with a value in the last column allowed, in each of so many rows.
func farRightWorkbook(t *testing.T, rows int) string {
	t.Helper()
	const row = `<row><c t="str"><v>P%[1]d</v></c><c><v>150</v></c><c r="BXX1"><v>%[1]d</v></c></row>`
	const header = `<row><c t="str"><v>name</v></c><c t="str"><v>score</v></c></row>`
	return editWorkbook(t, map[string]func(string) string{"xl/worksheets/sheet1.xml": func(string) string {
		return "<worksheet><sheetData>" + header + numbered(rows, row) + "</sheetData></worksheet>"
	}})
}

func TestAWorkbooksRowsTakeMemoryOnlyForTheirValues(t *testing.T) {
	const rows, bytesPerRow = 2000, 1000
	book := farRightWorkbook(t, rows)
	heapInUse := func() int {
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := heapInUse()
	opened, err := importer.ReadWorksheets(book)
	if used := heapInUse() - before; err != nil || used > rows*bytesPerRow {
		t.Errorf("%d rows took %d bytes: %v", rows, used, err)
	}
	runtime.KeepAlive(opened)
}
