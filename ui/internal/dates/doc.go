// Package dates has the types for calendar dates, spans of days and the times of games.
// It parses them as people write them, and formats them for the screen.
package dates
