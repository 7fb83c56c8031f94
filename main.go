// Arcade is a full-screen terminal game suite: ten-pin bowling and Battleship.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"arcade/ui/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	code := cli.Run(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})
	stop()
	os.Exit(int(code))
}
