// Package testkit runs a program on a pseudo-terminal and shows what a user
// would see, for end-to-end tests and benchmarks.
//
// The terminal is bare and the environment fixed, because tmux and variables
// such as CI hide start-up stalls and change colour detection. Columns and rows
// count from 0. A method that cannot do its job fails the test, so call every method
// from the test's own goroutine.
package testkit
