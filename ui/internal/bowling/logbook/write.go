package logbook

import (
	"encoding/csv"
	"encoding/json"
	"io"
)

// WriteJSON writes the rows as one array.
func WriteJSON(w io.Writer, rows []Row) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(rows)
}

// WriteCSV writes the rows under a header, safe to open in a spreadsheet.
func WriteCSV(w io.Writer, rows []Row) error {
	records := make([][]string, 1+len(rows))
	for _, c := range columns {
		records[0] = append(records[0], c.names[0])
		for i := range rows {
			records[i+1] = append(records[i+1], c.get(&rows[i]))
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}
