package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"

	"arcade/bowling"
)

// readAheadBytes bounds a batch, and so the memory used.
const readAheadBytes = 128 << 10

// scoreStream scores games one a line. Whatever lines have arrived are scored
// on every core and printed in order before it waits for more, so a program at
// the other end of both pipes gets its answers.
type scoreStream struct {
	*scorer
	in     io.Reader
	out    *bufio.Writer
	errOut io.Writer
	batch  []scoredLine
	// printed and bad count the games printed and refused.
	printed, refused int
}

type scoredLine struct {
	number int
	text   string
	output []byte
	err    error
}

// maxBatchLines keeps a run of very short lines, or of long sheets, from filling memory.
const maxBatchLines = 4096

func (s *scoreStream) run() error {
	number := 0
	for text, err := range readLines(decodeBOM(bufio.NewReaderSize(s, readAheadBytes))) {
		if err != nil && !errors.Is(err, errLineTooLong) {
			return err
		}
		number++
		s.batch = slices.Grow(s.batch, 1)[:len(s.batch)+1]
		line := &s.batch[len(s.batch)-1]
		*line = scoredLine{number, text, line.output[:0], err}
		if len(s.batch) == maxBatchLines {
			s.finishBatch()
		}
	}
	s.finishBatch()
	switch err := s.out.Flush(); {
	case err != nil:
		return err
	case s.refused > 0:
		return errReported
	case s.printed == 0:
		return errNoGame
	}
	return nil
}

// Read is called only when every line that has arrived is in the batch.
func (s *scoreStream) Read(p []byte) (int, error) {
	s.finishBatch()
	if err := s.out.Flush(); err != nil {
		return 0, err
	}
	return s.in.Read(p)
}

// finishBatch leaves any failure to write with the writer, for its next flush.
func (s *scoreStream) finishBatch() {
	var workers sync.WaitGroup
	for share := range slices.Chunk(s.batch, len(s.batch)/runtime.GOMAXPROCS(0)+1) {
		workers.Go(func() { s.scoreLines(share) })
	}
	workers.Wait()
	for _, line := range s.batch {
		switch {
		case line.err != nil:
			s.refused++
			_ = s.out.Flush()
			report(s.errOut, fmt.Errorf("line %d: %w", line.number, line.err))
		case len(line.output) > 0:
			s.printed++
			_, _ = s.out.Write(line.output)
		}
	}
	s.batch = s.batch[:0]
}

func (s *scoreStream) scoreLines(share []scoredLine) {
	for i := range share {
		line := &share[i]
		if name, marks := bowling.SplitLine(line.text); name != "" || marks != "" {
			line.output, line.err = s.score(line.output, name, marks)
		}
	}
}
