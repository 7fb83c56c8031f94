package table

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
)

// Computer answers a view with a move, if it has one to make. It may take its time.
type Computer[Move, View any] func(View) (move Move, due bool)

// ComputerError ends a table whose computer has panicked or made an illegal move.
type ComputerError struct {
	Cause string
}

func (e *ComputerError) Error() string { return "the computer failed: " + e.Cause }

// SeatComputer has a computer play for some places until the table closes. The computer is told
// only what a person in that seat would be, and does not keep the table open.
func (t *Table[Move, View]) SeatComputer(places Places, computer Computer[Move, View]) {
	go func() {
		err := runComputer(t.newSeat(places), computer)
		t.mu.Lock()
		defer t.mu.Unlock()
		t.end(&ComputerError{Cause: err.Error()}) // This does nothing if the table has simply closed.
	}()
}

// runComputer returns only when the computer can play no more, and says why.
func runComputer[Move, View any](seat *Seat[Move, View], computer Computer[Move, View]) (err error) {
	// A panic on this goroutine would end the process with the terminal still raw.
	defer func() {
		if panicValue := recover(); panicValue != nil {
			err = fmt.Errorf("%v\n%s", panicValue, debug.Stack())
		}
	}()
	update := seat.Latest()
	for err == nil {
		move, due := computer(update.View)
		if due {
			update, err = seat.Play(update.Revision, move)
		}
		if !due || errors.Is(err, ErrStale) {
			update, err = seat.Next(context.Background())
		}
	}
	return err
}
