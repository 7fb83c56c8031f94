package cli

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLineBytes = 64 << 10

var errLineTooLong = errors.New("the line is longer than 64 KiB")

// decodeBOM drops a byte-order mark, and decodes UTF-16 if the mark says so.
func decodeBOM(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// readLines yields each line without its ending, in constant memory. A line that is too long
// yields errLineTooLong, and reading goes on. Any other error ends the sequence.
func readLines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		reader := bufio.NewReaderSize(r, maxLineBytes+len("\r\n"))
		for {
			line, more, err := reader.ReadLine()
			tooLong := len(line) > maxLineBytes
			for more && err == nil { // Skip the rest of a line that is too long.
				_, more, err = reader.ReadLine()
			}
			if tooLong {
				if !yield("", errLineTooLong) {
					return
				}
			} else if err == nil {
				// A lone carriage return ends a line too, as some spreadsheets save it.
				for part := range strings.SplitSeq(string(line), "\r") {
					if !yield(part, nil) {
						return
					}
				}
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield("", err)
				}
				return
			}
		}
	}
}

// openInput opens a file, or standard input for "-".
func openInput(cmd *cobra.Command, name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(name)
}
