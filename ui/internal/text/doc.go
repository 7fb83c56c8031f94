// Package text prepares text for a terminal. It makes a user's text safe to print, measures
// and cuts lines in cells, words counts and errors, and converts drawn text to ASCII.
package text
