// Package dates reads dates as people write them.
package dates
