package bowling_test

import (
	"errors"
	"fmt"
	"testing"

	"arcade/bowling"
)

var (
	fullRack  = bowling.Rack{Standing: 10, Fresh: true, Pins: bowling.FullRack}
	afterMiss = bowling.Rack{Standing: 10, Pins: bowling.FullRack}
	threeLeft = bowling.Rack{Standing: 3}
)

func TestStrikeAndSpareShorthand(t *testing.T) {
	tests := []struct {
		name string
		mark func() (bowling.Ball, error)
		pins bowling.Pins
		err  error
	}{
		{"X on a full rack", fullRack.Strike, 10, nil},
		{"X after a miss", afterMiss.Strike, 0, bowling.ErrStrikeOnSecondBall},
		{"X on three pins", threeLeft.Strike, 0, bowling.TooManyPinsError{Standing: 3}},
		{"/ on a full rack", fullRack.Spare, 0, bowling.ErrSpareOnFirstBall},
		{"/ after a miss", afterMiss.Spare, 10, nil},
		{"/ on three pins", threeLeft.Spare, 3, nil},
	}
	for _, test := range tests {
		if ball, err := test.mark(); ball != (bowling.Ball{Pins: test.pins}) || !errors.Is(err, test.err) {
			t.Errorf("%s = %+v, %v; want %d pins, %v", test.name, ball, err, test.pins, test.err)
		}
	}
}

func TestDeliveryMark(t *testing.T) {
	tests := []struct {
		rack bowling.Rack
		ball bowling.Ball
		want string
	}{
		{fullRack, bowling.Ball{Pins: 10}, "X"},
		{fullRack, bowling.Ball{Pins: 9}, "9"},
		{fullRack, bowling.Ball{Pins: 1}, "1"},
		{fullRack, bowling.Ball{}, "-"},
		{fullRack, bowling.Ball{Foul: true}, "F"},
		{afterMiss, bowling.Ball{Pins: 10}, "/"},
		{threeLeft, bowling.Ball{Pins: 3}, "/"},
		{threeLeft, bowling.Ball{Pins: 2}, "2"},
		{threeLeft, bowling.Ball{Foul: true}, "F"},
	}
	for _, test := range tests {
		d := bowling.Delivery{Ball: test.ball, Rack: test.rack}
		if d.Mark() != test.want || d.Strike() != (test.want == "X") || d.Spare() != (test.want == "/") {
			t.Errorf("%+v is %q (strike %t, spare %t), want %q", d, d.Mark(), d.Strike(), d.Spare(), test.want)
		}
	}
}

func TestAnImpossibleBallIsMarkedWithAQuestionMark(t *testing.T) {
	for pins, mark := range map[bowling.Pins]string{-1: "?", 0: "-", 9: "9", 10: "?"} {
		delivery := bowling.Delivery{Ball: bowling.Ball{Pins: pins}, Rack: bowling.Rack{Standing: 4}}
		want(t, fmt.Sprint("the mark of ", pins), delivery.Mark(), mark)
	}
}
