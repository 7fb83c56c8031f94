// Arcade is a full-screen terminal game suite: ten-pin bowling and Battleship.
package main

import (
	"os"

	"arcade/ui/cli"
)

func main() {
	os.Exit(int(cli.Run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})))
}
